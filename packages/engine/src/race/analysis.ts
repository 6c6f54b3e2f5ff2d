import { PUZZLES, type GameBoard } from "../games.ts";
import type { Millis, Tile } from "../puzzle.ts";
import type { RaceEvent } from "./events.ts";
import { boardOf, isDone, openRace, type Setup } from "./race.ts";
import { reduce, timeOf } from "./reduce.ts";
import { progressOf } from "./standings.ts";

export const PAUSES_PER_RACER = 3;

export interface ProgressPoint {
  at: Millis;
  /** From 0 to 1. It holds until the next point. */
  progress: number;
}

export interface LeadChange {
  at: Millis;
  seat: number;
}

/** A stretch in which a racer made no move. */
export interface Pause {
  seat: number;
  from: Millis;
  to: Millis;
  /** The board just before the pause ended. */
  board: GameBoard;
  /** The moves that were there to be found on it, each as its tiles. */
  openMoves: Tile[][];
}

export interface Analysis {
  /** By seat, from the seat's start to the moment that it stopped. */
  progress: ProgressPoint[][];
  /** The first is whoever led first. Drawing level does not take the lead. */
  leads: LeadChange[];
  /** Each racer's longest, all together, longest first. */
  pauses: Pause[];
}

/** One event can update several seats. */
interface Update extends ProgressPoint {
  seat: number;
  event: RaceEvent;
}

/** A race's progress, lead changes and pauses, for a chart. Throws a RangeError on an invalid log. */
export function analyse(setup: Setup, events: readonly RaceEvent[]): Analysis {
  const progress = setup.seats.map(({ startsAt }) => [{ at: startsAt, progress: 0 }]);
  const pauses = setup.seats.map((): Omit<Pause, "openMoves">[] => []);
  const updates: Update[] = [];

  let race = openRace(setup);
  for (const event of events) {
    const result = reduce(race, event);
    if (!result.ok) throw new RangeError(`The log does not fit its race: ${result.reason}`);
    const before = race;
    race = result.race;
    const at = timeOf(event);

    for (const [seat, racer] of race.racers.entries()) {
      const was = before.racers[seat]!;
      const from = progress[seat]!.at(-1)!.at;
      const hasStopped = !isDone(was) && (isDone(racer) || race.ended);
      if ((racer.steps === was.steps && !hasStopped) || at < from) continue;

      const point = { at, progress: progressOf(race, seat) };
      progress[seat]!.push(point);
      updates.push({ ...point, seat, event });
      if (at > from) pauses[seat]!.push({ seat, from, to: at, board: boardOf(before, seat) });
    }
  }

  const puzzle = PUZZLES[setup.game];
  const longest = longestFirst(pauses.flatMap((own) => longestFirst(own).slice(0, PAUSES_PER_RACER)));
  return {
    progress,
    leads: leadsIn(updates, setup),
    pauses: longest.map((pause) => ({
      ...pause,
      openMoves: puzzle.legalMoves(pause.board).map((move) => puzzle.tilesOf(pause.board, move)),
    })),
  };
}

/** Delayed moves are logged out of order, so the updates are sorted first. */
function leadsIn(updates: Update[], { seats }: Setup): LeadChange[] {
  const sorted = updates.toSorted((a, b) => a.at - b.at);
  const latest = seats.map(() => 0);
  const leads: LeadChange[] = [];
  for (const [index, { at, seat, progress, event }] of sorted.entries()) {
    // Rounding keeps equal shares of a shared board equal.
    latest[seat] = Math.round(progress * 1e9);
    if (sorted[index + 1]?.event === event) continue;
    const leader = leaderOf(latest, leads.at(-1)?.seat);
    if (leader !== undefined && leader !== leads.at(-1)?.seat) leads.push({ at, seat: leader });
  }
  return leads;
}

function leaderOf(latest: number[], leader: number | undefined): number | undefined {
  const best = Math.max(...latest);
  return best > (leader === undefined ? 0 : latest[leader]!) ? latest.indexOf(best) : leader;
}

function longestFirst<Span extends { from: Millis; to: Millis }>(spans: Span[]): Span[] {
  return spans.toSorted((a, b) => b.to - b.from - (a.to - a.from));
}
