import { PUZZLES } from "../games.ts";
import type { Millis } from "../puzzle.ts";
import { MODES } from "../race/modes.ts";
import { isDone } from "../race/race.ts";
import { outlooksIn, type Frame } from "./forecast.ts";
import { kindOf, WEIGHTS } from "./weights.ts";

/** A racer who should finish in this time has an interest of a half. The power sets how fast it falls after that. */
const FINISH_HORIZON: Millis = 6000;
const FINISH_POWER = 3;
const LEADER_INTEREST = 0.32;
/** For a racer who is level with the leader. It falls by a factor of e for each so many pairs or steps behind. */
const CHALLENGER_INTEREST = 0.15;
const CHALLENGER_REACH = 6;
/** Low enough that anybody who is still playing is worth a cut. */
const DONE_INTEREST = -0.16;

/** How much each seat is worth showing: roughly, the lead changes and finishes to expect of it in the next few seconds. */
export function interestIn(frame: Frame, leader: number | undefined): number[] {
  const { setup, at, marks } = frame;
  const outlooks = outlooksIn(frame, WEIGHTS[kindOf(setup)]);
  const byScore = MODES[setup.rules.mode].decider === "score";
  const behind = marks.map(({ racer, left }) =>
    isDone(racer) ? Infinity : byScore ? -racer.score / PUZZLES[setup.game].pointsPerMove : left,
  );
  const front = Math.min(...behind);

  return marks.map(({ racer, movedAt }, seat) => {
    if (isDone(racer)) return DONE_INTEREST;
    const { wait, gap, effort } = outlooks[seat]!;
    const needed = wait + Math.max(0, gap * effort - Math.min(Math.max(0, at - movedAt), gap) / 2);
    const finishing = 1 / (1 + (needed / FINISH_HORIZON) ** FINISH_POWER);
    if (frame.firstFinishAt !== undefined) return finishing;
    if (seat === leader) return finishing + LEADER_INTEREST;
    return finishing + CHALLENGER_INTEREST * Math.exp((front - behind[seat]!) / CHALLENGER_REACH);
  });
}
