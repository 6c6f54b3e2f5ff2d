import type { Millis, Outcome, Tile } from "../puzzle.ts";
import type { Attack } from "./items.ts";
import type { Timing } from "./race.ts";

/** What a racer can do. */
export type Action =
  | { type: "move"; tiles: Tile[] }
  | { type: "hint" }
  | { type: "shuffle" }
  | { type: "bomb"; tiles: Tile[] }
  | { type: "shield" }
  | { type: "compass" }
  | { type: "rocket" }
  | { type: "attack"; item: Attack; target: number }
  | { type: "give-up" };

/** A racer counts their actions from 1, so that one sent twice is played once. */
export type NumberedAction = Action & { n: number };

/** An action may say when it was made, by the race's clock as its racer read it. */
export type TimedAction = NumberedAction & { at?: Millis };

/** An action that a dropped connection delayed past other events is logged after them, and counts at `madeAt`. */
export type ActionEvent = NumberedAction & { seat: number; at: Millis; madeAt?: Millis; outcome?: Outcome };

/** An event that the server adds, and no racer sends. */
export type SystemEvent =
  /** Subtracts the racer's network lag from their finish time. */
  | { type: "credit"; seat: number; lag: Millis; at: Millis }
  /** The racer played on offline from `since`. The attacks that they could not know of are cancelled. */
  | { type: "reconnect"; seat: number; since: Millis; at: Millis }
  /** The racer left and did not come back. */
  | { type: "forfeit"; seat: number; at: Millis }
  /** Whoever is in charge has removed the racer. Not even a finish of theirs counts. */
  | { type: "remove"; seat: number; at: Millis }
  /** Whoever is in charge has changed when the race ends. */
  | { type: "timing"; timing: Timing; at: Millis }
  | { type: "end"; at: Millis };

/** One line of a race's log. `at` is on the race's clock, which starts at 0. */
export type RaceEvent = ActionEvent | SystemEvent;
