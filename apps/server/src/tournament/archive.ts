import { withDefaults } from "@tilerace/protocol";
import type { ContestUpdate, StoredContest } from "../contests/contest.ts";
import { isNobody, NOBODY } from "../person.ts";
import { readmitPupils } from "./pupils.ts";
import { personWithId, type Entrant, type TournamentState } from "./state.ts";

/**
 * The state that, with its report, can restore a closed tournament, to correct a name or reopen homework. It holds no
 * names: those are in the report, where renames and deletions reach them.
 */
interface Archive extends Omit<TournamentState, "owner" | "title" | "entrants" | "results" | "class"> {
  entrants: (Pick<Entrant, "muted" | "hasLeft" | "isRemoved" | "rating"> & { isNameGiven: boolean })[];
}

/** The archive to store. There is one only between the tournament's end and its closing. */
export function archiveOf(state: TournamentState): ContestUpdate["archive"] {
  if (state.phase !== "over" || state.isClosed) return undefined;
  const { owner: _owner, title: _title, results: _results, class: _class, ...rest } = state;
  const entrants = state.entrants.map(({ muted, hasLeft, isRemoved, rating, givenName }) => {
    return { muted, hasLeft, isRemoved, rating, isNameGiven: givenName !== undefined };
  });
  return { deck: state.settings.board.deck, state: JSON.stringify({ ...rest, entrants } satisfies Archive) };
}

/** Rebuilds a closed tournament. It is still over, and its clock restarts at 0. */
export function restore(
  archived: string,
  { owner, title, entrants: records, results, class: group }: StoredContest,
): TournamentState {
  const archive = JSON.parse(archived) as Archive;
  const byNumber = new Map(records.map((record) => [record.entrant, record]));
  const entrants = archive.entrants.map(({ isNameGiven, ...kept }, number): Entrant => {
    const {
      person = NOBODY,
      name = "",
      ownName,
      avatar,
      team,
      coHost,
      isRemoved,
      deadline,
      tries,
    } = byNumber.get(number) ?? {};
    // The report can have lost an entrant since, who turned out to be another one's second device.
    const removal = isRemoved && isNobody(person) && { isRemoved, hasLeft: true };
    const givenName = isNameGiven && name ? name : undefined;
    const names = { name, ownName, givenName, ...(group && name && { fullName: name }) };
    return { ...kept, ...removal, ...names, person, avatar, team, coHost, deadline, tries, freeSince: 0 };
  });
  const settings = withDefaults(archive.settings);
  const state = {
    ...archive,
    settings,
    owner: personWithId(owner),
    class: group,
    title,
    entrants,
    results,
    activeAt: 0,
  };
  readmitPupils(state);
  return state;
}
