import { isDecided, roundsPlayed, standingsIn, teamPointsIn, winsIn } from "@tilerace/engine";
import {
  teamSide,
  type ContestView,
  type MemberStanding,
  type PartyView,
  type RoomView,
  type SeriesView,
} from "@tilerace/protocol";
import { currentContest, membersIn, takesNoPlace, type RoomContest } from "./contest.ts";
import type { Party, Room } from "./state.ts";

/** The room's contest as its pages see it. `series` and `party` say the same, for as long as the settings are its own. */
export function contestViewsOf(room: Room): Pick<RoomView, "contest" | "series" | "party"> {
  const contest = room.contest && contestViewOf(room, room.contest);
  const current = currentContest(room);
  return {
    ...(contest && { contest }),
    series: current ? seriesViewOf(current, contest!) : { wins: {} },
    ...(room.party && { party: partyViewOf(room.party, current && contest) }),
  };
}

function contestViewOf(room: Room, contest: RoomContest): ContestView {
  const { format, rounds, isByTeams, isClosed } = contest;
  const members = membersIn(room, contest);
  const removed = members.flatMap((member, entrant) => (takesNoPlace(member) ? [entrant] : []));
  const standings = standingsIn(contest, removed);
  const played = roundsPlayed(contest);
  return {
    format,
    rounds,
    isByTeams,
    phase: isDecided(contest) ? "over" : isClosed ? "abandoned" : "running",
    played,
    standings: standings.map(({ entrant, place, points, marks }): MemberStanding => {
      const { name, colour, avatar = 0, bot, isBotAccount } = members[entrant]!;
      const gained = marks.findLast(({ round }) => round === played - 1)?.points;
      return {
        ...contest.entrants[entrant]!,
        name,
        colour,
        avatar,
        bot,
        ...(isBotAccount && { isBotAccount }),
        place,
        points,
        gained,
      };
    }),
    teams: teamPointsIn(contest, standings),
    removed: removed.map((entrant) => contest.entrants[entrant]!.member),
  };
}

function seriesViewOf(contest: RoomContest, { format, phase, isByTeams, standings, teams }: ContestView): SeriesView {
  const { byEntrant, byTeam } = winsIn(contest);
  const wins = Object.fromEntries([
    ...[...byEntrant].map(([entrant, count]) => [contest.entrants[entrant]!.member, count] as const),
    ...[...byTeam].map(([team, count]) => [teamSide(team), count] as const),
  ]);
  if (format !== "series" || phase !== "over") return { wins };

  const leaders = isByTeams
    ? teams.map((each) => ({ ...each, side: teamSide(each.team) }))
    : standings.map((each) => ({ ...each, side: each.member }));
  const [champion, ...tied] = leaders.filter(({ place, points }) => place === 1 && points > 0);
  return champion && tied.length === 0 ? { wins, champion: champion.side } : { wins };
}

function partyViewOf({ twist, secondsLeft }: Party, contest: ContestView | undefined): PartyView {
  const { played = 0, standings = [] } = contest ?? {};
  const byMember = (figure: "points" | "gained"): Record<string, number> =>
    Object.fromEntries(standings.flatMap((each) => (each[figure] === undefined ? [] : [[each.member, each[figure]]])));
  return { played, twist, points: byMember("points"), gained: byMember("gained"), secondsLeft };
}
