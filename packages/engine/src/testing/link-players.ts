import { thinkNow } from "../computation.ts";
import { distance, pointOf } from "../grid.ts";
import type { LinkBoard, LinkMove } from "../link/board.ts";
import { chooseBotMove, difficultyOf } from "../link/bot.ts";
import { kindsOf, type LinkKind } from "../link/coach/kinds.ts";
import { searchesOf, type Search } from "../link/coach/searches.ts";
import { link } from "../link/index.ts";
import { findPath, lengthOf } from "../link/path.ts";
import type { LinkSettings } from "../link/settings.ts";
import type { Millis } from "../puzzle.ts";
import { seeded, type Random } from "../random.ts";
import type { BotSeat } from "../race/bot-player.ts";
import { boardOf, openRace, setUp } from "../race/race.ts";
import { CLASSIC_RULES } from "../race/rules.ts";
import { runBots } from "../story/simulate.ts";

/** What a simulated player knows in one race, besides the board. */
interface Mind {
  random: Random;
  lastMove?: LinkMove;
  /** A lasting factor for each face. */
  faceFactors: number[];
}

/** A bot, with whatever sets it apart from the game's own. */
export interface SimulatedPlayer {
  /** Multiplies the time that it takes to see a pair. */
  slowdown?(board: LinkBoard, move: LinkMove, mind: Mind): number;
  /** Changes the time of a whole move. */
  delay?(time: Millis, random: Random): Millis;
}

function logNormal(spread: number, random: Random): number {
  return Math.exp(spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
}

/** A player whose difficulty is the length of a path, times half, plus this for each turn. The bots' is 1.5. */
function withTurnCost(cost: number): SimulatedPlayer {
  return {
    slowdown(board, move) {
      const path = findPath(board, ...move)!;
      return (lengthOf(path) / 2 + cost * (path.length - 2)) / difficultyOf(board, move);
    },
  };
}

/** Players who differ from the bots, but have no blind spot. */
export const UNLIKE_BOTS: Record<string, SimulatedPlayer> = {
  "difficulty squared": { slowdown: difficultyOf },
  "difficulty ignored": { slowdown: (board, move) => 1 / difficultyOf(board, move) },
  "exponential in difficulty": {
    slowdown: (board, move) => Math.exp(difficultyOf(board, move) / 3) / difficultyOf(board, move),
  },
  "turns cost half": withTurnCost(0.75),
  "turns cost double": withTurnCost(3),
  "noisy times and stalls": {
    slowdown: (_board, _move, { random }) => logNormal(1, random),
    delay: (time, random) => time * logNormal(0.5, random) + (random() < 0.05 ? 15_000 : 0),
  },
  "some faces hard to see": { slowdown: (board, [cell], mind) => mind.faceFactors[board.faces[board.tiles[cell]!]!]! },
  "looks near the last link": {
    slowdown: (board, move, { lastMove }) =>
      lastMove ? 1 + Math.min(...move.map((cell) => distance(pointOf(board, cell), pointOf(board, lastMove[1])))) : 1,
  },
  "quick round the edge": withBlindSpot("edge", 1 / 3),
};

/** The same player, but taking so many times as long to see a pair of this kind. */
export function withBlindSpot(kind: LinkKind, factor: number, player: SimulatedPlayer = {}): SimulatedPlayer {
  return {
    ...player,
    slowdown: (board, move, mind) =>
      (player.slowdown?.(board, move, mind) ?? 1) * (kindsOf(board, move).includes(kind) ? factor : 1),
  };
}

/** Plays a race alone, and reads its log as the coach does. */
export function simulateSearches(
  player: SimulatedPlayer,
  skill: number,
  seed: string,
  settings: Partial<LinkSettings> = {},
): Search[] {
  const random = seeded(`player ${seed}`);
  const setup = setUp("link", CLASSIC_RULES, [{ team: 0, startsAt: 0 }], link.deal(settings, seed));
  const mind: Mind = { random, faceFactors: Array.from({ length: 61 }, () => logNormal(1, random)) };
  const difficulty = (board: LinkBoard, move: LinkMove): number =>
    difficultyOf(board, move) * (player.slowdown?.(board, move, mind) ?? 1);

  function* play(bot: BotSeat): Generator<Millis, void> {
    for (;;) {
      const board = boardOf(bot.race(), bot.seat) as LinkBoard;
      const choice = chooseBotMove(board, skill, random, difficulty);
      if (!choice) return;
      yield player.delay?.(choice.after, random) ?? choice.after;
      bot.act({ type: "move", tiles: link.tilesOf(board, choice.move) });
      mind.lastMove = choice.move;
    }
  }
  return thinkNow(searchesOf(setup, thinkNow(runBots(openRace(setup), play)), 0));
}
