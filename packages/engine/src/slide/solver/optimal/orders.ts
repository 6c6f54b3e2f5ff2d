import { range } from "../../../grid.ts";
import type { Computation } from "../../../computation.ts";
import { entryOf, setBit } from "./bits.ts";

/** The most tiles in a group. A seventh would make a table more than ten times as large, and as slow to build. */
export const GROUP_SIZE = 6;

/** The shift of a step that passes none of the group's tiles, as no sideways step does. */
export const NO_SHIFT = 0;

const ORDERS_PER_YIELD = 30;

/** The number of an order: its place in a dictionary of them. A smaller group is filled up with tiles that stay last. */
export function rankOf(order: readonly number[]): number {
  let rank = 0;
  for (let place = 0; place < GROUP_SIZE; place++) {
    rank *= GROUP_SIZE - place;
    for (let later = place + 1; later < order.length; later++) if (order[later]! < order[place]!) rank++;
  }
  return rank;
}

/** The number of a shift, which takes one tile out of the order and puts it back at another place. */
export function shiftOf(was: number, now: number): number {
  return was === now ? NO_SHIFT : was * GROUP_SIZE + now;
}

/** For each shift and order, the order that follows. */
export function* buildReorderings(): Computation<Uint16Array> {
  const reorderings = new Uint16Array(entryOf(GROUP_SIZE * GROUP_SIZE, 0));
  for (const order of ordersOf(GROUP_SIZE)) {
    const rank = rankOf(order);
    if (rank % ORDERS_PER_YIELD === 0) yield;
    for (let was = 0; was < GROUP_SIZE; was++) {
      const others = order.toSpliced(was, 1);
      for (let now = 0; now < GROUP_SIZE; now++) {
        reorderings[entryOf(shiftOf(was, now), rank)] = rankOf(others.toSpliced(now, 0, order[was]!));
      }
    }
  }
  return reorderings;
}

/** Sets a row's bits for the first orders of a list, each after a shift. Most of a table's time is spent here. */
export function setShifted(
  words: Int32Array,
  row: number,
  reorderings: Uint16Array,
  shift: number,
  orders: Int32Array,
  count: number,
): void {
  const first = entryOf(shift, 0);
  for (let index = 0; index < count; index++) setBit(words, row, reorderings[first + orders[index]!]!);
}

function ordersOf(count: number): number[][] {
  if (count === 0) return [[]];
  return ordersOf(count - 1).flatMap((order) => range(count).map((place) => order.toSpliced(place, 0, count - 1)));
}
