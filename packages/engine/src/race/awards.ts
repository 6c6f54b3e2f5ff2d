import { PUZZLES } from "../games.ts";
import { range } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import type { Analysis, ProgressPoint } from "./analysis.ts";
import type { RaceEvent } from "./events.ts";
import type { Race } from "./race.ts";

/** A start is this share of the board, and a final sprint is this share before the end. */
const OPENING = 0.1;
const CLOSING = 0.25;
const MIN_COMBO = 3;
const MIN_COMEBACK = 0.08;
/** Fewer moves than this say nothing about a racer's rhythm. */
const MIN_MOVES = 4;
/** A racer with a longer pause was not steady, even if the others were worse. */
const MAX_STEADY_PAUSE: Millis = 5000;
const MAX_AWARDS_PER_RACER = 2;

/** What is known of one seat's race. */
interface Run {
  seat: number;
  race: Race;
  events: readonly RaceEvent[];
  analysis: Analysis;
  points: ProgressPoint[];
}

interface Measure {
  /** Undefined for a racer who has done nothing of the kind. */
  of(run: Run): number | undefined;
  best: "most" | "least";
}

/** In the order in which they are given out. A value is a count, a share of the board or a time. */
const MEASURES = {
  comeback: { best: "most", of: comebackOf },
  combo: { best: "most", of: ({ race, seat }) => atLeast(MIN_COMBO, race.racers[seat]!.bestCombo) },
  start: { best: "least", of: ({ points }) => timeBetween(points, 0, OPENING) },
  sprint: { best: "least", of: ({ points }) => timeBetween(points, 1 - CLOSING, 1) },
  thrift: { best: "least", of: stepsOf },
  attacks: { best: "most", of: (run) => attacksIn(run, "seat") },
  target: { best: "most", of: (run) => attacksIn(run, "target") },
  steady: { best: "least", of: longestPauseOf },
} satisfies Record<string, Measure>;

export type AwardKind = keyof typeof MEASURES;

export interface Award {
  kind: AwardKind;
  seat: number;
  value: number;
}

/** Each kind goes to the one racer who did best at it, up to two a racer. `race` is the fold of `events`. */
export function awardsOf(race: Race, events: readonly RaceEvent[], analysis: Analysis): Award[] {
  const seats = range(race.racers.length).filter((seat) => !race.racers[seat]!.isRemoved);
  const runs = seats.map((seat) => ({ seat, race, events, analysis, points: analysis.progress[seat]! }));
  const awards: Award[] = [];
  for (const kind of Object.keys(MEASURES) as AwardKind[]) {
    const award = bestAt(kind, runs);
    if (award && awards.filter(({ seat }) => seat === award.seat).length < MAX_AWARDS_PER_RACER) awards.push(award);
  }
  return awards;
}

/** A best that is shared sets nobody apart. */
function bestAt(kind: AwardKind, runs: Run[]): Award | undefined {
  const measure: Measure = MEASURES[kind];
  const entries = runs.flatMap((run) => {
    const value = measure.of(run);
    return value === undefined ? [] : [{ kind, seat: run.seat, value }];
  });
  const [first, second] = entries.toSorted((a, b) => (measure.best === "most" ? b.value - a.value : a.value - b.value));
  return first?.value === second?.value ? undefined : first;
}

function atLeast(least: number, value: number): number | undefined {
  return value >= least ? value : undefined;
}

function timeBetween(points: ProgressPoint[], from: number, to: number): Millis | undefined {
  // The tolerance covers rounding: 1 - 18 / 20 is just under 0.1.
  const [start, end] = [from, to].map((share) => points.find(({ progress }) => progress >= share - 1e-9));
  return start && end && end.at - start.at;
}

/** The most ground that a racer made up on a rival whom they then beat. */
function comebackOf({ points, analysis }: Run): number | undefined {
  const end = points.at(-1)!;
  let most = 0;
  for (const rival of analysis.progress) {
    const last = rival.at(-1)!;
    if (last.progress > end.progress || (last.progress === end.progress && (end.progress < 1 || last.at <= end.at)))
      continue;
    let own = 0;
    for (const { at, progress } of rival) {
      while (own + 1 < points.length && points[own + 1]!.at <= at) own++;
      most = Math.max(most, progress - points[own]!.progress);
    }
  }
  return atLeast(MIN_COMEBACK, most);
}

/** Only in a game where one route can be shorter than another. */
function stepsOf({ race, seat }: Run): number | undefined {
  const { finishedAt, steps } = race.racers[seat]!;
  return finishedAt !== undefined && PUZZLES[race.setup.game].pointsPerMove === 0 ? steps : undefined;
}

function attacksIn({ events, seat }: Run, as: "seat" | "target"): number | undefined {
  return atLeast(1, events.filter((event) => event.type === "attack" && event[as] === seat).length);
}

function longestPauseOf({ analysis, points, seat }: Run): Millis | undefined {
  const pause = analysis.pauses.find((each) => each.seat === seat);
  const length = pause ? pause.to - pause.from : Infinity;
  return length <= MAX_STEADY_PAUSE && points.length > MIN_MOVES ? length : undefined;
}
