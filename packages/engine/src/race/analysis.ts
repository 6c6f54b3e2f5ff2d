import { PUZZLES, type GameBoard } from "../games.ts";
import type { Millis, Tile } from "../puzzle.ts";
import type { RaceEvent } from "./events.ts";
import { LeadTracker, positionOf, type LeadChange, type Position } from "./leads.ts";
import { longestFirst, pauseEndedBy, type Span } from "./pauses.ts";
import { boardOf, openRace, type Setup } from "./race.ts";
import { reduceOrThrow, timeOf } from "./reduce.ts";
import { progressOf } from "./standings.ts";

export const PAUSES_PER_RACER = 3;

export interface ProgressPoint {
  at: Millis;
  /** From 0 to 1. It holds until the next point. */
  progress: number;
}

/** A stretch in which a racer made no move. */
export interface Pause extends Span {
  seat: number;
  /** The board just before the pause ended. */
  board: GameBoard;
  /** The moves that were there to be found on it, each as its tiles. */
  openMoves: Tile[][];
}

export interface Analysis {
  /** By seat, from the seat's start to the moment that it stopped. */
  progress: ProgressPoint[][];
  /** As a story has them, except that a delayed move counts from when it was made. */
  leads: LeadChange[];
  /** Each racer's longest, all together, longest first. */
  pauses: Pause[];
}

/** One event can update several seats. */
interface Update extends Position {
  at: Millis;
  seat: number;
  event: RaceEvent;
}

/** A race's progress, lead changes and pauses, for a chart. Throws a RangeError on an invalid log. */
export function analyse(setup: Setup, events: readonly RaceEvent[]): Analysis {
  const progress = setup.seats.map(({ startsAt }) => [{ at: startsAt, progress: 0 }]);
  const pauses = setup.seats.map((): Omit<Pause, "openMoves">[] => []);
  const updates: Update[] = [];
  const updatedAt = setup.seats.map(() => 0);

  let race = openRace(setup);
  for (const event of events) {
    const before = race;
    race = reduceOrThrow(before, event);

    for (const [seat, points] of progress.entries()) {
      const from = points.at(-1)!.at;
      const pause = pauseEndedBy(event, before, race, seat, from);
      if (pause) points.push({ at: pause.to, progress: progressOf(race, seat) });
      if (pause && pause.to > from) pauses[seat]!.push({ ...pause, seat, board: boardOf(before, seat) });

      // Only what can change a place is an update. An attack, once sorted, would undo its victim's delayed moves.
      const isRuling = (event.type === "credit" || event.type === "remove") && event.seat === seat;
      const hasGivenUp = race.racers[seat]!.gaveUp !== before.racers[seat]!.gaveUp;
      if (!pause && !isRuling && !hasGivenUp && !race.ended) continue;
      updatedAt[seat] = Math.max(updatedAt[seat]!, timeOf(event));
      updates.push({ ...positionOf(race, seat), at: updatedAt[seat], seat, event });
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
function leadsIn(updates: Update[], setup: Setup): LeadChange[] {
  const sorted = updates.toSorted((a, b) => a.at - b.at);
  const tracker = new LeadTracker(openRace(setup));
  for (const [index, update] of sorted.entries()) {
    tracker.update(update.seat, update);
    if (sorted[index + 1]?.event !== update.event) tracker.settle(update.at, update.event.type === "end");
  }
  return tracker.leads;
}
