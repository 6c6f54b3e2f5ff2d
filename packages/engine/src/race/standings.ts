import { PUZZLES, type GameBoard } from "../games.ts";
import type { Millis } from "../puzzle.ts";
import { MODES, type ModeName } from "./modes.ts";
import type { Race } from "./race.ts";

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

export function progressOf({ setup, boards, racers }: Race, seat: number): number {
  const remaining = (board: GameBoard): number => {
    const left = remainingOn.get(board) ?? PUZZLES[setup.game].remaining(board);
    remainingOn.set(board, left);
    return left;
  };
  const racer = racers[seat]!;
  const onBoard = Math.max(0, 1 - remaining(boards[racer.board]!) / (remaining(setup.board) || 1));
  if (!MODES[setup.rules.mode].sharesBoard || onBoard === 0) return onBoard;

  return (onBoard * racer.steps) / racers.reduce((steps, each) => steps + each.steps, 0);
}

/** Best first. */
export function standingsOf(race: Race): Standing[] {
  const mode = MODES[race.setup.rules.mode];
  const entries = race.racers.map(({ finishedAt, score, steps, gaveUp }, seat) => ({
    seat,
    progress: progressOf(race, seat),
    time: finishedAt,
    score: mode.decider === "steps" ? steps : score,
    gaveUp,
  }));
  return withPlaces(entries, (entry) => [race.racers[entry.seat]!.isRemoved ? 1 : 0, ...mode.sortKey(entry)]);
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
    .toSorted((a, b) => compare(a.sortKey, b.sortKey));
  let place = 1;
  return ranked.map(({ entry, sortKey }, index) => {
    if (compare(ranked[place - 1]!.sortKey, sortKey) !== 0) place = index + 1;
    return { ...entry, place };
  });
}

function compare(one: number[], other: number[]): number {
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
