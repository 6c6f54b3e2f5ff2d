import type { Millis, RaceEvent } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Socket, Transport } from "./transport.ts";

const SPECTATOR_BATCH_DELAY: Millis = 100;
/** A racer has seen their own move already, so its echo waits up to this long to share a message with another event. */
export const MAX_ECHO_DELAY: Millis = 1000;

export interface Viewer {
  socket: Socket;
  /** A spectator has none. */
  seat: number | undefined;
}

/** The sockets that have a race's snapshot. Racers get each rival's event at once, and spectators get short batches. */
export class Audience {
  readonly #transport: Transport;
  readonly #racers = new Set<Socket>();
  readonly #bySeat = new Map<number, Socket>();
  readonly #spectators = new Set<Socket>();
  readonly #nextBatch: Alarm;
  #batch: RaceEvent[] = [];
  readonly #clock: Clock;
  readonly #echoCheck: Alarm;
  /** The latest mover's own events, not yet sent back. Anyone else's event flushes them, so one racer at most has any. */
  #echo: { socket: Socket; events: RaceEvent[]; since: Millis } | undefined;

  constructor(clock: Clock, transport: Transport) {
    this.#transport = transport;
    this.#clock = clock;
    this.#nextBatch = new Alarm(clock);
    this.#echoCheck = new Alarm(clock);
  }

  has(socket: Socket): boolean {
    return this.#racers.has(socket) || this.#spectators.has(socket);
  }

  /** `intro` brings the newcomers up to date, and begins with the snapshot. */
  add(viewers: Viewer[], intro: ServerMessage[]): void {
    const [racers, spectators]: [Socket[], Socket[]] = [[], []];
    for (const { socket, seat } of viewers) {
      (seat === undefined ? spectators : racers).push(socket);
      if (seat !== undefined) this.#bySeat.set(seat, socket);
    }
    // The snapshot includes the batched events, so the batch is sent before the new spectators are added.
    if (spectators.length > 0) this.#sendBatch();
    for (const socket of racers) this.#racers.add(socket);
    for (const socket of spectators) this.#spectators.add(socket);
    for (const sockets of [racers, spectators]) for (const message of intro) this.#transport.send(message, sockets);
  }

  remove(socket: Socket): void {
    if (this.#echo?.socket === socket) this.#echo = undefined;
    this.#racers.delete(socket);
    this.#spectators.delete(socket);
  }

  /** The client in the seat `predictedBy` has shown the event already, so its copy can wait. */
  sendEvent(event: RaceEvent, predictedBy?: number): void {
    this.#sendToRacers(event, predictedBy === undefined ? undefined : this.#bySeat.get(predictedBy));
    if (this.#spectators.size === 0) return;

    this.#batch.push(event);
    if (!this.#nextBatch.isSet) this.#nextBatch.set(SPECTATOR_BATCH_DELAY, () => this.#sendBatch());
  }

  /** False if the racer in this seat has no socket here. */
  sendTo(seat: number, message: ServerMessage): boolean {
    const socket = this.#bySeat.get(seat);
    if (!socket || !this.#racers.has(socket)) return false;
    this.#transport.send(message, [socket]);
    return true;
  }

  /** Sends to everyone now, after any events that are waiting. */
  broadcast(message: ServerMessage): void {
    this.flush();
    // Separately, so that the racers do not queue behind a crowd.
    this.#transport.send(message, this.#racers);
    this.#transport.send(message, this.#spectators);
  }

  flush(): void {
    this.#echoCheck.clear();
    this.#sendEcho();
    this.#sendBatch();
  }

  #sendToRacers(event: RaceEvent, mover: Socket | undefined): void {
    const lastMover = this.#echo?.socket;
    const others = [];
    for (const socket of this.#racers) if (socket !== mover && socket !== lastMover) others.push(socket);
    if (others.length > 0) this.#transport.send({ type: "events", events: [event] }, others);

    this.#echo?.events.push(event);
    if (lastMover !== mover) this.#sendEcho();
    if (!mover || !this.#racers.has(mover)) return;
    this.#echo ??= { socket: mover, events: [event], since: this.#clock.now() };
    if (!this.#echoCheck.isSet) this.#checkEcho();
  }

  /** One timer serves many echoes, because most are sent with a rival's move before they are due. */
  #checkEcho(): void {
    if (!this.#echo) return;
    const wait = this.#echo.since + MAX_ECHO_DELAY - this.#clock.now();
    if (wait > 0) this.#echoCheck.set(wait, () => this.#checkEcho());
    else this.#sendEcho();
  }

  #sendEcho(): void {
    if (this.#echo) this.#transport.send({ type: "events", events: this.#echo.events }, [this.#echo.socket]);
    this.#echo = undefined;
  }

  #sendBatch(): void {
    this.#nextBatch.clear();
    if (this.#batch.length > 0) this.#transport.send({ type: "events", events: this.#batch }, this.#spectators);
    this.#batch = [];
  }
}
