import type { Computation } from "../../computation.ts";
import { distance, pointOf, type Point } from "../../grid.ts";
import { MODES } from "../../race/modes.ts";
import type { Setup } from "../../race/race.ts";
import type { LinkBoard } from "../board.ts";
import { fitChoices, type Choice } from "./choice-model.ts";
import { LINK_KINDS, type LinkKind, type OpenPair } from "./kinds.ts";
import type { Search } from "./searches.ts";

// The open pairs compete to be seen first, so a kind that a player is slow to see is played less often than others that
// are as hard. This is Cox's partial likelihood. It reads no clock, so lag, stalls and slow hands cannot bias it.

/** The coach reads this many of a player's latest races. */
export const MAX_COACHED_RACES = 30;
/** About ten classic races. With fewer moves the coach gives no verdict, since it would miss too many blind spots. */
export const MIN_COACHED_MOVES = 380;
/** A blind spot is surely slower than this. The margin is for players whose sense of difficulty is not the bots'. */
const MIN_SLOWDOWN = 1.2;
/** In standard errors: a one-sided 5%, shared among the three kinds (Bonferroni). */
const CONFIDENCE = 2.13;
/** Centres the difficulty curve. */
const USUAL_DIFFICULTY = 4;
const FEATURE_COUNT = LINK_KINDS.length + 4;

export interface BlindSpot {
  kind: LinkKind;
  /** A lower confidence bound on how many times as long it takes to see this kind as another pair that is as hard. */
  slowdown: number;
}

export interface Diagnosis {
  /** The moves that tell something: those made without a hint, from two or more open pairs. */
  moves: number;
  hasMovesEnough: boolean;
  blindSpot?: BlindSpot;
}

/** Whether a race of Link shows what a racer sees. Words, hidden faces, items and a shared board all distort that. */
export function showsBlindSpots({ rules, board }: Pick<Setup, "rules" | "board">): boolean {
  const { matches, hasFreePaths, faceDown } = board as LinkBoard;
  return !matches && !hasFreePaths && !faceDown && !rules.items && !MODES[rules.mode].sharesBoard;
}

/** Finds the kind of link, if any, that a player is most surely slow to see, from their searches in each race. */
export function* diagnose(races: readonly Search[][]): Computation<Diagnosis> {
  const choices: Choice[] = [];
  for (const searches of races) choices.push(...(yield* choicesIn(searches)));
  const moves = choices.length;
  if (moves < MIN_COACHED_MOVES) return { moves, hasMovesEnough: false };

  // All kinds are fitted at once, so that none is blamed for another that it overlaps.
  const fitted = yield* fitChoices(choices, FEATURE_COUNT);
  const estimates = LINK_KINDS.map((kind, index) => {
    const { weight, standardError } = fitted[index]!;
    return { kind, slowdown: Math.exp(-weight - CONFIDENCE * standardError) };
  });
  const worst = estimates.toSorted((a, b) => b.slowdown - a.slowdown)[0]!;
  return { moves, hasMovesEnough: true, ...(worst.slowdown > MIN_SLOWDOWN && { blindSpot: worst }) };
}

function* choicesIn(searches: readonly Search[]): Computation<Choice[]> {
  const choices: Choice[] = [];
  let timesMissed = new Map<string, number>();
  let gaze: Point[] = [];
  for (const { board, open, played, isHinted } of searches) {
    const keys = open.map(({ move }) => move.map((cell) => board.tiles[cell]).join());
    const missed = keys.map((key) => timesMissed.get(key) ?? 0);
    if (played && !isHinted && open.length > 1) {
      const options = open.map((pair, index) => featuresOf(pair, missed[index]!, gaze));
      choices.push({ options, chosen: open.indexOf(played) });
    }
    timesMissed = new Map(keys.map((key, index) => [key, missed[index]! + 1]));
    gaze = played?.move.map((cell) => pointOf(board, cell)) ?? [];
    yield;
  }
  return choices;
}

/**
 * The kinds, and then what else makes a pair easy to see, which is fitted to each player: a curve of difficulty, how
 * often they have already passed the pair over, and how near it is to their last link.
 */
function featuresOf({ kinds, difficulty, path }: OpenPair, timesMissed: number, gaze: Point[]): number[] {
  const hardness = Math.log(difficulty / USUAL_DIFFICULTY);
  const distances = gaze.flatMap((point) => [distance(point, path[0]!), distance(point, path.at(-1)!)]);
  return [
    ...LINK_KINDS.map((kind) => Number(kinds.includes(kind))),
    hardness,
    hardness ** 2,
    Math.log1p(timesMissed),
    gaze.length > 0 ? Math.log1p(Math.min(...distances)) : 0,
  ];
}
