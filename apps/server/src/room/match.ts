import type { ContestRace } from "../contests/contest.ts";
import type { MatchRace, MatchRecord } from "../matches/record.ts";
import { isNobody } from "../person.ts";
import type { Room, Step } from "./state.ts";

/** Gives the contest a page as its first race is drawn, so that a link to it works at once. */
export function openMatch({ room, effects }: Step, formerContest: string | undefined): void {
  if (room.contest && room.contest.id !== formerContest)
    effects.push({ type: "write", write: { type: "match", match: matchRecordOf(room) } });
}

/** For the race that has just ended. `counted` is what it added to the contest's report. */
export function matchRaceOf(room: Room, counted: ContestRace | undefined): MatchRace | undefined {
  if (!room.contest) return undefined;
  const { card, isPublic } = room.race!;
  return {
    ...matchRecordOf(room),
    members: card.entrants.map(({ member }) => member),
    isWarmUp: room.contest.format === "room" && !counted,
    mayHaveStrangers: isPublic || room.settings.listed,
  };
}

function matchRecordOf({ contest, founder: owner, settings, race }: Room): MatchRecord {
  const { id, format, rounds } = contest!;
  const title = settings.title && owner && !isNobody(owner) ? { text: settings.title, owner } : undefined;
  return { contest: id, format, rounds, title, isPublic: race!.isPublic && settings.listed };
}
