import type { Size } from "../../../grid.ts";
import type { Computation } from "../../../computation.ts";
import { cellsApart } from "../../progress.ts";
import {
  bitAt,
  changeBetween,
  changeTo,
  entryIn,
  entryOf,
  layoutIn,
  listBits,
  markOf,
  orderIn,
  phaseIn,
  readingOf,
  ROW_WORDS,
  setBit,
} from "./bits.ts";
import { entryAfter, entryAt, type Layouts, NO_STEP, transitionAt } from "./layouts.ts";
import { NO_SHIFT, setShifted } from "./orders.ts";

const LAYOUTS_PER_YIELD = 300;

/**
 * A pattern table: for each way to place a group of tiles, the fewest steps by those tiles that bring them home.
 * No step is counted by two groups, so their distances add up to a lower bound.
 */
export interface Pattern {
  layouts: Layouts;
  width: number;
  /** The cells where the group's tiles belong. */
  homes: readonly number[];
  homeEntry: number;
  /** The set of entries whose mark is 1. */
  marks: Int32Array;
}

/** A breadth-first search outwards from home, which takes all the orders of a layout together. */
export function* buildPattern(
  { width, height }: Size,
  layouts: Layouts,
  homes: readonly number[],
): Computation<Pattern> {
  const layoutCount = layouts.counts[homes.length]!;
  const homeEntry = entryAt(layouts, homes, width * height - 1);
  const marks = new Int32Array(layoutCount * ROW_WORDS);
  const reached = new Int32Array(marks.length);
  const arrivals = new Int32Array(marks.length);
  /** For each layout, the distance of its latest arrivals. */
  const due = new Int16Array(layoutCount).fill(-1);
  const fresh = new Int32Array(ROW_WORDS);
  const freshOrders = new Int32Array(entryOf(1, 0));

  /** Keeps the arrivals that are new, both as a row and as a list, and counts them. */
  function admit(layout: number, distance: number): number {
    const row = layout * ROW_WORDS;
    let count = 0;
    for (let word = 0; word < ROW_WORDS; word++) {
      const bits = (fresh[word] = arrivals[row + word]! & ~reached[row + word]!);
      if (bits === 0) continue;
      reached[row + word]! |= bits;
      if (markOf(distance) === 1) marks[row + word]! |= bits;
      count = listBits(bits, word, freshOrders, count);
    }
    return count;
  }

  /** Takes the fresh entries one step in every way. Where their order stays, a whole row goes at once. */
  function spread(layout: number, distance: number, count: number): void {
    for (let edge = 0; edge < layouts.edgeCount; edge++) {
      const transition = transitionAt(layouts, layout, edge);
      if (transition === NO_STEP) continue;
      // Steps alternate between two sets of layouts, as on a chessboard, so this round has no work left here.
      due[layoutIn(transition)] = distance + 1;
      const row = layoutIn(transition) * ROW_WORDS;
      const shift = orderIn(transition);
      if (shift === NO_SHIFT && count > ROW_WORDS / 2) {
        for (let word = 0; word < ROW_WORDS; word++) arrivals[row + word]! |= fresh[word]!;
      } else {
        setShifted(arrivals, row, layouts.reorderings, shift, freshOrders, count);
      }
    }
  }

  setBit(arrivals, layoutIn(homeEntry) * ROW_WORDS, orderIn(homeEntry));
  due[layoutIn(homeEntry)] = 0;
  for (let distance = 0, done = 0; due.includes(distance); distance++) {
    for (let layout = due.indexOf(distance); layout >= 0; layout = due.indexOf(distance, layout + 1)) {
      const count = admit(layout, distance);
      if (count > 0) spread(layout, distance, count);
      if (++done % LAYOUTS_PER_YIELD === 0) yield;
    }
  }
  return { layouts, width, homes, homeEntry, marks };
}

/** The reading for a group whose tiles stand in these cells of a solvable board. */
export function readingAt(pattern: Pattern, cells: readonly number[], gap: number): number {
  const entry = entryAt(pattern.layouts, cells, gap);
  // Each step takes one tile one cell, so the distance is odd or even as the Manhattan distance is.
  const manhattan = cells.reduce((sum, cell, index) => sum + cellsApart(pattern.width, cell, pattern.homes[index]!), 0);
  return readingOf(entry, 2 * markAt(pattern, entry) + (manhattan % 2));
}

/** The reading after one of the group's tiles crosses an edge. */
export function readingAfter(pattern: Pattern, reading: number, edge: number): number {
  const entry = entryAfter(pattern.layouts, entryIn(reading), edge);
  return readingOf(entry, phaseIn(reading) + changeTo(markAt(pattern, entry), reading));
}

/** The table only tells which steps lead nearer, so this walks all the way home and counts them. */
export function distanceOf(pattern: Pattern, start: number): number {
  let distance = 0;
  for (let reading = start; entryIn(reading) !== pattern.homeEntry; distance++) reading = nearerHome(pattern, reading);
  return distance;
}

function nearerHome(pattern: Pattern, reading: number): number {
  for (let edge = 0; edge < pattern.layouts.edgeCount; edge++) {
    if (transitionAt(pattern.layouts, layoutIn(entryIn(reading)), edge) === NO_STEP) continue;
    const next = readingAfter(pattern, reading, edge);
    if (changeBetween(reading, next) < 0) return next;
  }
  throw new Error("The pattern table has no way home");
}

function markAt({ marks }: Pattern, entry: number): number {
  return bitAt(marks, layoutIn(entry) * ROW_WORDS, orderIn(entry));
}
