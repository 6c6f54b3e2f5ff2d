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
  type EventResult,
} from "@tilerace/engine";
import { Alarm, type Clock, type RaceCard } from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { RaceView, RaceViewEvents } from "./race-view.ts";

/** Bounds memory: each undo step holds a whole race, and a marathon has a hundred thousand moves. */
const MAX_UNDOS = 2000;

/** Something that the player did, and when. */
export type SoloEntry = [at: Millis, step: Action | "undo"];

/** A race of one, with no server. It has the same rules, and adds a pause and undo. */
export class SoloRace implements RaceView {
  readonly card: RaceCard;
  readonly seat = 0;
  readonly events = createNanoEvents<RaceViewEvents>();
  race: Race;
  undone = 0;
  /** The player paused the game, as against a hidden tab or a dialog. The page sets it. */
  isPausedByPlayer = false;
  /** Everything so far, as plain data that `restore` takes. */
  readonly log: SoloEntry[] = [];
  /** The events that changed the board, less those that were undone. */
  readonly boardEvents: RaceEvent[] = [];

  readonly #clock: Clock;
  /** Ends the inspection, and later the game. */
  readonly #alarm: Alarm;
  /** The race before each of the latest changes to the board. */
  readonly #undoStack: Race[] = [];
  #elapsed: Millis = 0;
  #runningSince: Millis | undefined;
  #inspected: Millis = 0;
  #inspectingSince: Millis | undefined;

  /** The clock waits for `resume`, or for the first action that is accepted. */
  constructor(card: RaceCard, setup: Setup, clock: Clock) {
    this.card = card;
    this.race = openRace(setup);
    this.#clock = clock;
    this.#alarm = new Alarm(clock);
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get hasStarted(): boolean {
    return this.isRunning || this.#elapsed > 0 || this.log.length > 0;
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0 && !this.race.ended;
  }

  /** How much of the inspection has been used. */
  get inspected(): Millis {
    return this.#inspected + (this.#inspectingSince === undefined ? 0 : this.#clock.now() - this.#inspectingSince);
  }

  now(): Millis {
    if (this.race.ended) return this.race.at;
    return this.#elapsed + (this.#runningSince === undefined ? 0 : this.#clock.now() - this.#runningSince);
  }

  act(action: Action): EventResult {
    if (this.race.ended) return refuse("too-late");
    const result = this.#play(action, this.now());
    if (result.ok) this.resume();
    this.events.emit("changed");
    return result;
  }

  /** Replays a saved log into a new race, and leaves its clock stopped at `now`. */
  restore(log: readonly SoloEntry[], now: Millis, inspected: Millis = 0): void {
    this.#inspected = inspected;
    for (const [at, step] of log) {
      this.#elapsed = at;
      if (step === "undo") this.undo();
      else this.#play(step, at);
    }
    this.#elapsed = Math.max(now, this.#elapsed);
  }

  /** Puts the board and the score back. The clock, the hints taken and the mistakes made stay as they are. */
  undo(): void {
    if (!this.canUndo) return;
    const before = this.#undoStack.pop()!;
    const { hintsUsed, mistakes, pausedUntil } = this.race.racers[0]!;
    this.race = { ...before, racers: [{ ...before.racers[0]!, hintsUsed, mistakes, pausedUntil }] };
    this.undone++;
    this.boardEvents.pop();
    this.log.push([this.now(), "undo"]);
    this.events.emit("changed");
  }

  /** Starts the clock once the board has been studied for this long in all. A pause stops the inspection too. */
  inspect(length: Millis): void {
    if (this.hasStarted || this.inspected >= length) return this.resume();
    if (length === Infinity) return;
    this.#inspectingSince ??= this.#clock.now();
    this.#alarm.set(length - this.inspected, () => this.resume());
  }

  resume(): void {
    if (this.isRunning || this.race.ended) return;
    this.#stopInspection();
    this.#runningSince = this.#clock.now();

    const { timeLimit } = this.race.setup;
    if (timeLimit < Infinity) this.#alarm.set(timeLimit - this.#elapsed, () => this.#end(timeLimit));
    this.events.emit("changed");
  }

  pause(): void {
    this.#elapsed = this.now();
    this.#runningSince = undefined;
    this.#stopInspection();
    this.events.emit("changed");
  }

  #stopInspection(): void {
    this.#inspected = this.inspected;
    this.#inspectingSince = undefined;
    this.#alarm.clear();
  }

  #play(action: Action, at: Millis): EventResult {
    const before = this.race;
    const result = reduce(before, { ...action, seat: this.seat, n: before.racers[0]!.lastNumber + 1, at });
    if (!result.ok) return result;

    this.log.push([at, action]);
    if (result.race.boards !== before.boards) {
      this.boardEvents.push(result.event);
      if (this.#undoStack.push(before) > MAX_UNDOS) this.#undoStack.shift();
    }
    this.#accept(result);
    if (isDone(this.race.racers[0]!)) this.#end(at);
    return result;
  }

  #end(at: Millis): void {
    const result = reduce(this.race, { type: "end", at });
    if (result.ok) this.#accept(result);
    this.pause();
  }

  #accept({ race, event, effects }: EventResult & { ok: true }): void {
    this.race = race;
    this.events.emit("happened", event, effects);
  }
}
