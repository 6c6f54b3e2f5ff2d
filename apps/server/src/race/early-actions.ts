import { isPaused, type Millis, type Race, type TimedAction } from "@tilerace/engine";
import type { Cancel, Clock } from "@tilerace/protocol";
import type { Refuse } from "./backlog.ts";
import type { DropDetector } from "./drop-detector.ts";

/** More than a page can make of one board while its line is down. */
const MAX_HELD = 512;

interface Runner {
  readonly race: Race;
  readonly drops: DropDetector;
  now(): Millis;
  submit(seat: number, action: TimedAction, refuse: Refuse): void;
}

/**
 * Actions that arrive before they are due, and whatever follows them. They wait, and are not refused. A stall can deliver
 * a wrong pair together with the moves made after its pause. A page that was offline plays on through the host's pause.
 */
export class EarlyActions {
  readonly #runner: Runner;
  readonly #clock: Clock;
  readonly #bySeat = new Map<number, { actions: [TimedAction, Refuse][]; cancel: Cancel }>();

  constructor(runner: Runner, clock: Clock) {
    this.#runner = runner;
    this.#clock = clock;
  }

  /** False if the action is to be played, at the time `at` or else now. */
  takes(seat: number, action: TimedAction, refuse: Refuse, at?: Millis): boolean {
    let held = this.#bySeat.get(seat);
    if (!held) {
      const dueAt = this.#dueAt(seat, action, at);
      if (dueAt === undefined) return false;
      const wait = Math.max(0, dueAt - this.#runner.now());
      this.#bySeat.set(seat, (held = { actions: [], cancel: this.#clock.after(wait, () => this.#release(seat)) }));
    }
    // A page that has reconnected sends them again.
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
