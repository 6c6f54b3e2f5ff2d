import type { Thinking } from "../../thinking.ts";
import { GAP, gapOf, neighboursOf, type SlideBoard } from "../board.ts";
import { lowerBoundFor } from "./bound.ts";

const BEAM_WIDTH = 800;

interface Position {
  before: Position | undefined;
  /** Shared with the position before, until this one wins a place in the beam. */
  cells: number[];
  gap: number;
  bound: number;
  hash: number;
}

/**
 * Goes a step deeper at a time, and keeps only the positions that look nearest to solved.
 * Gives undefined if that finds no solution with fewer steps than the one to beat.
 */
export function* beamSearch(board: SlideBoard, toBeat: number): Thinking<number[] | undefined> {
  const neighbours = neighboursOf(board);
  const lowerBound = lowerBoundFor(board);
  const cells = [...board.cells];
  let beam: Position[] = [{ before: undefined, cells, gap: gapOf(board), bound: lowerBound.of(cells), hash: 0 }];

  /** The positions one step on, grouped by their bound. */
  function successors(): (Position[] | undefined)[] {
    const byBound: (Position[] | undefined)[] = [];
    for (const before of beam) {
      for (const from of neighbours[before.gap]!) {
        if (from === before.before?.gap) continue;
        const tile = before.cells[from]!;
        const bound = before.bound + lowerBound.change(before.cells, before.gap, from);
        const hash = before.hash ^ hashOf(tile, from) ^ hashOf(tile, before.gap);
        (byBound[bound] ??= []).push({ before, cells: before.cells, gap: from, bound, hash });
      }
    }
    return byBound;
  }

  for (let depth = 0; beam[0] && depth + beam[0].bound < toBeat; depth++) {
    if (beam[0].bound === 0) return movesTo(beam[0]);
    const byBound = successors();
    yield;
    beam = best(byBound);
    yield;
  }
  return undefined;
}

function best(byBound: readonly (Position[] | undefined)[]): Position[] {
  const kept: Position[] = [];
  // Two positions with one hash cost the beam a candidate, and never make an answer wrong.
  const seen = new Set<number>();
  for (const equals of byBound) {
    if (!equals) continue;
    for (const position of equals) {
      if (seen.has(position.hash)) continue;
      seen.add(position.hash);
      position.cells = position.cells.slice();
      position.cells[position.before!.gap] = position.cells[position.gap]!;
      position.cells[position.gap] = GAP;
      if (kept.push(position) === BEAM_WIDTH) return kept;
    }
  }
  return kept;
}

/** Thirty well-stirred bits, which JavaScript engines keep as a small integer. */
function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 10) + cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

function movesTo(position: Position): number[] {
  const moves: number[] = [];
  for (let past = position; past.before; past = past.before) moves.push(past.gap);
  return moves.toReversed();
}
