import { roundsPlayed, standingsIn, winsIn } from "@tilerace/engine";
import type { Stakes } from "@tilerace/protocol";
import type { Member, Room } from "./state.ts";

/** The score before the race that has just been entered in the room's contest. */
export function stakesIn({ contest, stakes }: Room, racers: Member[]): Stakes | undefined {
  if (!contest) return stakes;
  const { format, rounds, isByTeams, entrants } = contest;
  const round = roundsPlayed(contest);
  if (format === "room") return { format, round, score: racers.map(({ wins }) => wins) };

  const points = new Map(standingsIn(contest).map((each) => [entrants[each.entrant]!.member, each.points]));
  const { byTeam } = winsIn(contest);
  const score = racers.map(({ id, team }) => (isByTeams ? byTeam.get(team) : points.get(id)) ?? 0);
  return { format, round, score, ...(format === "series" ? { needed: rounds } : { rounds }) };
}
