import type { FormatName } from "@tilerace/engine";
import type { TournamentView } from "@tilerace/protocol";
import { reportOf } from "../competition/report.ts";
import { isSamePerson } from "../person.ts";
import type { StoredContest } from "../store/contests.ts";
import type { Look } from "./view.ts";

/** A tournament that has closed is shown from its record. */
export function endedViewOf(record: StoredContest, { person, top }: Look): TournamentView {
  const { id, title, rounds, entrants, teams } = reportOf(record);
  const own = person && record.entrants.find((each) => isSamePerson(each.person, person));
  const standings = entrants.map(({ marks: _marks, ...standing }) => standing);
  const me = entrants.findIndex(({ entrant }) => entrant === own?.entrant);
  return {
    format: record.format as FormatName,
    title,
    phase: "over",
    rounds: record.rounds,
    played: rounds,
    heats: 0,
    isPaused: false,
    entrants: standings.length,
    standings: standings.slice(0, top),
    teams,
    teamCount: teams.length,
    me: standings[me] && { ...standings[me], races: entrants[me]!.marks.length, isNameFixed: true },
    ...(record.owner === person?.id && { id, role: "owner" }),
  };
}
