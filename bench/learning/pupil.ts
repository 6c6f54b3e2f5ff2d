import {
  answersIn,
  CLASSIC_RULES,
  link,
  openRace,
  pick,
  range,
  reduceOrThrow,
  setUp,
  shuffled,
  type Answer,
  type Deck,
  type Hand,
  type Millis,
  type Pair,
  type RaceEvent,
  type Random,
} from "@tilerace/engine";
import { mean } from "../figures.ts";
import type { Tutor } from "./dealers.ts";
import { DAY, type Trace } from "./forgetting.ts";

const SIZE = { width: 6, height: 4 };
export const HAND_SIZE = (SIZE.width * SIZE.height) / 2;
const MOVE_TIME: Millis = 4000;
const BOARD_TIME: Millis = 4 * 60_000;
const TEST_DELAY: Millis = 30 * DAY;

export interface Timetable {
  weeks: number;
  /** From 0. */
  weekdays: number[];
  boardsPerDay: number;
}

/** Plays a term's boards on each week's deck, and gives the share of the pairs that is recalled a month after the last. */
export function recallAfterTerm(
  decks: Deck[],
  traces: Map<Pair, Trace>,
  tutor: Tutor,
  { weeks, weekdays, boardsPerDay }: Timetable,
  random: Random,
): number {
  const days = range(weeks).flatMap((week) => weekdays.map((day) => 7 * week + day));
  const times = days.flatMap((day) => range(boardsPerDay).map((board) => day * DAY + board * BOARD_TIME));
  for (const now of times) {
    const deck = decks[Math.floor(now / (7 * DAY))]!;
    const hand = tutor.deal(deck, HAND_SIZE, String(random()), now);
    const recalled = hand.pairs.map((pair) => random() < traces.get(pair)!.recallAt(now));
    const answers = playBoard(deck, hand, recalled, random).map((answer) => ({ ...answer, at: now + answer.at }));
    tutor.record(hand, answers);
    for (const [index, pair] of hand.pairs.entries()) traces.get(pair)!.study(now, recalled[index]!);
  }
  return mean([...traces.values()].map((trace) => trace.recallAt(times.at(-1)! + TEST_DELAY)));
}

/** They join what they recall. Then they guess among the tiles that are left, and follow each correction. */
function playBoard({ id }: Deck, hand: Hand, recalled: boolean[], random: Random): Answer[] {
  const board = link.deal({ ...SIZE, deck: id, hand }, String(random()));
  const setup = setUp("link", CLASSIC_RULES, [{ team: 0, startsAt: 0 }], board);
  const log: RaceEvent[] = [];
  let race = openRace(setup);
  function join(asked: number, given: number): void {
    const tiles = [board.faces.indexOf(2 * asked + 1), board.faces.indexOf(2 * given + 2)];
    const at = Math.max(race.at, race.racers[0]!.pausedUntil ?? 0) + MOVE_TIME;
    log.push({ type: "move", tiles, seat: 0, n: log.length + 1, at });
    race = reduceOrThrow(race, log.at(-1)!);
  }

  const order = shuffled(range(hand.pairs.length), random).toSorted(
    (x, y) => Number(recalled[y]) - Number(recalled[x]),
  );
  for (const [place, pair] of order.entries()) {
    const guess = recalled[pair] ? pair : pick(order.slice(place), random);
    join(pair, guess);
    if (guess !== pair) join(pair, pair);
  }
  return answersIn(setup, log, hand)[0]!;
}
