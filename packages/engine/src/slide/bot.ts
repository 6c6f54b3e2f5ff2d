import type { BotMove, Millis, Tile } from "../puzzle.ts";
import { randomInt, pick, type Random } from "../random.ts";
import { isHome, isSolvable, isSolved, type SlideBoard } from "./board.ts";
import { timeLimit } from "./progress.ts";
import type { Weights } from "./solver/carry.ts";
import { type Draft, draftOf, step } from "./solver/draft.ts";
import { groupsByRows, solveGroup } from "./solver/lines.ts";
import type { Computation } from "../computation.ts";

/** A person takes a fairly direct route, and gives no thought to the tiles that are pushed aside. */
const HUMAN: Weights = { drift: 0, heuristicWeight: 14 };

/** A value at skill 0 and at skill 1. */
type BySkill = readonly [child: number, expert: number];

/** The time between presses in a burst. */
const PRESS: BySkill = [1330, 140];
/** The time to find the next tile. */
const LOOK: BySkill = [4600, 340];
/** The chance of setting off the wrong way, for each tile or pair. */
const DETOUR_CHANCE: BySkill = [0.6, 0.05];
const MAX_DETOUR = 6;

/** A bot that would take more than this share of the time limit hurries. */
const MAX_SHARE_OF_LIMIT = 0.9;

/** The whole of a solve as a person would do it: row by row, with a look for each tile and then a burst of presses. */
export function* planBotMoves(board: SlideBoard, skill: number, random: Random): Computation<BotMove[]> {
  if (!isSolvable(board)) return [];
  const draft = draftOf(board);
  const plan: BotMove[] = [];

  function burst(start: number): void {
    for (const [index, tile] of takePresses(draft, start).entries()) {
      const usual = at(skill, PRESS) + (index === 0 ? at(skill, LOOK) : 0);
      plan.push({ tiles: [tile], after: usual * (0.5 + random()) });
    }
  }

  for (const group of groupsByRows(draft)) {
    if (group.some((cell) => !isHome(draft, cell)) && random() < at(skill, DETOUR_CHANCE)) {
      const start = draft.gap;
      wander(draft, random);
      burst(start);
    }
    const start = draft.gap;
    yield* solveGroup(draft, group, HUMAN);
    burst(start);
  }
  return fitWithin(MAX_SHARE_OF_LIMIT * timeLimit(board), plan);
}

/** Each gain in skill makes the same proportional difference. */
function at(skill: number, [child, expert]: BySkill): number {
  return child * (expert / child) ** skill;
}

function wander(draft: Draft, random: Random): void {
  let cameFrom: number | undefined;
  for (let left = 1 + randomInt(MAX_DETOUR, random); left > 0 && !isSolved(draft); left--) {
    const ways = draft.neighbours[draft.gap]!.filter((cell) => !draft.settled[cell] && cell !== cameFrom);
    if (ways.length === 0) return;
    cameFrom = draft.gap;
    step(draft, pick(ways, random));
  }
}

/** Empties the draft's steps. Those in a straight line become one press, on the furthest tile. */
function takePresses(draft: Draft, start: number): Tile[] {
  const steps = draft.steps.splice(0);
  const gaps = [start, ...steps.map(({ from }) => from)];
  return steps.filter(({ from }, index) => gaps[index + 2] !== 2 * from - gaps[index]!).map(({ tile }) => tile);
}

function fitWithin(limit: Millis, plan: readonly BotMove[]): BotMove[] {
  const total = plan.reduce((sum, { after }) => sum + after, 0);
  const hurry = Math.min(1, limit / total);
  return plan.map(({ tiles, after }) => ({ tiles, after: Math.floor(after * hurry) }));
}
