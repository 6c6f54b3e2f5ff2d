import { marksByPlace } from "./rounds.ts";
import { groupBy, type Contest, type Format, type Mark, type Run } from "./contest.ts";

/** A board that is cut short this often in one try is not dealt again, so that the log stays short. */
const MAX_ATTEMPTS = 10;

/** One entrant's go at one board. */
export interface BoardAttempt {
  round: number;
  /** From 1. */
  try: number;
  run: Run;
}

/** Each entrant plays the same boards alone, one after another, and they are ranked as if they had raced. */
export const challenge: Format = {
  hasSharedRounds: false,
  sharesBoards: true,
  minHeatSize: 1,
  minEntrants: 0,
  drawsOnlyPresent: true,

  nextPairings(contest, { free }) {
    const attempts = free.length > 0 ? attemptsIn(contest) : [];
    return free.flatMap(({ entrant }) => {
      const round = nextBoardOf(attempts[entrant]!, contest.entrants[entrant]!.tries);
      return round < contest.rounds ? [{ round, entrants: [entrant] }] : [];
    });
  },

  marks: marksOf,
  isByPlace: true,
};

/** By entrant, in order. */
export function attemptsIn({ entrants, results }: Contest): BoardAttempt[][] {
  const attempts = entrants.map((): BoardAttempt[] => []);
  for (const { round, try: number = 1, runs } of results)
    for (const run of runs) attempts[run.entrant]!.push({ round, try: number, run });
  return attempts;
}

/** The board that an entrant plays next, from 0. One that was cut short comes again. */
export function nextBoardOf(attempts: BoardAttempt[], tries = 1): number {
  const current = attempts.filter((attempt) => attempt.try === tries);
  const last = current.at(-1);
  if (!last) return 0;
  const mayRepeat = current.filter(({ round }) => round === last.round).length < MAX_ATTEMPTS;
  return last.run.outcome === "cut-short" && mayRepeat ? last.round : last.round + 1;
}

/**
 * For each board that an entrant has seen, their attempts in the try that counts: the latest in which they cleared it,
 * or else the latest. So another try never undoes a board.
 */
export function countedAttemptsOf(attempts: BoardAttempt[]): BoardAttempt[][] {
  return [...groupBy(attempts, ({ round }) => round).values()].map((onBoard) => {
    const counted = onBoard.findLast(({ run }) => run.time !== undefined) ?? onBoard.at(-1)!;
    return onBoard.filter((attempt) => attempt.try === counted.try);
  });
}

/** A ranking counts the first sight of each board, so that nobody gains by closing a tab. */
function marksOf(contest: Contest): Mark[][] {
  const counted = attemptsIn(contest).map(countedAttemptsOf);
  if (contest.isUnranked) {
    return counted.map((boards) =>
      boards.map((attempts) => ({ round: attempts[0]!.round, place: 1, points: 0, run: attempts.at(-1)!.run })),
    );
  }
  const firstSights = new Set(counted.flat().map(([first]) => first!.run));
  const results = contest.results.filter(({ runs }) => runs.some((run) => firstSights.has(run)));
  return marksByPlace({ ...contest, results });
}
