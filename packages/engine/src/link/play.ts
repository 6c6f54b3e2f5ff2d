import { isCell, type Point } from "../grid.ts";
import type { Outcome, Played, Tile } from "../puzzle.ts";
import { refuse } from "../verdict.ts";
import { faceAt, type LinkBoard, type LinkMove } from "./board.ts";
import { reshuffle } from "./deal.ts";
import { without } from "./gravity.ts";
import { findPath } from "./path.ts";
import { openLinks } from "./sight.ts";

export type LinkEffect = { type: "link"; tiles: [Tile, Tile]; path: Point[] } | { type: "shuffle" };

export function play(board: LinkBoard, move: LinkMove, outcome?: Outcome): Played<LinkBoard, LinkEffect> {
  if (!Array.isArray(move) || move.length !== 2) return refuse("bad-move");
  const [from, to] = move;
  if (!isCell(board, from) || !isCell(board, to) || from === to) return refuse("bad-move");
  if (board.tiles[from] === 0 || board.tiles[to] === 0) return refuse("no-tile");
  if (faceAt(board, from) !== faceAt(board, to)) return refuse("different-faces");

  const path = findPath(board, from, to);
  if (!path) return refuse("no-path");

  const linked: LinkEffect = { type: "link", tiles: [board.tiles[from]!, board.tiles[to]!], path };
  const next = without(board, from, to);
  if (!isDeadEnd(next)) return outcome ? refuse("bad-outcome") : { ok: true, board: next, effects: [linked], steps: 1 };

  const rescued = shuffle(next, outcome);
  return rescued.ok ? { ...rescued, effects: [linked, ...rescued.effects], steps: 1 } : rescued;
}

export function shuffle(board: LinkBoard, recorded?: Outcome): Played<LinkBoard, LinkEffect> {
  const outcome = recorded ?? reshuffle(board);
  let laid = 0;
  const next = { ...board, tiles: board.tiles.map((tile) => (tile === 0 ? 0 : outcome[laid++]!)) };

  if (recorded && (!holdsSameTiles(board, recorded) || isDeadEnd(next))) return refuse("bad-outcome");
  return { ok: true, board: next, effects: [{ type: "shuffle" }], steps: 0, outcome };
}

export function tilesLeft(board: LinkBoard): number {
  let count = 0;
  for (const tile of board.tiles) if (tile !== 0) count++;
  return count;
}

function isDeadEnd(board: LinkBoard): boolean {
  return openLinks(board, 1).length === 0 && tilesLeft(board) > 1;
}

function holdsSameTiles(board: LinkBoard, outcome: Outcome): boolean {
  const laid = new Set(outcome);
  return outcome.length === tilesLeft(board) && board.tiles.every((tile) => tile === 0 || laid.has(tile));
}
