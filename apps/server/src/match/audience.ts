import type { Millis, RaceEvent } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Peer, Wire } from "./wire.ts";

const SPECTATOR_BATCH: Millis = 100;
/** A racer has seen their own move already, so its echo waits this long for other news to travel with. */
const LONGEST_ECHO: Millis = 1000;

/** The sockets that have a race's snapshot. Racers get each rival's event at once, and spectators get short batches. */
export class Audience {
  readonly #wire: Wire;
  readonly #racers = new Set<Peer>();
  readonly #spectators = new Set<Peer>();
  readonly #nextBatch: Alarm;
  #batch: RaceEvent[] = [];
  readonly #clock: Clock;
  readonly #echoCheck: Alarm;
  /** Any other event takes the echo along, so only the latest mover is owed one. */
  #echo: { peer: Peer; events: RaceEvent[]; since: Millis } | undefined;

  constructor(clock: Clock, wire: Wire) {
    this.#wire = wire;
    this.#clock = clock;
    this.#nextBatch = new Alarm(clock);
    this.#echoCheck = new Alarm(clock);
  }

  add(peers: Peer[], role: "racer" | "spectator", snapshot: ServerMessage): void {
    // The snapshot holds the waiting events already, so they must leave before its readers are listed.
    if (role === "spectator") this.#sendBatch();
    for (const peer of peers) (role === "racer" ? this.#racers : this.#spectators).add(peer);
    this.#wire.send(snapshot, peers);
  }

  remove(peer: Peer): void {
    if (this.#echo?.peer === peer) this.#echo = undefined;
    this.#racers.delete(peer);
    this.#spectators.delete(peer);
  }

  /** `mover` has foreseen the event, and need not hear of it at once. */
  tell(event: RaceEvent, mover?: Peer): void {
    this.#tellRacers(event, mover);
    if (this.#spectators.size === 0) return;

    this.#batch.push(event);
    if (!this.#nextBatch.isSet) this.#nextBatch.set(SPECTATOR_BATCH, () => this.#sendBatch());
  }

  /** Sends to everyone now, after any events that are waiting. */
  announce(message: ServerMessage): void {
    this.flush();
    // Apart, so that the racers do not queue behind a crowd.
    this.#wire.send(message, this.#racers);
    this.#wire.send(message, this.#spectators);
  }

  flush(): void {
    this.#echoCheck.clear();
    this.#sendEcho();
    this.#sendBatch();
  }

  #tellRacers(event: RaceEvent, mover: Peer | undefined): void {
    const owed = this.#echo?.peer;
    const others = [...this.#racers].filter((peer) => peer !== mover && peer !== owed);
    this.#wire.send({ type: "events", events: [event] }, others);

    this.#echo?.events.push(event);
    if (owed !== mover) this.#sendEcho();
    if (!mover || !this.#racers.has(mover)) return;
    this.#echo ??= { peer: mover, events: [event], since: this.#clock.now() };
    if (!this.#echoCheck.isSet) this.#checkEcho();
  }

  /** One timer serves many echoes, as most leave with a rival's move before they are due. */
  #checkEcho(): void {
    if (!this.#echo) return;
    const wait = this.#echo.since + LONGEST_ECHO - this.#clock.now();
    if (wait > 0) this.#echoCheck.set(wait, () => this.#checkEcho());
    else this.#sendEcho();
  }

  #sendEcho(): void {
    if (this.#echo) this.#wire.send({ type: "events", events: this.#echo.events }, [this.#echo.peer]);
    this.#echo = undefined;
  }

  #sendBatch(): void {
    this.#nextBatch.clear();
    if (this.#batch.length > 0) this.#wire.send({ type: "events", events: this.#batch }, this.#spectators);
    this.#batch = [];
  }
}
