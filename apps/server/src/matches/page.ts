import {
  bracketOf,
  groupBy,
  rankRuns,
  standingsIn,
  teamPointsIn,
  winnerOf,
  type Contest,
  type EntrantStanding,
  type Result,
  type Run,
} from "@tilerace/engine";
import { MAX_GAME_RACERS, MAX_MATCH_ROWS, type MatchEntrant, type MatchGame, type MatchPage } from "@tilerace/protocol";

export type GameOutcome = Result & { race?: string };

/** What may be shown of a room's contest or a tournament. */
export interface ShownMatch extends Contest, Pick<MatchPage, "title" | "phase"> {
  /** By their numbers. */
  entrants: MatchEntrant[];
  results: GameOutcome[];
  /** The entrants who take no place. */
  hidden: number[];
}

/** Its games have their race's id as their `replay`, whether or not that is still stored. */
export function pageOf(match: ShownMatch): MatchPage {
  const { title, format, rounds: length, phase, entrants, results, hidden } = match;
  // Between two sides, single races read best as a tally of wins.
  const sides = new Set(entrants.map(({ entrant, team }) => (team === undefined ? entrant : `team ${team}`)));
  const isByWins = format === "series" || (format === "room" && sides.size <= 2);
  const scored: Contest = format === "room" && isByWins ? { ...match, format: "series" } : match;
  const standings = standingsIn(scored, hidden);
  const teams = teamPointsIn(scored, standings);
  const games = format === "knockout" ? knockoutGames(match) : gamesInOrder(match, standings, teams[0]?.isWins);
  // A knockout's points count rounds, so a lone final is shown by its games.
  const final = format === "knockout" && match.seeds.length === 2 ? games.at(-1) : undefined;
  const pointsOf = ({ entrant, points }: EntrantStanding): number =>
    final?.racers.find((racer) => racer.entrant === entrant)?.total ?? points;

  return {
    title,
    format,
    length,
    phase,
    isByWins,
    standings: standings
      .slice(0, MAX_MATCH_ROWS)
      .map((each) => ({ ...entrants[each.entrant]!, place: each.place, points: pointsOf(each) })),
    entrantCount: standings.length,
    teams,
    games,
    gameCount: results.length,
  };
}

function gamesInOrder(match: ShownMatch, standings: EntrantStanding[], isByTeamWins = false): MatchGame[] {
  const totals = new Map<Run | undefined, number>();
  for (const { marks } of standings) {
    let total = 0;
    for (const { run, points } of marks) totals.set(run, (total += points));
  }

  const teamWins = new Map<number | undefined, number>();
  const first = match.results.length - MAX_MATCH_ROWS;
  return match.results.flatMap((result, index) => {
    const team = result.winners?.team;
    if (team !== undefined) teamWins.set(team, (teamWins.get(team) ?? 0) + 1);
    const totalOf = (run: Run): number =>
      (isByTeamWins ? teamWins.get(match.entrants[run.entrant]!.team) : totals.get(run)) ?? 0;
    return index < first ? [] : gameOf(match, result, index + 1, totalOf);
  });
}

function knockoutGames(match: ShownMatch): MatchGame[] {
  const stages = bracketOf(match).map((round) => round.length);
  const byRound = match.results.toSorted((a, b) => a.round - b.round);
  const pairs = groupBy(byRound, ({ round, runs }) => `${round} ${Math.min(...runs.map((run) => run.entrant))}`);
  const games = [...pairs.values()].flatMap((pair) => pair.map((_, index) => pair.slice(0, index + 1)));

  return games.slice(-MAX_MATCH_ROWS).map((soFar) => {
    const result = soFar.at(-1)!;
    // A bracket of these two alone settles their ties as the whole one does.
    const seeds = match.seeds.filter((entrant) => result.runs.some((run) => run.entrant === entrant));
    const { sides, wins } = bracketOf({
      ...match,
      seeds,
      results: soFar.map((each) => ({ ...each, round: 0 })),
    })[0]![0]!;
    const totalOf = ({ entrant }: Run): number => wins[sides.indexOf(entrant)]!;
    return { ...gameOf(match, result, soFar.length, totalOf), stage: stages[result.round] };
  });
}

function gameOf(
  { entrants }: ShownMatch,
  result: GameOutcome,
  number: number,
  totalOf: (run: Run) => number,
): MatchGame {
  const { round, race, mode, runs } = result;
  const winners = result.winners?.entrants ?? [winnerOf(result)];
  const racers = rankRuns(runs, mode)
    .slice(0, MAX_GAME_RACERS)
    .map(({ run }) => {
      const isWinner = winners.includes(run.entrant) || undefined;
      return { ...entrants[run.entrant]!, run, isWinner, total: totalOf(run) };
    });
  return { number, round, replay: race, mode, racers, racerCount: runs.length };
}
