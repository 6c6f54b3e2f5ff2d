import { marksByRace, type Contest, type Scoring } from "./contest.ts";

/** Races in one room, until a racer or a team has enough wins. A team's wins stay with it, whoever joins or leaves it. */
export const series: Scoring = {
  marks: (contest) =>
    marksByRace(contest, ({ entrant }, _place, { winners }) => Number(winners?.entrants.includes(entrant) ?? false)),

  teamWins: (contest) => winsIn(contest).byTeam,

  isOver(contest) {
    const { byEntrant, byTeam } = winsIn(contest);
    return [...byEntrant.values(), ...byTeam.values()].some((wins) => wins >= contest.rounds);
  },
};

/** Each race that was won counts once: for its team, or else for its winner. */
export function winsIn({ results }: Contest): { byEntrant: Map<number, number>; byTeam: Map<number, number> } {
  const [byEntrant, byTeam] = [new Map<number, number>(), new Map<number, number>()];
  for (const { winners } of results) {
    if (!winners || (winners.team === undefined && winners.entrants.length === 0)) continue;
    const [wins, side] = winners.team === undefined ? [byEntrant, winners.entrants[0]!] : [byTeam, winners.team];
    wins.set(side, (wins.get(side) ?? 0) + 1);
  }
  return { byEntrant, byTeam };
}
