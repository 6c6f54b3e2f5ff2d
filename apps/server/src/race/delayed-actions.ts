import { bombsOf, reduce, type ActionEvent, type Millis, type TimedAction } from "@tilerace/engine";
import { MIN_DELAY } from "@tilerace/protocol";
import type { Backlog, Refuse } from "./backlog.ts";
import { remainingGhostSteps } from "./ghost.ts";
import type { RaceRunner } from "./runner.ts";

/** Plays the actions that an outage or a dropped connection delayed. Only here does a client's own time date an action. */
export class DelayedActions {
  readonly #runner: RaceRunner;

  constructor(runner: RaceRunner) {
    this.#runner = runner;
  }

  /** False, and does nothing, unless the action was made during the racer's drop and has arrived late. */
  playIfMadeOffline(seat: number, action: TimedAction, now: Millis, refuse: Refuse): boolean {
    const { at = now } = action;
    const since = this.#offlineSince(seat, at);
    if (since === undefined || now - at < MIN_DELAY) return false;
    this.#play({ ...action, seat, at }, since, now, refuse);
    return true;
  }

  playBacklog(backlog: Backlog): void {
    const runner = this.#runner;
    const now = runner.now();
    const ghost = runner.plan.seats.findIndex((seat) => seat.ghost);
    for (const step of remainingGhostSteps(runner, ghost)) if (step.at <= now) backlog.addAction(ghost, step);

    for (const { event, refuse } of backlog.inOrder()) {
      const since = Math.min(backlog.since, this.#offlineSince(event.seat, event.at) ?? Infinity);
      if ("n" in event) this.#play(event, since, now, refuse);
      else runner.record({ ...event, at: now });
    }
  }

  /** When the racer dropped, if an action with this time was made during that drop. */
  #offlineSince(seat: number, at: Millis): Millis | undefined {
    const { drops } = this.#runner;
    return drops.isMadeOffline(seat, at) ? drops.droppedSince(seat) : undefined;
  }

  /** The claimed time is clamped to the period from `since` to `until`, in which the racer could not reach the server. */
  #play(claimed: ActionEvent, since: Millis, until: Millis, refuse?: Refuse): void {
    const { race, earlyActions } = this.#runner;
    const { seat, n } = claimed;
    const racer = race.racers[seat]!;
    const pausedUntil = ("tiles" in claimed && racer.pausedUntil) || 0;
    const time = Math.min(Math.max(claimed.at, since, pausedUntil), until);
    if (refuse && earlyActions.holdIfEarly(seat, claimed, refuse, time)) return;
    if (n <= racer.lastNumber) return refuse?.(n, "repeated");
    // The victim has played on without the attack.
    if (claimed.type === "attack") return refuse?.(n, "too-late");

    // Delayed moves may earn other items than the client predicted, so an unearned bomb is played as a plain move.
    const action: ActionEvent =
      claimed.type === "bomb" && bombsOf(racer) === 0 ? { ...claimed, type: "move" } : claimed;
    const event = time < race.at ? { ...action, at: race.at, madeAt: time } : { ...action, at: time };
    this.#recordReconnect(event);
    const verdict = this.#runner.record(event, claimed.at < Infinity ? time : undefined);
    if (!verdict.ok) refuse?.(n, verdict.reason);
  }

  /** Logs a dropped racer's return before their first valid action, if the race has gone on without them. */
  #recordReconnect(action: ActionEvent): void {
    const { race, drops } = this.#runner;
    const { seat } = action;
    const since = drops.droppedSince(seat);
    if (since === undefined || since >= race.at || drops.reconnectLogged.has(seat)) return;
    const event = { type: "reconnect", seat, since, at: race.at } as const;
    const verdict = reduce(race, event);
    if (!verdict.ok || !reduce(verdict.race, action).ok) return;
    drops.reconnectLogged.add(seat);
    this.#runner.record(event);
  }
}
