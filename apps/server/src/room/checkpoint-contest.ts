import { range, type Result, type Run } from "@tilerace/engine";
import { TEAM_COUNT, teamSide, type PartyView, type SeriesView } from "@tilerace/protocol";
import { resultOf } from "../contests/contest.ts";
import type { RaceRecord } from "../records/record.ts";
import type { Person } from "../person.ts";
import { newContest, type RoomContest } from "./contest.ts";
import { KINDS, memberWith, type Party, type Room } from "./state.ts";

/** A room before checkpoint version 3. It kept the totals of its series and its Party, and one report of all its races. */
export interface RoomWithTotals extends Omit<Room, "contest" | "party" | "unsaved"> {
  series: SeriesView;
  party?: Party & PartyView;
  occasion?: unknown;
  unsaved: (RaceRecord & { occasion?: { id: string; owner: Person; round: number; entrants: number[] } })[];
}

/** The totals are carried into a contest, which gets a report of its own. The earlier report stays as it is. */
export function withContest({ series, party, occasion: _occasion, unsaved, ...rest }: RoomWithTotals): Room {
  const room: Room = {
    ...rest,
    party: party && { twist: party.twist, secondsLeft: party.secondsLeft, ticksAt: party.ticksAt },
    unsaved: unsaved.map(withContestRace),
  };
  if (!KINDS[room.kind].hasHost) return room;

  const contest = newContest(room, "carried");
  const members = Object.keys(party?.points ?? (contest.format === "series" ? series.wins : {}));
  contest.entrants = members.filter((member) => memberWith(room, member)).map((member) => ({ member }));
  if (party) contest.results = partyResults(contest, party);
  else if (contest.format === "series") contest.results = seriesResults(contest, series);
  return { ...room, contest };
}

/** The latest race's points are known, and the sum of those before it. */
function partyResults({ entrants }: RoomContest, { played, points, gained }: PartyView): Result[] {
  const earlier = entrants.map(({ member }, entrant) => carriedRun(entrant, points[member]! - (gained[member] ?? 0)));
  const latest = entrants.flatMap(({ member }, entrant) =>
    member in gained ? [carriedRun(entrant, gained[member]!)] : [],
  );
  const results: Result[] = [
    { round: played - 2, mode: "race", runs: earlier },
    { round: played - 1, mode: "race", runs: latest },
  ];
  return results.filter(({ round }) => round >= 0);
}

/** The order of the wins is not known, so they share the first round. */
function seriesResults({ entrants }: RoomContest, { wins }: SeriesView): Result[] {
  const sides = [
    ...entrants.map(({ member }, entrant) => ({ side: member, winners: { entrants: [entrant] } })),
    ...range(TEAM_COUNT).map((team) => ({ side: teamSide(team), winners: { entrants: [], team } })),
  ];
  return sides.flatMap(({ side, winners }) => {
    const runs = winners.entrants.map((entrant) => carriedRun(entrant, 1));
    return range(wins[side] ?? 0).map((): Result => ({ round: 0, mode: "race", runs, winners }));
  });
}

function carriedRun(entrant: number, score: number): Run {
  return { entrant, outcome: "carried", progress: 0, score };
}

function withContestRace({ occasion, ...record }: RoomWithTotals["unsaved"][number]): RaceRecord {
  if (!occasion) return record;
  const { id, owner, round, entrants } = occasion;
  const results = [resultOf(record.race, round, entrants)];
  const contest = { id, owner, format: "room", rounds: 0, isOver: false, entrants, from: round, results } as const;
  return { ...record, contest };
}
