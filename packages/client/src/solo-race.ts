import {
  isDone,
  openRace,
  reduce,
  refuse,
  type Action,
  type Millis,
  type Race,
  type RaceEvent,
  type Setup,
  type Verdict,
} from "@tilerace/engine";
import { Alarm, type Clock, type RaceCard } from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { RaceView, RaceViewEvents } from "./race-view.ts";

/** A race of one, with no server. It has the same rules, and adds a pause and undo. */
export class SoloRace implements RaceView {
  readonly card: RaceCard;
  readonly seat = 0;
  readonly events = createNanoEvents<RaceViewEvents>();
  race: Race;
  undone = 0;

  readonly #clock: Clock;
  readonly #timeUp: Alarm;
  /** The race before each change to the board. */
  readonly #history: Race[] = [];
  #banked: Millis = 0;
  #runningSince: Millis | undefined;

  /** The clock waits for `resume`, or for the first action. */
  constructor(card: RaceCard, setup: Setup, clock: Clock) {
    this.card = card;
    this.race = openRace(setup);
    this.#clock = clock;
    this.#timeUp = new Alarm(clock);
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get canUndo(): boolean {
    return this.#history.length > 0 && !this.race.ended;
  }

  now(): Millis {
    if (this.race.ended) return this.race.at;
    return this.#banked + (this.#runningSince === undefined ? 0 : this.#clock.now() - this.#runningSince);
  }

  act(action: Action): Verdict {
    if (this.race.ended) return refuse("too-late");
    this.resume();

    const before = this.race;
    const verdict = this.#record({ ...action, seat: this.seat, n: before.racers[0]!.lastNumber + 1, at: this.now() });
    if (this.race.boards !== before.boards) this.#history.push(before);
    if (isDone(this.race.racers[0]!)) this.#end(this.race.at);
    this.events.emit("changed");
    return verdict;
  }

  /** Puts the board and the score back. The clock, the hints taken and the mistakes made stay as they are. */
  undo(): void {
    if (!this.canUndo) return;
    const before = this.#history.pop()!;
    const { hintsUsed, mistakes, pausedUntil } = this.race.racers[0]!;
    this.race = { ...before, racers: [{ ...before.racers[0]!, hintsUsed, mistakes, pausedUntil }] };
    this.undone++;
    this.events.emit("changed");
  }

  resume(): void {
    if (this.isRunning || this.race.ended) return;
    this.#runningSince = this.#clock.now();

    const { timeLimit } = this.race.setup;
    if (timeLimit < Infinity) this.#timeUp.set(timeLimit - this.#banked, () => this.#end(timeLimit));
    this.events.emit("changed");
  }

  pause(): void {
    this.#banked = this.now();
    this.#runningSince = undefined;
    this.#timeUp.clear();
    this.events.emit("changed");
  }

  #end(at: Millis): void {
    this.#record({ type: "end", at });
    this.pause();
  }

  #record(event: RaceEvent): Verdict {
    const verdict = reduce(this.race, event);
    if (verdict.ok) {
      this.race = verdict.race;
      this.events.emit("happened", verdict.event, verdict.effects);
    }
    return verdict;
  }
}
