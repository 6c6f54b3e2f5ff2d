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

/** A seat's player. A bot, a ghost and someone who has been erased have no id. */
export interface Racer {
  player: string | undefined;
  isBotAccount: boolean;
}

/** One of the two racers in a duel. */
export interface Side extends Racer {
  /** 1 for a win, 0 for a draw and -1 for a loss */
  outcome: number;
  hasPlayed: boolean;
}

/** The sides, if the race counts for ratings and head-to-head records. `racers` is by seat. */
export function duelOf(record: RaceRecord, racers: Racer[]): Side[] | undefined {
  if (record.seats.length !== 2 || racers[0]!.player === racers[1]!.player || !isFair(record)) return undefined;
  const { race } = record;
  // Between two programs, no pace is too fast.
  const isBetweenBots = racers.every(({ isBotAccount }) => isBotAccount);
  const tooFast = racers.map((_, seat) => !isBetweenBots && isTooFast(race, seat));
  // The result does not show who was better if every finish was too fast for a person.
  const finishers = race.racers.flatMap((racer, seat) => (racer.finishedAt === undefined ? [] : [seat]));
  if (finishers.length > 0 && finishers.every((seat) => tooFast[seat])) return undefined;

  const ranks = ranksOf(record, tooFast);
  return racers.map((racer, seat) => ({
    ...racer,
    outcome: Math.sign(ranks[1 - seat]! - ranks[seat]!),
    hasPlayed: hasPlayed(race, seat),
  }));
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
function ranksOf({ race, log, seats }: RaceRecord, tooFast: boolean[]): number[] {
  const leavers = log.flatMap((event) => (event.type === "give-up" || event.type === "forfeit" ? [event.seat] : []));
  return standingsOf(race)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, place, gaveUp }) => {
      if (tooFast[seat]) return 3 * seats.length;
      return gaveUp ? 2 * seats.length - leavers.indexOf(seat) : place;
    });
}
