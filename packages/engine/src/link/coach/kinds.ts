import { distance, pointOf, type Point } from "../../grid.ts";
import type { LinkBoard, LinkMove } from "../board.ts";
import { difficultyOf } from "../bot.ts";
import { openLinks } from "../masks.ts";
import { findPath } from "../path.ts";

/** The kinds overlap: a link round the edge always has two turns, and any link can be far. */
export const LINK_KINDS = ["edge", "twoTurns", "far"] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

/** Tiles are far apart from this many cells, counted across and down. */
export const FAR_DISTANCE = 7;

export interface OpenPair {
  move: LinkMove;
  path: Point[];
  kinds: LinkKind[];
  /** As the bots and the hint judge it. */
  difficulty: number;
}

/** The pairs that can be linked now, easiest first. */
export function openPairsOn(board: LinkBoard): OpenPair[] {
  const pairs = openLinks(board).map((move) => {
    const path = findPath(board, ...move)!;
    return { move, path, kinds: kindsOf(board, move, path), difficulty: difficultyOf(board, move) };
  });
  return pairs.toSorted((a, b) => a.difficulty - b.difficulty);
}

/** The kinds of an open pair, by the path that the game draws for it. */
export function kindsOf(board: LinkBoard, [from, to]: LinkMove, path = findPath(board, from, to)!): LinkKind[] {
  if (board.hasFreePaths) return [];
  const corners = path.slice(1, -1);
  const isOfKind: Record<LinkKind, boolean> = {
    edge: corners.length === 2 && corners.every((corner) => isOffBoard(board, corner)),
    twoTurns: corners.length === 2,
    far: distance(pointOf(board, from), pointOf(board, to)) >= FAR_DISTANCE,
  };
  return LINK_KINDS.filter((kind) => isOfKind[kind]);
}

function isOffBoard({ width, height, holes }: LinkBoard, { x, y }: Point): boolean {
  return x < 0 || y < 0 || x >= width || y >= height || holes.includes(y * width + x);
}
