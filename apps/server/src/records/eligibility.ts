import { isTooFast, MODES, progressOf, PUZZLES, standingsOf, type Race } from "@tilerace/engine";
import type { RaceRecord } from "./record.ts";

/** The share of a board that tells playing from turning up. */
const MIN_PLAY = 0.1;

/** People alone, from the same start, on a board that none of them could have seen before. */
function isFair({ isFreshBoard, race, seats }: RaceRecord): boolean {
  return (
    isFreshBoard && seats.every((seat) => seat.person !== undefined) && race.setup.seats.every((seat) => !seat.startsAt)
  );
}

/**
 * Whether the result says who was the better, as ratings and head-to-head records need. A run that is too fast wins
 * nothing, and takes nothing from a racer who has finished honestly.
 */
export function isContested(record: RaceRecord): boolean {
  const { race } = record;
  const finishers = race.racers.flatMap((racer, seat) => (racer.finishedAt === undefined ? [] : [seat]));
  return isFair(record) && (finishers.length === 0 || finishers.some((seat) => !isTooFast(race, seat)));
}

export function hasPlayed(race: Race, seat: number): boolean {
  return progressOf(race, seat) >= MIN_PLAY;
}

/** Whether a seat's time can stand beside every other for this game and size. */
export function canSetBestTime(record: RaceRecord, seat: number): boolean {
  const { game, rules } = record.race.setup;
  const { hintsUsed, shufflesUsed } = record.race.racers[seat]!;
  const isUnaided = !rules.items && hintsUsed === 0 && shufflesUsed === 0 && MODES[rules.mode].decider === "time";
  return isFair(record) && isUnaided && PUZZLES[game].isStandard(record.settings) && !isTooFast(record.race, seat);
}

/** By seat, for ratings and head-to-head records; lower is better. Of two who leave, the first has lost. */
export function ranksOf({ race, log, seats }: RaceRecord): number[] {
  const leavers = log.flatMap((event) => (event.type === "give-up" || event.type === "forfeit" ? [event.seat] : []));
  return standingsOf(race)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, place, gaveUp }) => {
      if (isTooFast(race, seat)) return 3 * seats.length;
      return gaveUp ? 2 * seats.length - leavers.indexOf(seat) : place;
    });
}
