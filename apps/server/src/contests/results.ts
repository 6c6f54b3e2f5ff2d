import {
  groupBy,
  keyOfPair,
  MODES,
  pointsIn,
  range,
  standingsIn,
  teamPointsIn,
  type Contest,
  type Mark,
  type Result,
} from "@tilerace/engine";
import type { MissedPair, ContestResults } from "@tilerace/protocol";
import type { ContestRecord } from "./contest.ts";

/** Whoever has deleted their data keeps their place, with no name. */
export function resultsOf(record: ContestRecord): ContestResults {
  const { id, code, format, title, game, createdAt, isOver, rounds: length, seeds, results } = record;
  const known = new Map(record.entrants.map((each) => [each.entrant, each]));
  const raced = new Set([...seeds, ...results.flatMap(({ runs }) => runs.map((run) => run.entrant))]);
  const numbers = range([...known.keys(), ...raced].reduce((count, entrant) => Math.max(count, entrant + 1), 0));
  const teams = numbers.map((entrant) => ({ team: known.get(entrant)?.team }));
  const contest: Contest = { format, rounds: length, entrants: teams, seeds, results: results.map(withDecider) };
  const hidden = numbers.filter((entrant) =>
    known.has(entrant) ? known.get(entrant)!.isRemoved : !raced.has(entrant),
  );

  const standings = standingsIn(contest, hidden);
  const entrants = standings.map(({ entrant, place, points, marks }) => {
    const { name = "", ownName: typedName, avatar, team } = known.get(entrant) ?? {};
    const races = marks.filter((mark) => mark.run).length;
    return { entrant, name, typedName, avatar, team, place, points, races, marks: byRound(marks) };
  });
  const played = entrants.reduce((count, { marks }) => Math.max(count, (marks.at(-1)?.round ?? -1) + 1), 0);
  return {
    id,
    code,
    format,
    title,
    game,
    createdAt,
    isOver,
    length,
    played,
    // Without the boards that nobody has reached, everyone would look finished.
    rounds: format === "challenge" ? length : played,
    entrants,
    teams: teamPointsIn(contest, standings),
    missed: mergedMisses(results.flatMap(({ missed = [] }) => missed)),
  };
}

function withDecider(result: Result): Result {
  if (MODES[result.mode].decider !== "score") return result;
  return { ...result, runs: result.runs.map((run) => ({ ...run, isByScore: true })) };
}

/** A match of several races is shown by its last. */
function byRound(marks: Mark[]): Mark[] {
  return [...groupBy(marks, (mark) => mark.round).values()].map((races) => ({
    ...races.at(-1)!,
    points: pointsIn(races),
  }));
}

function mergedMisses(missed: MissedPair[]): MissedPair[] {
  const byPair = groupBy(missed, ({ pair }) => keyOfPair(pair));
  const merged = [...byPair.values()].map((same) => {
    const all = same.flatMap(({ mixUps = [] }) => mixUps);
    const bySide = groupBy(all, ({ pair, side }) => `${side} ${keyOfPair(pair)}`);
    return { ...sumOf(same), mixUps: mostFrequentFirst([...bySide.values()].map(sumOf)) };
  });
  return mostFrequentFirst(merged);
}

function sumOf<Miss extends { count: number; entrants: number[] }>(same: Miss[]): Miss {
  return {
    ...same[0]!,
    count: same.reduce((sum, each) => sum + each.count, 0),
    entrants: [...new Set(same.flatMap((each) => each.entrants))],
  };
}

function mostFrequentFirst<Miss extends { count: number }>(misses: Miss[]): Miss[] {
  return misses.toSorted((a, b) => b.count - a.count);
}
