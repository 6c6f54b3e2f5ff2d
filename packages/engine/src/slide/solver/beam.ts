import { GAP } from "../board.ts";
import type { Draft } from "./draft.ts";

/** A whole number for a board. Lower is better. */
export interface Heuristic {
  of(cells: number[]): number;
  /** What sliding a tile into the gap would add. It borrows the cells, and leaves them as they were. */
  change(cells: number[], gap: number, from: number): number;
}

export interface Position {
  before: Position | undefined;
  /** Shared with the position before, until this one wins a place in the beam. */
  cells: number[];
  gap: number;
  depth: number;
  score: number;
  hash: number;
}

/**
 * A beam search: it goes a step deeper at a time, and keeps only so many of the best positions. It gives the very best
 * at each depth, from the draft's own onwards, for as long as it is asked. It touches no settled cell.
 */
export function* beamSearch(draft: Draft, measure: Heuristic, width: number): Generator<Position, void, void> {
  const neighbours = draft.neighbours.map((others) => others.filter((cell) => !draft.settled[cell]));
  const cells = [...draft.cells];
  let beam: Position[] = [{ before: undefined, cells, gap: draft.gap, depth: 0, score: measure.of(cells), hash: 0 }];
  while (beam[0]) {
    yield beam[0];
    beam = best(successors(beam, neighbours, measure), width);
  }
}

function successors(beam: readonly Position[], neighbours: readonly number[][], measure: Heuristic): Position[] {
  const found: Position[] = [];
  for (const before of beam) {
    for (const from of neighbours[before.gap]!) {
      if (from === before.before?.gap) continue;
      const tile = before.cells[from]!;
      const score = before.score + measure.change(before.cells, before.gap, from);
      const hash = before.hash ^ hashOf(tile, from) ^ hashOf(tile, before.gap);
      found.push({ before, cells: before.cells, gap: from, depth: before.depth + 1, score, hash });
    }
  }
  return found;
}

function best(positions: readonly Position[], width: number): Position[] {
  const kept: Position[] = [];
  // Two positions with one hash cost the beam a candidate, and never make an answer wrong.
  const seen = new Set<number>();
  for (const equals of byScore(positions)) {
    for (const position of equals) {
      if (seen.has(position.hash)) continue;
      seen.add(position.hash);
      position.cells = position.cells.slice();
      position.cells[position.before!.gap] = position.cells[position.gap]!;
      position.cells[position.gap] = GAP;
      if (kept.push(position) === width) return kept;
    }
  }
  return kept;
}

/** Many positions share a score, so it is quicker to sort the scores than the positions. */
function byScore(positions: readonly Position[]): Position[][] {
  const groups = new Map<number, Position[]>();
  for (const position of positions) {
    const equals = groups.get(position.score);
    if (equals) equals.push(position);
    else groups.set(position.score, [position]);
  }
  return Array.from(Int32Array.from(groups.keys()).sort(), (score) => groups.get(score)!);
}

/** Thirty well-stirred bits, which JavaScript engines keep as a small integer. */
function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 10) + cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

export function movesTo(position: Position): number[] {
  const moves: number[] = [];
  for (let past = position; past.before; past = past.before) moves.push(past.gap);
  return moves.toReversed();
}
