import type { ActionEvent, Millis, RaceEvent, TimedAction } from "@tilerace/engine";
import type { MessageRefusal } from "@tilerace/protocol";

/** Tells a racer that one of their actions was not played. */
export type Refuse = (n: number, reason: MessageRefusal) => void;

export interface Waiting {
  /** Its time is the one that is claimed for it, or Infinity if none is. */
  event: ActionEvent | Extract<RaceEvent, { type: "forfeit" }>;
  refuse?: Refuse;
}

/**
 * What happened in a race while the server was away. It arrives in any order, so it is gathered, and then played in
 * the order of the racers' own clocks.
 */
export class Backlog {
  /** The race's time when the server went away. */
  readonly since: Millis;
  readonly #waiting: Waiting[] = [];
  readonly #latest = new Map<number, ActionEvent>();

  constructor(since: Millis) {
    this.since = since;
  }

  /** A racer's actions stay in their order whatever times they claim, and one that is sent twice is kept once. */
  addAction(seat: number, action: TimedAction, refuse?: Refuse): void {
    const before = this.#latest.get(seat);
    if (before && action.n <= before.n) return;

    const event = { ...action, seat, at: Math.max(action.at ?? Infinity, before?.at ?? 0) };
    this.#latest.set(seat, event);
    this.#waiting.push({ event, refuse });
  }

  addForfeit(seat: number): void {
    this.#waiting.push({ event: { type: "forfeit", seat, at: Infinity } });
  }

  inOrder(): Waiting[] {
    return this.#waiting.toSorted((a, b) => (a.event.at === b.event.at ? 0 : a.event.at - b.event.at));
  }
}
