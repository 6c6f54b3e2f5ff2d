import { range, type Size } from "../../../grid.ts";
import type { Computation } from "../../../computation.ts";
import { neighboursOf } from "../../board.ts";
import { countBelow, entryOf, has, layoutIn, maskOf, masksOf, moved, orderIn, regionsOf } from "./bits.ts";
import { buildReorderings, rankOf, shiftOf } from "./orders.ts";

const LAYOUTS_PER_YIELD = 200;

/** The transition at an edge that does not have one of the group's tiles on one side and the gap on the other. */
export const NO_STEP = -1;

/** Two cells that share a side. A step is a tile's crossing of one. */
export type Edge = readonly [number, number];

/**
 * Every way to place a group of tiles on a board, and the steps between those ways. The tiles outside the group are all
 * alike and move for free, so it matters which region the gap is in, but not which cell.
 */
export interface Layouts {
  /** For each size of group, how many layouts have that many tiles or fewer. Those come first. */
  counts: number[];
  edgeCount: number;
  /** For each mask of taken cells, the first of its layouts. */
  firstLayout: Uint16Array;
  /** For each layout, the mask of the gap's region. */
  regions: Uint16Array;
  /** For each layout and edge. */
  transitions: Int32Array;
  reorderings: Uint16Array;
}

export function edgesOf(size: Size): Edge[] {
  return neighboursOf(size).flatMap((others, cell) =>
    others.filter((other) => other > cell).map((other): Edge => [cell, other]),
  );
}

export function* buildLayouts(size: Size, groupSizes: readonly number[]): Computation<Layouts> {
  const firstLayout = new Uint16Array(2 ** (size.width * size.height));
  const counts: number[] = [];
  const taken: number[] = [];
  const regions: number[] = [];
  for (const groupSize of new Set(groupSizes.toSorted((a, b) => a - b))) {
    for (const mask of masksOf(size, groupSize)) {
      firstLayout[mask] = regions.length;
      for (const region of regionsOf(size, mask)) {
        taken.push(mask);
        if (regions.push(region) % LAYOUTS_PER_YIELD === 0) yield;
      }
    }
    counts[groupSize] = regions.length;
  }

  const edges = edgesOf(size);
  const layouts: Layouts = {
    counts,
    edgeCount: edges.length,
    firstLayout,
    regions: Uint16Array.from(regions),
    transitions: new Int32Array(regions.length * edges.length),
    reorderings: yield* buildReorderings(),
  };
  for (let layout = 0; layout < regions.length; layout++) {
    if (layout % LAYOUTS_PER_YIELD === 0) yield;
    edges.forEach((ends, edge) => {
      layouts.transitions[layout * edges.length + edge] = transitionOf(layouts, taken[layout]!, regions[layout]!, ends);
    });
  }
  return layouts;
}

/** The entry for a group whose tiles stand in these cells. */
export function entryAt(layouts: Layouts, cells: readonly number[], gap: number): number {
  const order = range(cells.length).toSorted((a, b) => cells[a]! - cells[b]!);
  return entryOf(layoutAt(layouts, maskOf(cells), gap), rankOf(order));
}

export function transitionAt({ transitions, edgeCount }: Layouts, layout: number, edge: number): number {
  return transitions[layout * edgeCount + edge]!;
}

/** The entry after one of the group's tiles crosses an edge. */
export function entryAfter(layouts: Layouts, entry: number, edge: number): number {
  const transition = transitionAt(layouts, layoutIn(entry), edge);
  return entryOf(layoutIn(transition), layouts.reorderings[entryOf(orderIn(transition), orderIn(entry))]!);
}

function transitionOf(layouts: Layouts, taken: number, region: number, ends: Edge): number {
  const from = has(taken, ends[0]) ? ends[0] : ends[1];
  const gap = from === ends[0] ? ends[1] : ends[0];
  if (!has(taken, from) || !has(region, gap)) return NO_STEP;
  const after = moved(taken, from, gap);
  return entryOf(layoutAt(layouts, after, from), shiftOf(countBelow(taken, from), countBelow(after, gap)));
}

function layoutAt({ firstLayout, regions }: Layouts, taken: number, gap: number): number {
  let layout = firstLayout[taken]!;
  while (!has(regions[layout]!, gap)) layout++;
  return layout;
}
