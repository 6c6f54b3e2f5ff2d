import assert from "node:assert/strict";
import { link, proveDeal, range, type LinkBoard, type LinkSettings } from "@tilerace/engine";
import { median, percentile, timed } from "./figures.ts";
import { usualLinks } from "./usual-links.ts";

const GAMES = 40;
const ROUNDS = 25;
const DEALS = 200;

/** Every position of whole games, from the full board to the last pair. */
function positionsOf(settings: Partial<LinkSettings>): LinkBoard[] {
  return range(GAMES).flatMap((game) => {
    let board = link.deal(settings, `game ${game}`);
    return proveDeal(settings, `game ${game}`).map((move) => {
      const [before, played] = [board, link.play(board, move)];
      assert.ok(played.ok);
      board = played.board;
      return before;
    });
  });
}

function compareListing(width: number, height: number): Record<string, string> {
  const boards = positionsOf({ width, height });
  const grids = boards.map((board) => link.toGrid(board));
  const sorted = (links: number[][]): string[] => links.map(String).toSorted();
  boards.forEach((board, index) => assert.deepEqual(sorted(link.legalMoves(board)), sorted(usualLinks(grids[index]!))));

  // Rounds alternate, so that a busy moment on the machine slows both.
  const rounds = range(ROUNDS).map(() => ({
    masks: timed(() => boards.reduce((count, board) => count + link.legalMoves(board).length, 0)).millis,
    usual: timed(() => grids.reduce((count, grid) => count + usualLinks(grid).length, 0)).millis,
  }));
  const each = (millis: number[]): string => `${((median(millis) * 1000) / boards.length).toFixed(2)} µs`;
  return {
    board: `${width} × ${height}`,
    "bit masks": each(rounds.map((round) => round.masks)),
    usual: each(rounds.map((round) => round.usual)),
    "times as fast": median(rounds.map((round) => round.usual / round.masks)).toFixed(1),
  };
}

function timeDealing(settings: Partial<LinkSettings>): Record<string, string> {
  const millis = range(DEALS).map((seed) => timed(() => link.deal(settings, `deal ${seed}`)).millis);
  return {
    board: `${settings.width} × ${settings.height}`,
    gravity: settings.gravity ?? "none",
    median: `${median(millis).toFixed(2)} ms`,
    p99: `${percentile(millis, 0.99).toFixed(2)} ms`,
  };
}

console.log(`Listing all legal links, per position of ${GAMES} whole games (target: 5 times as fast)`);
console.table([compareListing(12, 7), compareListing(19, 11)]);

console.log(`Dealing, over ${DEALS} seeds (aim: 2 ms at 12 × 7, 50 ms at 30 × 16)`);
console.table([
  timeDealing({ width: 12, height: 7 }),
  timeDealing({ width: 30, height: 16 }),
  timeDealing({ width: 30, height: 16, gravity: "down" }),
]);
