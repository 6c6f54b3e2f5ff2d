import { range } from "../grid.ts";
import { groupBy, marksByRace, winnerOf, type Format, type Result, type Contest } from "./contest.ts";

/** A further tie goes to the better seed, as does a tie in which nobody played. */
const MAX_TIES_REPLAYED = 1;

export interface Match {
  round: number;
  /** A side is null while the match before it is open, and in a bye. */
  sides: (number | null)[];
  wins: number[];
  isBye: boolean;
  winner?: number;
}

/**
 * A match begins once both sides are known. A win is worth a point, and so is a bye once the next match has a result.
 * An entrant who never came gets no points, however far they advance.
 */
export const knockout: Format = {
  hasSharedRounds: false,
  sharesBoards: false,
  minHeatSize: 2,
  minEntrants: 2,
  drawsOnlyPresent: false,

  nextPairings: (tournament, { busy }) =>
    bracketOf(tournament)
      .flat()
      .filter(
        ({ sides, winner }) => winner === undefined && sides.every((side) => side !== null && !busy.includes(side)),
      )
      .map(({ round, sides }) => ({ round, entrants: sides as number[] })),

  marks(tournament) {
    const marks = marksByRace(tournament, () => 0);
    const noShows = new Set(noShowsIn(tournament));
    for (const { round, winner, isBye } of bracketOf(tournament).flat()) {
      if (winner === undefined) continue;
      const own = marks[winner]!;
      const points = Number(own.length > 0 && !noShows.has(winner));
      if (isBye) own.unshift({ round, place: 1, points });
      else own.findLast((mark) => mark.round === round)!.points = points;
    }
    return marks;
  },

  noShows: noShowsIn,

  eliminated: (tournament) =>
    bracketOf(tournament)
      .flat()
      .flatMap(({ sides, winner }) => (winner === undefined ? [] : sides.filter((side) => side !== winner)))
      .filter((side) => side !== null),

  isOver: (tournament) => bracketOf(tournament).at(-1)?.[0]?.winner !== undefined,
};

/** The matches of each round, from the top. The strongest seeds have the byes, and meet as late as they can. */
export function bracketOf({ seeds, results, rounds: bestOf }: Contest): Match[][] {
  const keyOf = (round: number, sides: (number | null)[]): string => `${round} ${Math.min(...(sides as number[]))}`;
  const sidesIn = ({ runs }: Result): number[] => runs.map((run) => run.entrant);
  const races = groupBy(results, (result) => keyOf(result.round, sidesIn(result)));
  const seedOf = new Map(seeds.map((entrant, seed) => [entrant, seed]));

  function matchOf(round: number, sides: (number | null)[]): Match {
    const [one, other] = sides;
    const open = { round, sides, wins: [0, 0], isBye: false };
    if (one === null || other === null) return round === 0 ? { ...open, isBye: true, winner: one! } : open;

    const wins = winsIn(races.get(keyOf(round, sides)) ?? [], sides, seedOf.get(one!)! < seedOf.get(other!)! ? 0 : 1);
    const won = wins.findIndex((count) => count > bestOf / 2);
    return { ...open, wins, ...(won >= 0 && { winner: sides[won]! }) };
  }

  const bracket: Match[][] = [];
  let sides = seedOrder(seeds.length).map((seed) => seeds[seed] ?? null);
  while (sides.length > 1) {
    const matches = range(sides.length / 2).map((at) => matchOf(bracket.length, sides.slice(2 * at, 2 * at + 2)));
    bracket.push(matches);
    sides = matches.map((match) => match.winner ?? null);
  }
  return bracket;
}

/** The entrants who missed the draw, or who missed a race and never came to one. */
function noShowsIn({ entrants, seeds, results }: Contest): number[] {
  const runs = results.flatMap((result) => result.runs);
  const absent = [...groupBy(runs, (run) => run.entrant)].flatMap(([entrant, own]) => {
    const outcomes = own.map((run) => run.outcome).filter((outcome) => outcome !== "unopposed");
    return outcomes.length > 0 && outcomes.every((outcome) => outcome === "absent") ? [entrant] : [];
  });
  const seeded = new Set(seeds);
  return [...absent, ...range(entrants.length).filter((entrant) => seeded.size > 0 && !seeded.has(entrant))];
}

/** The seeds in the order of the first round's lines: 0 7 3 4 1 6 2 5 for up to eight. */
function seedOrder(count: number): number[] {
  let lines = [0];
  while (lines.length < count) lines = lines.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return lines;
}

function winsIn(races: Result[], sides: (number | null)[], betterSide: number): number[] {
  const wins = [0, 0];
  let ties = 0;
  for (const race of races) {
    const winner = winnerOf(race);
    if (winner !== undefined) wins[sides.indexOf(winner)]!++;
    else if (race.runs.every((run) => run.outcome !== "played") || ++ties > MAX_TIES_REPLAYED) wins[betterSide]!++;
  }
  return wins;
}

/** A tree with more matches than this in a round is too dense to read on a projector. */
const MAX_IN_TREE = 8;

export function isLateRound(round: Match[]): boolean {
  return round.length <= MAX_IN_TREE;
}

/** Whether a round that is too large for a tree is still on. */
export function isEarlyIn(bracket: Match[][]): boolean {
  return bracket.some((round) => !isLateRound(round) && round.some(({ winner }) => winner === undefined));
}
