import { PUZZLES, type GameBoard } from "../games.ts";
import type { Millis } from "../puzzle.ts";
import { MODES, type ModeName } from "./modes.ts";
import type { Race, Racer, Setup } from "./race.ts";

export interface Standing {
  seat: number;
  /** From 1. Racers who tie share a place. */
  place: number;
  /** From 0 to 1. */
  progress: number;
  time: Millis | undefined;
  /** Points, or in a race for the fewest moves, steps. */
  score: number;
  gaveUp: boolean;
}

export interface TeamStanding {
  team: number;
  place: number;
  seats: number[];
  /** Means over the team, so that its size does not matter. A racer who has not finished counts the race's length. */
  progress: number;
  time: Millis;
  /** There only where steps decide, and to one decimal. */
  steps?: number;
  /** All its racers have given up. */
  gaveUp: boolean;
}

// Boards never change, and after a move all but one are the same objects as before.
const remainingOn = new WeakMap<GameBoard, number>();

function remainingOf({ game }: Setup, board: GameBoard): number {
  const left = remainingOn.get(board) ?? PUZZLES[game].remaining(board);
  remainingOn.set(board, left);
  return left;
}

/** The work left on a board, in its game's unit. */
export function workOn(setup: Setup, board: GameBoard): number {
  return remainingOf(setup, board) / PUZZLES[setup.game].unit.size;
}

/** The share of the board that is done when this much work is left. */
export function shareDone(setup: Setup, left: number): number {
  return Math.max(0, 1 - left / (workOn(setup, setup.board) || 1));
}

export function progressOf({ setup, boards, racers }: Race, seat: number): number {
  const racer = racers[seat]!;
  const onBoard = shareDone(setup, workOn(setup, boards[racer.board]!));
  if (!MODES[setup.rules.mode].sharesBoard || onBoard === 0) return onBoard;

  return (onBoard * racer.steps) / racers.reduce((steps, each) => steps + each.steps, 0);
}

/** Best first. */
export function standingsOf(race: Race): Standing[] {
  const { setup, racers } = race;
  const entries = racers.map((racer, seat) => ({ seat, ...resultOf(setup, racer, progressOf(race, seat)) }));
  return withPlaces(entries, ({ seat, progress }) => rankKeyOf(setup, racers[seat]!, progress));
}

function resultOf({ rules }: Setup, racer: Racer, progress: number): Omit<Standing, "place" | "seat"> {
  const score = MODES[rules.mode].decider === "steps" ? racer.steps : racer.score;
  return { progress, time: racer.finishedAt, score, gaveUp: racer.gaveUp };
}

/** What the standings are sorted by, with `compareKeys`. */
export function rankKeyOf(setup: Setup, racer: Racer, progress: number): number[] {
  return [racer.isRemoved ? 1 : 0, ...MODES[setup.rules.mode].sortKey(resultOf(setup, racer, progress))];
}

/** Best first, and empty in a race without teams. A team that has given up is behind all that have not. */
export function teamStandingsOf(race: Race): TeamStanding[] {
  const { rules, seats: all } = race.setup;
  if (!rules.teams) return [];

  const counted = [...all.keys()].filter((seat) => !race.racers[seat]!.isRemoved);
  const entries = [...new Set(counted.map((seat) => all[seat]!.team))].map((team) => {
    const seats = counted.filter((seat) => all[seat]!.team === team);
    const mean = (valueOf: (seat: number) => number): number =>
      seats.reduce((sum, seat) => sum + valueOf(seat), 0) / seats.length;
    return {
      team,
      seats,
      gaveUp: seats.every((seat) => race.racers[seat]!.gaveUp),
      progress: mean((seat) => progressOf(race, seat)),
      time: Math.round(mean((seat) => race.racers[seat]!.finishedAt ?? race.at)),
      ...(MODES[rules.mode].decider === "steps" && {
        steps: Math.round(10 * mean((seat) => race.racers[seat]!.steps)) / 10,
      }),
    };
  });
  // Rounding keeps equal means of unequal teams equal.
  return withPlaces(entries, (team) => [
    Number(team.gaveUp),
    -Math.round(team.progress * 1e9),
    team.steps ?? 0,
    team.time,
  ]);
}

/** The winner, or the winning team's seats. A tie for first place counts for nobody, and so does giving up. */
export function winnersOf(race: Race): number[] {
  const sides = race.setup.rules.teams
    ? teamStandingsOf(race)
    : standingsOf(race).map(({ place, seat, gaveUp }) => ({ place, seats: [seat], gaveUp }));
  const [first, second] = sides;
  return !first || first.gaveUp || second?.place === first.place ? [] : first.seats;
}

/** Sorts entries by their keys, lowest first, and adds places. Entries that tie share a place. */
export function withPlaces<Entry>(
  entries: Entry[],
  sortKeyOf: (entry: Entry) => number[],
): (Entry & { place: number })[] {
  const ranked = entries
    .map((entry) => ({ entry, sortKey: sortKeyOf(entry) }))
    .toSorted((a, b) => compareKeys(a.sortKey, b.sortKey));
  let place = 1;
  return ranked.map(({ entry, sortKey }, index) => {
    if (compareKeys(ranked[place - 1]!.sortKey, sortKey) !== 0) place = index + 1;
    return { ...entry, place };
  });
}

export function compareKeys(one: number[], other: number[]): number {
  const index = one.findIndex((merit, position) => merit !== other[position]);
  return index < 0 ? 0 : one[index]! - other[index]!;
}

/** Whether a racer finished faster than any person could. A stall bunches moves, so only the whole run is judged. */
export function isTooFast({ setup, racers }: Race, seat: number): boolean {
  const { finishedAt, steps } = racers[seat]!;
  if (finishedAt === undefined) return false;
  return finishedAt - setup.seats[seat]!.startsAt < steps * PUZZLES[setup.game].minStepTime;
}

/**
 * Whether a racer is done but their place can still change, in a running race. No other finish can arrive with a time
 * before `settledUntil`. False for a racer who is still playing.
 */
export function isPlacePending(
  mode: ModeName,
  { time, gaveUp }: Pick<Standing, "gaveUp"> & { time?: Millis },
  settledUntil: Millis,
): boolean {
  if (time === undefined) return gaveUp;
  return MODES[mode].decider !== "time" || time >= settledUntil;
}
