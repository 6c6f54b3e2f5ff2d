import type { Millis, RaceEvent } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Peer, Wire } from "./wire.ts";

const SPECTATOR_BATCH: Millis = 100;
/** A racer has seen their own move already, so its echo waits this long for other news to travel with. */
export const MAX_ECHO_DELAY: Millis = 1000;

export interface Viewer {
  peer: Peer;
  /** A spectator has none. */
  seat: number | undefined;
}

/** The sockets that have a race's snapshot. Racers get each rival's event at once, and spectators get short batches. */
export class Audience {
  readonly #wire: Wire;
  readonly #racers = new Set<Peer>();
  readonly #bySeat = new Map<number, Peer>();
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

  has(peer: Peer): boolean {
    return this.#racers.has(peer) || this.#spectators.has(peer);
  }

  /** `greeting` brings the newcomers up to date, and begins with the snapshot. */
  add(viewers: Viewer[], greeting: ServerMessage[]): void {
    const [racers, spectators]: [Peer[], Peer[]] = [[], []];
    for (const { peer, seat } of viewers) {
      (seat === undefined ? spectators : racers).push(peer);
      if (seat !== undefined) this.#bySeat.set(seat, peer);
    }
    // The snapshot holds the waiting events already, so they must leave before its readers are listed.
    if (spectators.length > 0) this.#sendBatch();
    for (const peer of racers) this.#racers.add(peer);
    for (const peer of spectators) this.#spectators.add(peer);
    for (const peers of [racers, spectators]) for (const message of greeting) this.#wire.send(message, peers);
  }

  remove(peer: Peer): void {
    if (this.#echo?.peer === peer) this.#echo = undefined;
    this.#racers.delete(peer);
    this.#spectators.delete(peer);
  }

  /** The racer in the seat `foreseenBy` need not hear of the event at once. */
  tell(event: RaceEvent, foreseenBy?: number): void {
    this.#tellRacers(event, foreseenBy === undefined ? undefined : this.#bySeat.get(foreseenBy));
    if (this.#spectators.size === 0) return;

    this.#batch.push(event);
    if (!this.#nextBatch.isSet) this.#nextBatch.set(SPECTATOR_BATCH, () => this.#sendBatch());
  }

  /** False if the racer in this seat has no socket here. */
  sendTo(seat: number, message: ServerMessage): boolean {
    const peer = this.#bySeat.get(seat);
    if (!peer || !this.#racers.has(peer)) return false;
    this.#wire.send(message, [peer]);
    return true;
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
    const others = [];
    for (const peer of this.#racers) if (peer !== mover && peer !== owed) others.push(peer);
    if (others.length > 0) this.#wire.send({ type: "events", events: [event] }, others);

    this.#echo?.events.push(event);
    if (owed !== mover) this.#sendEcho();
    if (!mover || !this.#racers.has(mover)) return;
    this.#echo ??= { peer: mover, events: [event], since: this.#clock.now() };
    if (!this.#echoCheck.isSet) this.#checkEcho();
  }

  /** One timer serves many echoes, as most leave with a rival's move before they are due. */
  #checkEcho(): void {
    if (!this.#echo) return;
    const wait = this.#echo.since + MAX_ECHO_DELAY - this.#clock.now();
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
