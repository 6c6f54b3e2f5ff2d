import type { Millis } from "../puzzle.ts";
import { MODES, type ModeName } from "../race/modes.ts";
import { withPlaces } from "../race/standings.ts";

/** The formats of a tournament. */
export const FORMAT_NAMES = ["rounds", "knockout", "arena", "challenge"] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

/** The formats of a room's contest. `room` is a run of single races. */
export type RoomFormatName = "room" | "series" | "party";

export type ContestFormatName = FormatName | RoomFormatName;

/** Several races with a table of points. Standings and pairings are derived from it. An entrant is an index. */
export interface Contest {
  format: ContestFormatName;
  /** The number of rounds or boards. In a knockout, a match's "best of"; in a series, the wins needed. */
  rounds: number;
  /** `tries` is how often they may play a challenge's boards, if that is more than once. */
  entrants: { team?: number; tries?: number }[];
  /** A challenge with no points and no places. */
  isUnranked?: boolean;
  /** A knockout's entrants, strongest first. They are fixed at its start. */
  seeds: number[];
  /** In the order in which they came in. It only ever grows. */
  results: Result[];
}

export interface Tournament extends Contest {
  format: FormatName;
}

/** How one race went. */
export interface Result {
  /** From 0. An arena has no rounds. */
  round: number;
  /** In a challenge: which of its entrant's tries it belongs to, if not the first. */
  try?: number;
  mode: ModeName;
  runs: Run[];
  /** In a room's race: the winner, the winning team and its racers, or nobody. Earlier releases kept none. */
  winners?: { entrants: number[]; team?: number };
}

/** One entrant's part in a heat. */
export interface Run {
  entrant: number;
  /**
   * A racer who was there, and made no move, is `idle`. One whose rival did not come is `unopposed`. A `carried` run
   * stands for races of which an earlier release kept only the points, which are its `score`. A challenge's board is
   * `cut-short` if its racer's tab was closed, or their network dropped.
   */
  outcome: "played" | "idle" | "gave-up" | "cut-short" | "absent" | "unopposed" | "carried";
  time?: Millis;
  progress: number;
  score: number;
  /** The race was for the fewest moves, so the score is steps. */
  isBySteps?: true;
  /** In a report: the score decided the race, and the time is only when its shared board was cleared. */
  isByScore?: true;
  /** In a challenge on a deck. Forced matches are left out. */
  answers?: { correct: number; mistakes: number };
}

/** A heat that is due. */
export interface Pairing {
  round: number;
  entrants: number[];
}

/** Who could race now. */
export interface PairingPool {
  /** Entrants who are in no heat, with the time since their last. */
  free: { entrant: number; waited: Millis }[];
  /** Entrants who are in a heat. */
  busy: number[];
  /** The most that one heat may seat. */
  heatSize: number;
}

/** What one result was worth to one entrant. A bye has no run. */
export interface Mark {
  round: number;
  place: number;
  points: number;
  run?: Run;
}

/** How a format turns results into standings. */
export interface Scoring {
  /** By entrant, in order. */
  marks(contest: Contest): Mark[][];
  /** Points depend on places, so each race is ranked again without the hidden entrants. */
  isByPlace?: true;
  /** By team, where a team scores its wins. Otherwise it has the mean of its entrants' points. */
  teamWins?(contest: Contest): Map<number, number> | undefined;
  /** Those who can win nothing more. */
  eliminated?(contest: Contest): number[];
  /** Those who are placed behind all who raced. */
  noShows?(contest: Contest): number[];
  /** A format without this goes on until it is ended, or its time is up. */
  isOver?(contest: Contest): boolean;
}

/** A tournament's format also says who races whom. */
export interface Format extends Scoring {
  /** The owner starts each round, and its heats start together and count together. */
  hasSharedRounds: boolean;
  /** Everyone has the same board in a round. Otherwise each heat has its own. */
  sharesBoards: boolean;
  /** With fewer racers present, a heat is a walkover. */
  minHeatSize: number;
  minEntrants: number;
  /** Only those whose page is open are given a heat. Otherwise everyone is, and may fail to come. */
  drawsOnlyPresent: boolean;
  nextPairings(tournament: Contest, field: PairingPool): Pairing[];
}

/** Best first. Whoever did not come is behind everyone who did. */
export function rankRuns(runs: Run[], mode: ModeName): { run: Run; place: number }[] {
  return withPlaces(
    runs.map((run) => ({ run })),
    ({ run: { outcome, time, progress, score } }) => [
      Number(outcome === "absent"),
      ...MODES[mode].sortKey({ time, progress, score, gaveUp: outcome === "gave-up" }),
    ],
  );
}

/** Undefined for a tie. */
export function winnerOf({ runs, mode }: Result): number | undefined {
  const [first, second] = rankRuns(runs, mode);
  return first!.place === second?.place ? undefined : first!.run.entrant;
}

/** The marks of a format in which each race is ranked by itself. */
export function marksByRace(
  { entrants, results }: Contest,
  pointsFor: (run: Run, place: number, result: Result) => number,
): Mark[][] {
  const marks = entrants.map((): Mark[] => []);
  for (const result of results) {
    for (const { run, place } of rankRuns(result.runs, result.mode))
      marks[run.entrant]!.push({ round: result.round, place, points: pointsFor(run, place, result), run });
  }
  return marks;
}

export function pointsIn(marks: Mark[]): number {
  return marks.reduce((sum, mark) => sum + mark.points, 0);
}

/** The items with each key, in their order. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
