import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Draw } from "./draw.ts";
import type { Member } from "./member.ts";
import type { RaceClock } from "./race-clock.ts";
import type { Peer } from "./wire.ts";

export const RESUME_WAIT: Millis = 15_000;
export interface Waits {
  countdown: Millis;
  resume: Millis;
}

export type Arrival = [Peer, Member];

export interface StartListener {
  countingDown(peer: Peer, remaining: Millis): void;
  /** The seats that start at this time are off, and these sockets may see the board. */
  signalled(at: Millis, arrivals: Arrival[]): void;
}

/** Keeps the board from each member until their start: through the countdown, a head start, or the wait after a restart. */
export class StartGate {
  readonly #draw: Draw;
  readonly #time: RaceClock;
  readonly #listener: StartListener;
  readonly #waits: Waits;
  readonly #signal: Alarm;
  readonly #held = new Map<Peer, Member>();
  /** The racers whom a restart cut off, and who have not come back. */
  #missing = new Set<Member>();

  constructor(draw: Draw, time: RaceClock, clock: Clock, listener: StartListener, waits: Waits) {
    this.#waits = waits;
    this.#draw = draw;
    this.#time = time;
    this.#listener = listener;
    this.#signal = new Alarm(clock);
  }

  begin(missing: Member[]): void {
    this.#missing = new Set(missing);
    this.#countDown(missing.length > 0 ? this.#waits.resume : this.#waits.countdown);
  }

  startOf(member: Member): Millis {
    const { setup, members } = this.#draw;
    return Math.max(this.#time.from, setup.seats[members.indexOf(member)]?.startsAt ?? 0);
  }

  /** False if the member's start has come. */
  hold(peer: Peer, member: Member): boolean {
    this.#noteReturn(member);
    if (this.startOf(member) <= this.#time.signalled) return false;
    this.#held.set(peer, member);
    this.#tell(peer, member);
    return true;
  }

  release(peer: Peer): void {
    this.#held.delete(peer);
  }

  /** Gives no more signals, and lets go of everyone who is still held. */
  close(): Arrival[] {
    this.#signal.clear();
    return this.#letGo(Infinity);
  }

  #countDown(delay: Millis): void {
    this.#time.startIn(delay);
    this.#signal.set(delay, () => this.#giveSignal(this.#time.from));
    for (const [peer, member] of this.#held) this.#tell(peer, member);
  }

  #tell(peer: Peer, member: Member): void {
    this.#listener.countingDown(peer, this.startOf(member) - this.#time.now());
  }

  /** With everyone back, the wait is cut to an ordinary countdown. */
  #noteReturn(member: Member): void {
    const wasLast = this.#missing.delete(member) && this.#missing.size === 0;
    if (wasLast && this.#time.from - this.#time.now() > this.#waits.countdown) this.#countDown(this.#waits.countdown);
  }

  #giveSignal(at: Millis): void {
    this.#time.signalled = at;
    const next = Math.min(...this.#draw.setup.seats.map((seat) => seat.startsAt).filter((start) => start > at));
    if (next < Infinity) this.#signal.set(next - this.#time.now(), () => this.#giveSignal(next));
    this.#listener.signalled(at, this.#letGo(at));
  }

  #letGo(upTo: Millis): Arrival[] {
    const due = [...this.#held].filter(([, member]) => this.startOf(member) <= upTo);
    for (const [peer] of due) this.#held.delete(peer);
    return due;
  }
}
