import { PUZZLES, type Game, type GameBoard } from "../games.ts";
import type { Millis, Tile } from "../puzzle.ts";
import { noCombo, type Combo } from "./combo.ts";
import type { ExtraPairs, Item, TimedAttack } from "./items.ts";
import { MODES } from "./modes.ts";
import type { Rules, Seat } from "./rules.ts";

/** All that is known before the first event. */
export interface Setup {
  game: Game;
  rules: Rules;
  seats: Seat[];
  board: GameBoard;
  timeLimit: Millis;
}

/** Overrides for when a race ends. */
export interface Timing {
  limit: Millis;
  /** How long the others have after the first finish. With a grace as long as the limit, everyone may finish. */
  grace?: Millis;
  /** Time added by the host, to the limit or to the grace period, whichever ends the race. */
  extra: Millis;
  /** The first finish in any race that is ranked with this one. */
  firstFinishAt?: Millis;
}

export interface Racer {
  /** An index into the race's boards. Seats can share one. */
  board: number;
  lastNumber: number;
  steps: number;
  score: number;
  combo: Combo;
  bestCombo: number;
  hintsUsed: number;
  shufflesUsed: number;
  items: Item[];
  itemsEarned: number;
  shielded: boolean;
  troubles: TimedAttack[];
  /** Progress towards the next catch-up item. This field and the next three are absent until such items set them. */
  charge?: number;
  /** The bombs that a rocket has yet to drop. */
  blasts?: number;
  /** A compass shows open pairs until then. */
  guidedUntil?: Millis;
  extraPairs?: ExtraPairs;
  /** The wrong pairs that they tried on a deck's board, and when the latest one's pause ends. */
  mistakes?: Tile[][];
  pausedUntil?: Millis;
  gaveUp: boolean;
  /** They count as having given up, behind everyone and apart from their team. */
  isRemoved?: true;
  /** When the board was solved, less any credit for lag. */
  finishedAt?: Millis;
}

/** A race as it stands: its setup with the events so far folded in. Plain JSON data that is never changed in place. */
export interface Race {
  setup: Setup;
  boards: GameBoard[];
  /** By seat. */
  racers: Racer[];
  /** The time of the latest event. */
  at: Millis;
  /** When the first finish was logged. */
  firstFinishAt?: Millis;
  timing?: Timing;
  ended: boolean;
}

export function setUp(game: Game, rules: Rules, seats: Seat[], board: GameBoard): Setup {
  const lastStart = Math.max(...seats.map((seat) => seat.startsAt));
  return { game, rules, seats, board, timeLimit: lastStart + PUZZLES[game].timeLimit(board) };
}

export function openRace(setup: Setup): Race {
  const { sharesBoard } = MODES[setup.rules.mode];
  return {
    setup,
    boards: sharesBoard ? [setup.board] : setup.seats.map(() => setup.board),
    racers: setup.seats.map(({ startsAt }, seat) => ({
      board: sharesBoard ? 0 : seat,
      lastNumber: 0,
      steps: 0,
      score: 0,
      combo: noCombo(startsAt),
      bestCombo: 0,
      hintsUsed: 0,
      shufflesUsed: 0,
      items: [],
      itemsEarned: 0,
      shielded: false,
      troubles: [],
      gaveUp: false,
    })),
    at: 0,
    ended: false,
  };
}

export function boardOf(race: Race, seat: number): GameBoard {
  return race.boards[race.racers[seat]!.board]!;
}

export function isDone(racer: Racer): boolean {
  return racer.gaveUp || racer.finishedAt !== undefined;
}

export function withRacer(race: Race, seat: number, racer: Racer): Race {
  return { ...race, racers: race.racers.with(seat, racer) };
}
