import type { ActionEvent, Millis, RaceEvent, TimedAction } from "@tilerace/engine";
import type { MessageRefusal } from "@tilerace/protocol";

/** Tells a racer that one of their actions was not played. */
export type Refuse = (n: number, reason: MessageRefusal) => void;

interface PendingEvent {
  /** Its time is the one that the client claims, or Infinity if it claims none. */
  event: ActionEvent | Extract<RaceEvent, { type: "forfeit" }>;
  refuse?: Refuse;
}

/** Collects the actions that were made while the server was stalled or down, to be played in the order of their times. */
export class Backlog {
  /** The race's time when the server stopped. */
  readonly since: Millis;
  readonly #pending: PendingEvent[] = [];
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
    this.#pending.push({ event, refuse });
  }

  addForfeit(seat: number): void {
    this.#pending.push({ event: { type: "forfeit", seat, at: Infinity } });
  }

  inOrder(): PendingEvent[] {
    return this.#pending.toSorted((a, b) => (a.event.at === b.event.at ? 0 : a.event.at - b.event.at));
  }
}
