import { isCell, type Point } from "../grid.ts";
import type { Outcome, MoveResult, Tile } from "../puzzle.ts";
import { refuse } from "../refusal.ts";
import { faceAt, facesMatch, type LinkBoard, type LinkMove } from "./board.ts";
import { reshuffle } from "./deal.ts";
import { findPath } from "./path.ts";
import { openLinks } from "./masks.ts";
import { withoutObstacles, isFaceDown, isIced, isWalledIn, withTiles, thawedBy, withoutPair } from "./specials.ts";

export type LinkEffect =
  | { type: "link"; tiles: [Tile, Tile]; path: Point[] }
  | { type: "thaw"; tiles: Tile[] }
  | { type: "crumble" }
  | { type: "shuffle" };

export function play(board: LinkBoard, move: LinkMove, outcome?: Outcome): MoveResult<LinkBoard, LinkEffect> {
  if (!Array.isArray(move) || move.length !== 2) return refuse("bad-move");
  const [from, to] = move;
  if (!isCell(board, from) || !isCell(board, to) || from === to) return refuse("bad-move");
  if (board.tiles[from] === 0 || board.tiles[to] === 0) return refuse("no-tile");
  if (isIced(board, from) || isIced(board, to)) return refuse("iced");
  if (!facesMatch(board, faceAt(board, from), faceAt(board, to))) {
    return refuse(isAnswer(board, move) ? "wrong-pair" : "different-faces");
  }

  const path = findPath(board, from, to);
  if (!path) return refuse("no-path");

  const effects: LinkEffect[] = [{ type: "link", tiles: [board.tiles[from]!, board.tiles[to]!], path }];
  const thawed = thawedBy(board, move);
  if (thawed.length > 0) effects.push({ type: "thaw", tiles: thawed });

  let next = withoutPair(board, from, to);
  if (isWalledIn(next) && tilesLeft(next) > 0) {
    next = withoutObstacles(next);
    effects.push({ type: "crumble" });
  }
  if (!isDeadEnd(next)) return outcome ? refuse("bad-outcome") : { ok: true, board: next, effects, steps: 1 };

  const rescued = shuffle(next, outcome);
  return rescued.ok ? { ...rescued, effects: [...effects, ...rescued.effects], steps: 1 } : rescued;
}

export function shuffle(board: LinkBoard, recorded?: Outcome): MoveResult<LinkBoard, LinkEffect> {
  const outcome = recorded ?? reshuffle(board);
  let laid = 0;
  const tiles = board.tiles.map((tile) => (tile === 0 ? 0 : outcome[laid++]!));
  const next = withTiles(board, tiles);

  if (recorded && (!holdsSameTiles(board, recorded) || isDeadEnd(next))) return refuse("bad-outcome");
  return { ok: true, board: next, effects: [{ type: "shuffle" }], steps: 0, outcome };
}

export function tilesLeft(board: LinkBoard): number {
  let count = 0;
  for (const tile of board.tiles) if (tile !== 0) count++;
  return count;
}

/** Whether a move on a deck's board answers a question: one tile of each side, the second not face down. */
function isAnswer(board: LinkBoard, [from, to]: LinkMove): boolean {
  const { matches } = board;
  return !!matches && matches[faceAt(board, from)]! * matches[faceAt(board, to)]! < 0 && !isFaceDown(board, to);
}

function isDeadEnd(board: LinkBoard): boolean {
  return openLinks(board, 1).length === 0 && tilesLeft(board) > 1;
}

function holdsSameTiles(board: LinkBoard, outcome: Outcome): boolean {
  const laid = new Set(outcome);
  return outcome.length === tilesLeft(board) && board.tiles.every((tile) => tile === 0 || laid.has(tile));
}
