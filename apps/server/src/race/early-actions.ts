import { isPaused, type Millis, type TimedAction } from "@tilerace/engine";
import type { Cancel } from "@tilerace/protocol";
import type { Refuse } from "./backlog.ts";
import type { RaceRunner } from "./runner.ts";

/** More actions than a client can make on one board while it is offline. */
const MAX_HELD = 512;

/**
 * Holds an action that arrives before it is due, and the racer's later ones, where the rules would refuse them. A network
 * stall can deliver a wrong pair together with the moves made after its penalty. An offline client misses the host's pause.
 */
export class EarlyActions {
  readonly #runner: RaceRunner;
  readonly #bySeat = new Map<number, { actions: [TimedAction, Refuse][]; cancel: Cancel }>();

  constructor(runner: RaceRunner) {
    this.#runner = runner;
  }

  /** False if the action can be played at the time `at`, which is now by default. */
  holdIfEarly(seat: number, action: TimedAction, refuse: Refuse, at?: Millis): boolean {
    let held = this.#bySeat.get(seat);
    if (!held) {
      const dueAt = this.#dueAt(seat, action, at);
      if (dueAt === undefined) return false;
      const wait = Math.max(0, dueAt - this.#runner.now());
      held = { actions: [], cancel: this.#runner.context.clock.after(wait, () => this.#release(seat)) };
      this.#bySeat.set(seat, held);
    }
    // A client that has reconnected resends its actions.
    if (held.actions.some(([{ n }]) => n === action.n)) return true;
    if (held.actions.length < MAX_HELD) held.actions.push([action, refuse]);
    else refuse(action.n, "too-fast");
    return true;
  }

  releaseAll(): void {
    for (const seat of Array.from(this.#bySeat.keys())) this.#release(seat);
  }

  clear(): void {
    for (const { cancel } of this.#bySeat.values()) cancel();
    this.#bySeat.clear();
  }

  /** Undefined if it need not wait. */
  #dueAt(seat: number, action: TimedAction, at?: Millis): Millis | undefined {
    const runner = this.#runner;
    const racer = runner.race.racers[seat]!;
    if (runner.race.ended) return undefined;
    if (runner.drops.isMadeOffline(seat, action.at) && action.at! > runner.now()) return action.at;
    return racer.mistakes && "tiles" in action && isPaused(racer, at ?? runner.now()) ? racer.pausedUntil : undefined;
  }

  #release(seat: number): void {
    const { actions, cancel } = this.#bySeat.get(seat)!;
    cancel();
    this.#bySeat.delete(seat);
    for (const [action, refuse] of actions) this.#runner.submit(seat, action, refuse);
  }
}
