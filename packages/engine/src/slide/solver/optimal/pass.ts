import type { Computation } from "../../../computation.ts";
import { gapOf, type SlideBoard } from "../../board.ts";
import { changeBetween, positionOf, tileAt, toggle } from "./bits.ts";
import { addDeadEnd, type DeadEnds, isDeadEnd, noDeadEnds, withRoom } from "./dead-ends.ts";
import { distanceOf, readingAfter, readingAt } from "./patterns.ts";
import { EXITS_PER_CELL, NO_EXIT, type Tables, type View } from "./tables.ts";

const POSITIONS_PER_YIELD = 3000;

/** One board's search. All that changes is here, so searches may take turns, and any may be dropped. */
export interface Search {
  tables: Tables;
  gap: number;
  position: Int32Array;
  /** For each group of a view, its reading. */
  plainReadings: Int32Array;
  mirroredReadings: Int32Array;
  /** Each view's lower bound for the board. */
  plainBound: number;
  mirroredBound: number;
  deadEnds: DeadEnds;
  /** The positions that may yet be opened before a pause. */
  budget: number;
  /** The exits that lead to where the search stopped, the last one first. */
  trail: number[];
}

export function startSearch(tables: Tables, board: SlideBoard): Search {
  const plainReadings = readingsOf(tables.plain, board);
  const mirroredReadings = readingsOf(tables.mirrored, board);
  return {
    tables,
    gap: gapOf(board),
    position: positionOf(board.cells),
    plainReadings,
    mirroredReadings,
    plainBound: boundOf(tables.plain, plainReadings),
    mirroredBound: boundOf(tables.mirrored, mirroredReadings),
    deadEnds: noDeadEnds(),
    budget: 0,
    trail: [],
  };
}

/** One round of IDA*: some solution of at most so many steps, or undefined if there is none. */
export function* pass(search: Search, steps: number): Computation<number[] | undefined> {
  for (;;) {
    search.budget = POSITIONS_PER_YIELD;
    const hasStopped = descend(search, search.gap, NO_EXIT, steps, search.plainBound, search.mirroredBound);
    if (!hasStopped) return undefined;
    if (search.budget > 0) return search.trail.map((exit) => search.tables.exits[exit]!).toReversed();
    search.deadEnds = withRoom(search.deadEnds);
    yield;
  }
}

/**
 * Searches depth first, and tells whether it stopped early: at the solved board, or with its budget spent. Either way
 * it puts the board back and leaves a trail, which the next call follows. A generator this deep would be far slower.
 */
function descend(
  search: Search,
  gap: number,
  cameFrom: number,
  steps: number,
  plainBound: number,
  mirroredBound: number,
): boolean {
  if (plainBound === 0 || --search.budget === 0) return true;
  const { tables, position, plainReadings, mirroredReadings, deadEnds, trail } = search;
  const { exits, plain, mirrored } = tables;

  for (let exit = trail.length > 0 ? trail.pop()! : gap * EXITS_PER_CELL; exits[exit] !== NO_EXIT; exit++) {
    const from = exits[exit]!;
    if (from === cameFrom) continue;
    const tile = tileAt(position, from);

    const plainGroup = plain.groups[tile]!;
    const plainBefore = plainReadings[plainGroup]!;
    const plainAfter = readingAfter(plain.patterns[plainGroup]!, plainBefore, plain.edges[exit]!);
    const nextPlainBound = plainBound + changeBetween(plainBefore, plainAfter);
    if (nextPlainBound >= steps) continue;

    const mirroredGroup = mirrored.groups[tile]!;
    const mirroredBefore = mirroredReadings[mirroredGroup]!;
    const mirroredAfter = readingAfter(mirrored.patterns[mirroredGroup]!, mirroredBefore, mirrored.edges[exit]!);
    const nextMirroredBound = mirroredBound + changeBetween(mirroredBefore, mirroredAfter);
    if (nextMirroredBound >= steps) continue;

    toggle(position, from, tile);
    toggle(position, gap, tile);
    let hasStopped = false;
    if (!isDeadEnd(deadEnds, position, steps - 1)) {
      plainReadings[plainGroup] = plainAfter;
      mirroredReadings[mirroredGroup] = mirroredAfter;
      hasStopped = descend(search, from, gap, steps - 1, nextPlainBound, nextMirroredBound);
      plainReadings[plainGroup] = plainBefore;
      mirroredReadings[mirroredGroup] = mirroredBefore;
      if (!hasStopped) addDeadEnd(deadEnds, position, steps - 1);
    }
    toggle(position, gap, tile);
    toggle(position, from, tile);
    if (hasStopped) {
      trail.push(exit);
      return true;
    }
  }
  return false;
}

function readingsOf({ patterns, cells }: View, board: SlideBoard): Int32Array {
  const placeOf = (home: number): number => cells[board.cells.indexOf(cells.indexOf(home) + 1)]!;
  return Int32Array.from(patterns, (pattern) => readingAt(pattern, pattern.homes.map(placeOf), cells[gapOf(board)]!));
}

function boundOf({ patterns }: View, readings: Int32Array): number {
  return patterns.reduce((sum, pattern, group) => sum + distanceOf(pattern, readings[group]!), 0);
}
