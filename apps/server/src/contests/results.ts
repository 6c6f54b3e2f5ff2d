import {
  attemptsIn,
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
import { homeworkMarksOf } from "./homework-marks.ts";

/** Whoever has deleted their data keeps their place, with no name, except in a class's homework. */
export function resultsOf(record: ContestRecord): ContestResults {
  const { id, code, format, title, game, createdAt } = record;
  const { isOver, rounds: length, seeds, results, isUnranked, deadline } = record;
  const isHomework = format === "challenge";
  const known = new Map(record.entrants.map((each) => [each.entrant, each]));
  const raced = new Set([...seeds, ...results.flatMap(({ runs }) => runs.map((run) => run.entrant))]);
  const numbers = range([...known.keys(), ...raced].reduce((count, entrant) => Math.max(count, entrant + 1), 0));
  const listed = numbers.map((entrant) => known.get(entrant) ?? {});
  const contest: Contest = {
    format,
    rounds: length,
    entrants: listed,
    seeds,
    results: results.map(withDecider),
    isUnranked,
  };
  const hidden = numbers.filter((entrant) => {
    const row = known.get(entrant);
    if (!row) return !raced.has(entrant);
    const isErasedPupil = record.class && !row.person;
    return row.isRemoved || (isErasedPupil && (isHomework || !raced.has(entrant)));
  });
  const [homework, attempts] = isHomework ? [homeworkMarksOf(contest, deadline), attemptsIn(contest)] : [];
  const hasRoll = record.class && !isHomework && (isOver || results.length > 0);

  const standings = standingsIn(contest, hidden);
  const entrants = standings.map(({ entrant, place, points, marks }) => {
    const { name = "", ownName: typedName, avatar, team } = known.get(entrant) ?? {};
    const races = marks.filter((mark) => mark.run).length;
    return {
      entrant,
      name,
      typedName,
      avatar,
      team,
      place,
      points,
      races,
      marks: byRound(marks),
      ...(isHomework && { homework: homework![entrant], attempts: attempts![entrant] }),
      ...(hasRoll && wasAbsent(marks) && { isAbsent: true as const }),
    };
  });
  const played = entrants.reduce((count, { marks }) => Math.max(count, (marks.at(-1)?.round ?? -1) + 1), 0);
  return {
    id,
    code,
    format,
    title,
    game,
    createdAt,
    class: record.class && { id: record.class.id, name: record.class.name },
    isUnranked: isUnranked || undefined,
    deadline,
    isOver,
    length,
    played,
    // Without the boards that nobody has reached, everyone would look finished.
    rounds: isHomework ? length : played,
    entrants,
    teams: teamPointsIn(contest, standings),
    missed: mergedMisses(results.flatMap(({ missed = [] }) => missed)),
  };
}

export function wasAbsent(marks: Mark[]): boolean {
  return marks.every(({ run }) => run?.outcome === "absent");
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
