import { PUZZLES } from "../games.ts";
import type { Tile } from "../puzzle.ts";
import { boardOf, type Race } from "../race/race.ts";
import { keyOf, type Hand, type Pair, type Side } from "./deck.ts";
import { sideOfFace } from "./hand.ts";

/** A pair that was got wrong, with the sides that it was wrongly matched to. */
export interface Confusion {
  pair: Pair;
  /** The total over `mixUps`, which are sorted most frequent first. */
  count: number;
  mixUps: { side: Side; /** The pair that this side belongs to. */ of: Pair; count: number; seats: number[] }[];
}

/** What these seats got wrong, most often first. A mistake counts against the pair of the tile that was picked first. */
export function confusionsIn(race: Race, hand: Hand, seats: number[]): Confusion[] {
  const confusions = new Map<Pair, Confusion>();
  for (const seat of seats) {
    for (const tiles of race.racers[seat]!.mistakes ?? []) {
      const [asked, given] = tiles.map((tile) => sideOfTile(race, hand, tile));
      const [{ pair }, side] = [asked!, given!.pair[given!.side]];
      const confusion = confusions.get(pair) ?? { pair, count: 0, mixUps: [] };
      confusions.set(pair, confusion);

      let mixUp = confusion.mixUps.find((each) => keyOf(each.side) === keyOf(side));
      if (!mixUp) confusion.mixUps.push((mixUp = { side, of: given!.pair, count: 0, seats: [] }));
      if (!mixUp.seats.includes(seat)) mixUp.seats.push(seat);
      mixUp.count++;
      confusion.count++;
    }
  }
  return mostFirst([...confusions.values()]).map((each) => ({ ...each, mixUps: mostFirst(each.mixUps) }));
}

/** The pairs that are still on a seat's board. */
export function pairsLeftFor(race: Race, hand: Hand, seat: number): Pair[] {
  const tiles = PUZZLES[race.setup.game].decks!.tilesLeft(boardOf(race, seat));
  const left = tiles.map((tile) => sideOfTile(race, hand, tile));
  // If two pairs share a side, a leftover tile of that side does not tell which pair was missed.
  const isShared = ({ pair, side }: (typeof left)[number]): boolean =>
    hand.pairs.some((other) => other !== pair && keyOf(other[side]) === keyOf(pair[side]));
  return hand.pairs.filter((pair) => left.some((tile) => tile.pair === pair && !isShared(tile)));
}

/** Both pairs of each mix-up, as either may be the one that is not known. */
export function pairsConfused(confusions: Confusion[]): Pair[] {
  return [...new Set(confusions.flatMap(({ pair, mixUps }) => [pair, ...mixUps.map(({ of }) => of)]))];
}

export function sideOfTile({ setup }: Race, hand: Hand, tile: Tile): ReturnType<typeof sideOfFace> {
  return sideOfFace(hand, PUZZLES[setup.game].decks!.faceOf(setup.board, tile));
}

function mostFirst<Counted extends { count: number }>(items: Counted[]): Counted[] {
  return items.toSorted((a, b) => b.count - a.count);
}
