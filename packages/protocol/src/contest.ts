import { partyRounds, type RoomFormatName, type TeamPoints } from "@tilerace/engine";
import type { MemberView, RoomView } from "./room-view.ts";
import type { RoomSettings } from "./settings.ts";

/** The settings that stay fixed for the whole of a room's contest. */
export interface ContestRules {
  format: RoomFormatName;
  /** The number of races in a Party, or the wins needed for a series. It is 0 for single races. */
  rounds: number;
  /** The series is played between teams. */
  isByTeams: boolean;
}

export interface MemberStanding extends Pick<MemberView, "name" | "colour" | "avatar" | "bot"> {
  member: string;
  isBotAccount?: boolean;
  team?: number;
  place: number;
  points: number;
  /** The points from the latest race, if they were in it. */
  gained?: number;
}

/** A room's latest contest. A change of settings leaves it in place until a race begins the next one. */
export interface ContestView extends ContestRules {
  /** An `abandoned` one was ended by a change of settings before it was decided. */
  phase: "running" | "over" | "abandoned";
  /** How many of its races have a result. */
  played: number;
  /** Best first. */
  standings: MemberStanding[];
  teams: TeamPoints[];
  /** The members who raced in it, and have been removed. */
  removed: string[];
}

export function contestRulesOf({ party, series, rules }: RoomSettings): ContestRules {
  if (party) return { format: "party", rounds: partyRounds().length, isByTeams: false };
  return { format: series > 0 ? "series" : "room", rounds: series, isByTeams: series > 0 && rules.teams };
}

/** Whether a race with these settings can be part of the contest. */
export function fitsContest({ format, rounds, isByTeams }: ContestRules, settings: RoomSettings): boolean {
  const wanted = contestRulesOf(settings);
  return wanted.format === format && wanted.rounds === rounds && wanted.isByTeams === isByTeams;
}

/** Whether these settings would end a series or a Party that is under way. */
export function endsContest({ contest }: Pick<RoomView, "contest">, after: RoomSettings): boolean {
  return (
    contest?.phase === "running" && contest.format !== "room" && contest.played > 0 && !fitsContest(contest, after)
  );
}
