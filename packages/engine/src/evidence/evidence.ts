import type { Computation } from "../computation.ts";
import { isOfGame } from "../games.ts";
import { range } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import type { RaceEvent } from "../race/events.ts";
import type { Race, Setup } from "../race/race.ts";
import { timedMovesIn, type TimedMove } from "./moves.ts";

export type { TimedMove };

/** A figure is left out if it would rest on fewer moves than this. */
const MIN_EVIDENCE_MOVES = 8;
/** The same, for the easier pairs and for the harder ones. */
const MIN_MOVES_PER_GROUP = 5;
/** In gaps. */
export const QUICK_RUN_LENGTH = 5;

/** Plain figures about how one racer played. They describe, and none of them is a test for cheating. */
export interface Evidence {
  moves: TimedMove[];
  /** From the racer's start to their first move. */
  firstMove?: Millis;
  medianGap?: Millis;
  /** The mean gap in their quickest run of moves. */
  quickestRun?: Millis;
  /** The gaps' interquartile range, as a share of their median. */
  spread?: number;
  /** The median gaps before the pairs that were harder than the racer's median pair, and before the others. */
  byDifficulty?: { easier: Millis; harder: Millis; medianDifficulty: number };
  /** Of the moves that offered a choice, the share that took a first pair, and the share that random picks would. */
  readingOrder?: { share: number; byChance: number };
  /** Only a deck's board logs wrong pairs. Any other wrong press never leaves the racer's browser. */
  wrongPairs?: number;
  hints: number;
  /** Present if the racer solved their board. */
  stepsToSolve?: number;
}

/** By seat. Throws a RangeError on an invalid log. */
export function* evidenceOf(setup: Setup, events: readonly RaceEvent[]): Computation<Evidence[]> {
  const { moves, race } = yield* timedMovesIn(setup, events);
  return moves.map((own, seat) => figuresOf(own, race, seat));
}

function figuresOf(moves: TimedMove[], { setup, racers }: Race, seat: number): Evidence {
  const { mistakes = [], hintsUsed, finishedAt, steps } = racers[seat]!;
  const isDeck = isOfGame("link", setup) && setup.board.matches !== undefined;
  return {
    moves,
    firstMove: moves[0] && moves[0].at - setup.seats[seat]!.startsAt,
    ...paceIn(moves),
    byDifficulty: gapsByDifficulty(moves),
    readingOrder: readingOrderIn(moves),
    wrongPairs: isDeck ? mistakes.length : undefined,
    hints: hintsUsed,
    stepsToSolve: finishedAt === undefined ? undefined : steps,
  };
}

function paceIn(moves: TimedMove[]): Pick<Evidence, "medianGap" | "quickestRun" | "spread"> {
  const gaps = moves.flatMap(({ gap }) => gap ?? []);
  if (gaps.length < MIN_EVIDENCE_MOVES) return {};

  const medianGap = quantile(gaps, 0.5);
  const quickest = range(moves.length - QUICK_RUN_LENGTH + 1)
    .map((start) => sum(moves.slice(start, start + QUICK_RUN_LENGTH).map(({ gap }) => gap ?? Infinity)))
    .reduce((least, run) => Math.min(least, run));
  return {
    medianGap,
    quickestRun: quickest < Infinity ? quickest / QUICK_RUN_LENGTH : undefined,
    spread: medianGap > 0 ? (quantile(gaps, 0.75) - quantile(gaps, 0.25)) / medianGap : undefined,
  };
}

function gapsByDifficulty(moves: TimedMove[]): Evidence["byDifficulty"] {
  const timed = moves.flatMap(({ gap, pair }) => (pair && gap !== undefined ? { gap, ...pair } : []));
  if (timed.length === 0) return undefined;

  const difficulties = timed.map(({ difficulty }) => difficulty);
  const medianDifficulty = quantile(difficulties, 0.5);
  const easier = timed.filter(({ difficulty }) => difficulty <= medianDifficulty).map(({ gap }) => gap);
  const harder = timed.filter(({ difficulty }) => difficulty > medianDifficulty).map(({ gap }) => gap);
  if (Math.min(easier.length, harder.length) < MIN_MOVES_PER_GROUP) return undefined;
  return { easier: quantile(easier, 0.5), harder: quantile(harder, 0.5), medianDifficulty };
}

function readingOrderIn(moves: TimedMove[]): Evidence["readingOrder"] {
  const choices = moves.flatMap(({ pair }) => (pair && pair.first < pair.open ? pair : []));
  if (choices.length < MIN_EVIDENCE_MOVES) return undefined;
  return {
    share: choices.filter(({ tookFirst }) => tookFirst).length / choices.length,
    byChance: sum(choices.map(({ first, open }) => first / open)) / choices.length,
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** It interpolates between the two nearest values, as a spreadsheet's PERCENTILE does. */
function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)]!, sorted[Math.ceil(position)]!];
  return below + (above - below) * (position % 1);
}
