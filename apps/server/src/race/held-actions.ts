import { isPaused, type Millis, type Race, type TimedAction } from "@tilerace/engine";
import type { Cancel, Clock } from "@tilerace/protocol";
import type { Decline } from "./backlog.ts";

/** More than a page can make of one board while its line is down. */
const MOST_HELD = 512;

interface Runner {
  readonly race: Race;
  now(): Millis;
  submit(seat: number, action: TimedAction, decline: Decline): void;
}

/**
 * Moves that arrive during the pause for a wrong pair, and whatever follows them. A stall can deliver a mistake together
 * with the moves made after its pause, so they are played when the pause ends here, and are not refused.
 */
export class HeldActions {
  readonly #runner: Runner;
  readonly #clock: Clock;
  readonly #bySeat = new Map<number, { actions: [TimedAction, Decline][]; cancel: Cancel }>();

  constructor(runner: Runner, clock: Clock) {
    this.#runner = runner;
    this.#clock = clock;
  }

  /** False if the action is to be played, at the time `at` or else now. */
  takes(seat: number, action: TimedAction, decline: Decline, at?: Millis): boolean {
    const runner = this.#runner;
    const racer = runner.race.racers[seat]!;
    let held = this.#bySeat.get(seat);
    if (!held) {
      if (!racer.mistakes || runner.race.ended || !("tiles" in action) || !isPaused(racer, at ?? runner.now()))
        return false;
      const wait = Math.max(0, racer.pausedUntil! - runner.now());
      this.#bySeat.set(seat, (held = { actions: [], cancel: this.#clock.after(wait, () => this.#release(seat)) }));
    }
    // A page that has reconnected sends them again.
    if (held.actions.some(([{ n }]) => n === action.n)) return true;
    if (held.actions.length < MOST_HELD) held.actions.push([action, decline]);
    else decline(action.n, "too-fast");
    return true;
  }

  releaseAll(): void {
    for (const seat of Array.from(this.#bySeat.keys())) this.#release(seat);
  }

  clear(): void {
    for (const { cancel } of this.#bySeat.values()) cancel();
    this.#bySeat.clear();
  }

  #release(seat: number): void {
    const { actions, cancel } = this.#bySeat.get(seat)!;
    cancel();
    this.#bySeat.delete(seat);
    for (const [action, decline] of actions) this.#runner.submit(seat, action, decline);
  }
}
