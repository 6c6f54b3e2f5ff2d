import type { Millis, Puzzle } from "../puzzle.ts";
import { MODES, type ModeName } from "./modes.ts";

export interface Rules {
  mode: ModeName;
  /** `true` is the classic items, which combos earn. Catch-up items come sooner and stronger to those behind. */
  items: boolean | "catch-up";
  teams: boolean;
  /** For each racer. */
  hints: number;
  shuffles: number;
}

export const CLASSIC_RULES: Rules = { mode: "race", items: false, teams: false, hints: 0, shuffles: 0 };

/** A place in one race. */
export interface Seat {
  team: number;
  /** When this seat gets its board, on the race's clock. A head start for one is a later start for the others. */
  startsAt: Millis;
}

export type RulesConflict =
  | "game-lacks-mode"
  | "game-lacks-items"
  | "game-lacks-shuffles"
  | "shared-board-items"
  | "shared-board-shuffles"
  | "shared-board-teams";

export type SeatsConflict = "too-many-racers" | "shared-board-head-start" | "one-team";

/** The first reason that these rules cannot go together, in this game. */
export function conflictInRules(puzzle: Puzzle, rules: Rules): RulesConflict | undefined {
  const { needs, sharesBoard } = MODES[rules.mode];
  if (needs && !puzzle.features.includes(needs)) return "game-lacks-mode";
  if (rules.items && !puzzle.features.includes("items")) return "game-lacks-items";
  if (rules.shuffles > 0 && !("shuffle" in puzzle)) return "game-lacks-shuffles";
  if (sharesBoard && rules.items) return "shared-board-items";
  if (sharesBoard && rules.shuffles > 0) return "shared-board-shuffles";
  if (sharesBoard && rules.teams) return "shared-board-teams";
  return undefined;
}

/** The first reason that these seats cannot race under the rules. */
export function conflictInSeats(rules: Rules, seats: readonly Seat[]): SeatsConflict | undefined {
  const { maxRacers, sharesBoard } = MODES[rules.mode];
  if (seats.length > maxRacers) return "too-many-racers";
  if (sharesBoard && seats.some((seat) => seat.startsAt > 0)) return "shared-board-head-start";
  if (rules.teams && seats.length > 1 && new Set(seats.map((seat) => seat.team)).size < 2) return "one-team";
  return undefined;
}
