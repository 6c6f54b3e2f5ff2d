import type { LinkBoard, LinkMove } from "./board.ts";
import { findPath, lengthOf } from "./path.ts";
import { tilesLeft } from "./play.ts";
import { openLinks } from "./masks.ts";
import { isFaceDown } from "./specials.ts";
import type { Millis } from "../puzzle.ts";
import type { Random } from "../random.ts";

/** The usual time for a link on the classic board. */
const CHILD_PACE: Millis = 6500;
const EXPERT_PACE: Millis = 950;
/** The share of that time spent pressing the two tiles, however easy they are to find. */
const PRESS_SHARE = 0.4;
const USUAL_LOOK = 0.9;
const MAX_LOOK = 2;
/** A face-down tile is as hard to spot as three more turns. Turning tiles over to find it adds `PEEK_SHARE`. */
const FACE_DOWN_DIFFICULTY = 4.5;
const PEEK_SHARE = 0.3;

function faceDownIn(board: LinkBoard, move: LinkMove): number {
  return move.filter((cell) => isFaceDown(board, cell)).length;
}

/** How hard a pair is to spot: long paths with turns are harder than neighbours. */
export function difficultyOf(board: LinkBoard, move: LinkMove): number {
  const path = findPath(board, ...move)!;
  return lengthOf(path) / 2 + 1.5 * (path.length - 2) + FACE_DOWN_DIFFICULTY * faceDownIn(board, move);
}

export function easiestLink(board: LinkBoard): LinkMove | undefined {
  return leastBy(openLinks(board), (move) => difficultyOf(board, move))?.move;
}

/**
 * Each open pair is spotted after a random time that grows with its difficulty. The first spotted is played.
 * The coach's tests pass another `difficulty`, to give a bot a blind spot.
 */
export function chooseBotMove(
  board: LinkBoard,
  skill: number,
  random: Random,
  difficulty = difficultyOf,
): { move: LinkMove; after: Millis } | undefined {
  const noticed = leastBy(openLinks(board), (move) => difficulty(board, move) * -Math.log(1 - random()));
  if (!noticed) return undefined;

  const clutter = Math.min(1, Math.sqrt(tilesLeft(board) / 60));
  const look = Math.min(MAX_LOOK, USUAL_LOOK * clutter * Math.sqrt(noticed.cost));
  const pace = CHILD_PACE * (EXPERT_PACE / CHILD_PACE) ** skill;
  const peeks = PEEK_SHARE * faceDownIn(board, noticed.move);
  return { move: noticed.move, after: Math.round(pace * (PRESS_SHARE + look + peeks)) };
}

function leastBy(moves: LinkMove[], costOf: (move: LinkMove) => number): { move: LinkMove; cost: number } | undefined {
  return moves.map((move) => ({ move, cost: costOf(move) })).toSorted((a, b) => a.cost - b.cost)[0];
}
