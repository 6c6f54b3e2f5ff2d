import { isTooFast, MODES, PUZZLES, standingsOf } from "@tilerace/engine";
import type { RaceRecord } from "./record.ts";

/** People alone, from the same start, on a board that none of them could have seen before. */
function isFair({ isFreshBoard, race, seats }: RaceRecord): boolean {
  return (
    isFreshBoard && seats.every((seat) => seat.key !== undefined) && race.setup.seats.every((seat) => !seat.startsAt)
  );
}

/** Whether the result says who was the better, as ratings and head-to-head records need. */
export function isContest(record: RaceRecord): boolean {
  return isFair(record) && !record.seats.some((_, seat) => isTooFast(record.race, seat));
}

/** Whether a seat's time can stand beside every other for this game and size. */
export function canSetBestTime(record: RaceRecord, seat: number): boolean {
  const { game, rules } = record.race.setup;
  const { hintsUsed, shufflesUsed } = record.race.racers[seat]!;
  const isUnaided = !rules.items && hintsUsed === 0 && shufflesUsed === 0 && !MODES[rules.mode].sharesBoard;
  return isFair(record) && isUnaided && PUZZLES[game].isStandard(record.settings) && !isTooFast(record.race, seat);
}

/** By seat, for ratings and head-to-head records; lower is better. Of two who leave, the first has lost. */
export function ranksOf({ race, log, seats }: RaceRecord): number[] {
  const leavers = log.flatMap((event) => (event.type === "give-up" || event.type === "forfeit" ? [event.seat] : []));
  return standingsOf(race)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, place, gaveUp }) => (gaveUp ? 2 * seats.length - leavers.indexOf(seat) : place));
}
