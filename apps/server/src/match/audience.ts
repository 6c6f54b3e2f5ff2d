import type { Millis, RaceEvent } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Peer, Wire } from "./wire.ts";

const SPECTATOR_BATCH: Millis = 100;

/** The sockets that have a race's snapshot. Racers get each event at once, and spectators get short batches. */
export class Audience {
  readonly #wire: Wire;
  readonly #racers = new Set<Peer>();
  readonly #spectators = new Set<Peer>();
  readonly #nextBatch: Alarm;
  #batch: RaceEvent[] = [];

  constructor(clock: Clock, wire: Wire) {
    this.#wire = wire;
    this.#nextBatch = new Alarm(clock);
  }

  add(peers: Peer[], role: "racer" | "spectator", snapshot: ServerMessage): void {
    // The snapshot holds the waiting events already, so they must leave before its readers are listed.
    if (role === "spectator") this.flush();
    for (const peer of peers) (role === "racer" ? this.#racers : this.#spectators).add(peer);
    this.#wire.send(snapshot, peers);
  }

  remove(peer: Peer): void {
    this.#racers.delete(peer);
    this.#spectators.delete(peer);
  }

  tell(events: RaceEvent[]): void {
    this.#wire.send({ type: "events", events }, this.#racers);
    if (this.#spectators.size === 0) return;

    this.#batch.push(...events);
    if (!this.#nextBatch.isSet) this.#nextBatch.set(SPECTATOR_BATCH, () => this.flush());
  }

  /** Sends to everyone now, after any events that are waiting. */
  announce(message: ServerMessage): void {
    this.flush();
    // Apart, so that the racers do not queue behind a crowd.
    this.#wire.send(message, this.#racers);
    this.#wire.send(message, this.#spectators);
  }

  flush(): void {
    this.#nextBatch.clear();
    if (this.#batch.length > 0) this.#wire.send({ type: "events", events: this.#batch }, this.#spectators);
    this.#batch = [];
  }
}
