import {
  groupedBy,
  keyOfPair,
  pointsIn,
  range,
  standingsIn,
  teamPointsIn,
  type Mark,
  type Tournament,
} from "@tilerace/engine";
import type { MissedPair, ContestReport } from "@tilerace/protocol";
import type { Contest } from "./contest.ts";

/** A room's races are scored as rounds are. Whoever has deleted their data keeps their place, with no name. */
export function reportOf({ entrants: records, results, seeds, ...about }: Contest): ContestReport {
  const known = new Map(records.map((record) => [record.entrant, record]));
  const raced = new Set([...seeds, ...results.flatMap(({ runs }) => runs.map((run) => run.entrant))]);
  const numbers = range([...known.keys(), ...raced].reduce((count, entrant) => Math.max(count, entrant + 1), 0));
  const tournament: Tournament = {
    format: about.format === "room" ? "rounds" : about.format,
    rounds: about.rounds,
    entrants: numbers.map((entrant) => ({ team: known.get(entrant)?.team })),
    seeds,
    results,
  };
  const hidden = numbers.filter((entrant) =>
    known.has(entrant) ? known.get(entrant)!.isRemoved : !raced.has(entrant),
  );

  const standings = standingsIn(tournament, hidden);
  const entrants = standings.map(({ entrant, place, points, marks }) => {
    const { name = "", avatar, team } = known.get(entrant) ?? {};
    return { entrant, name, avatar, team, place, points, marks: byRound(marks) };
  });
  return {
    ...about,
    rounds: entrants.reduce((count, { marks }) => Math.max(count, (marks.at(-1)?.round ?? -1) + 1), 0),
    entrants,
    teams: teamPointsIn(tournament, standings),
    missed: merged(results.flatMap(({ missed = [] }) => missed)),
  };
}

/** A match of several races is shown by its last. */
function byRound(marks: Mark[]): Mark[] {
  return [...groupedBy(marks, (mark) => mark.round).values()].map((races) => ({
    ...races.at(-1)!,
    points: pointsIn(races),
  }));
}

function merged(missed: MissedPair[]): MissedPair[] {
  return [...groupedBy(missed, ({ pair }) => keyOfPair(pair)).values()]
    .map((same) => ({
      pair: same[0]!.pair,
      count: same.reduce((sum, each) => sum + each.count, 0),
      entrants: [...new Set(same.flatMap((each) => each.entrants))],
    }))
    .toSorted((a, b) => b.count - a.count);
}
