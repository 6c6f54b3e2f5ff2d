import { isTooFast, MODES, progressOf, PUZZLES, standingsOf, type Race } from "@tilerace/engine";
import type { RaceRecord } from "./record.ts";

/** A racer who has cleared less of the board than this has not really played. */
const MIN_PROGRESS = 0.1;

/** No bots or ghosts, no head starts, and a board that none of them could have seen before. */
function isFair({ isFreshBoard, race, seats }: RaceRecord): boolean {
  return (
    isFreshBoard && seats.every((seat) => seat.person !== undefined) && race.setup.seats.every((seat) => !seat.startsAt)
  );
}

/** One of the two racers in a duel. */
export interface Side {
  /** Undefined if they have been erased. */
  player: string | undefined;
  rank: number;
  hasPlayed: boolean;
}

/** The sides, if the race counts for ratings and head-to-head records. `players` is by seat. */
export function duelOf(record: RaceRecord, players: Side["player"][]): Side[] | undefined {
  if (record.seats.length !== 2 || players[0] === players[1] || !isContested(record)) return undefined;
  return ranksOf(record).map((rank, seat) => ({
    rank,
    player: players[seat],
    hasPlayed: hasPlayed(record.race, seat),
  }));
}

/** Whether the result shows who was better. It does not if every finish was too fast for a person. */
function isContested(record: RaceRecord): boolean {
  const { race } = record;
  const finishers = race.racers.flatMap((racer, seat) => (racer.finishedAt === undefined ? [] : [seat]));
  return isFair(record) && (finishers.length === 0 || finishers.some((seat) => !isTooFast(race, seat)));
}

export function hasPlayed(race: Race, seat: number): boolean {
  return progressOf(race, seat) >= MIN_PROGRESS;
}

/** Whether a seat's time is comparable with all others for this game and size. */
export function canSetBestTime(record: RaceRecord, seat: number): boolean {
  const { game, rules } = record.race.setup;
  const { hintsUsed, shufflesUsed } = record.race.racers[seat]!;
  const isUnaided = !rules.items && hintsUsed === 0 && shufflesUsed === 0 && MODES[rules.mode].decider === "time";
  return isFair(record) && isUnaided && PUZZLES[game].isStandard(record.settings) && !isTooFast(record.race, seat);
}

/** By seat, for ratings and head-to-head records; lower is better. Of two who leave, the first has lost. */
function ranksOf({ race, log, seats }: RaceRecord): number[] {
  const leavers = log.flatMap((event) => (event.type === "give-up" || event.type === "forfeit" ? [event.seat] : []));
  return standingsOf(race)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, place, gaveUp }) => {
      if (isTooFast(race, seat)) return 3 * seats.length;
      return gaveUp ? 2 * seats.length - leavers.indexOf(seat) : place;
    });
}
