import type { TournamentView } from "@tilerace/protocol";
import type { Requester } from "../auth/requester.ts";
import type { ContestRecord } from "../contests/contest.ts";
import type { Services } from "../http/services.ts";
import type { Person } from "../person.ts";
import { shortNameOf } from "../players/short-name.ts";

// In a room or a tournament that has no class, a pupil has a generated name. If their own teacher is in charge, she is
// told who they are. The name is looked up for each reply and never stored, so it cannot reach anyone else.

/** Gives a function that names the requester's own pupils, and nobody else. It names nobody while the database is down. */
export async function ownPupilsAmong(
  { store, unlessSlow }: Services,
  { person: teacher, isTeacher }: Requester,
  people: { person?: Person }[],
): Promise<(person: Person | undefined) => string | undefined> {
  const players = people.flatMap(({ person }) => person?.id ?? []);
  const names = isTeacher ? await unlessSlow(store.pupils.namesOfOwnPupils(teacher!.id!, players)) : undefined;
  return (person) => names?.get(person?.id ?? "");
}

/** A report, for someone who may read it. */
export async function withOwnPupils(
  services: Services,
  reader: Requester,
  record: ContestRecord,
): Promise<ContestRecord> {
  if (record.class) return record;
  const nameOf = await ownPupilsAmong(services, reader, record.entrants);
  const entrants = record.entrants.map((entrant) => {
    const name = nameOf(entrant.person);
    return name ? { ...entrant, name, ownName: undefined } : entrant;
  });
  return { ...record, entrants };
}

/** A live event's names may be on the projector, so there the pupil's is given as the name that they typed. */
export async function withOwnPupilsInView(
  services: Services,
  viewer: Requester,
  view: TournamentView,
  readEntrants: () => Promise<ContestRecord["entrants"]>,
): Promise<TournamentView> {
  if (!viewer.isTeacher || !view.role || view.class || view.standings.length === 0) return view;
  const entrants = await readEntrants();
  const nameOf = await ownPupilsAmong(services, viewer, entrants);
  const names = new Map(entrants.map(({ entrant, person }) => [entrant, nameOf(person)]));
  const standings = view.standings.map((standing) => {
    const name = names.get(standing.entrant);
    if (!name) return standing;
    if (view.format === "challenge") return { ...standing, name, typedName: undefined };
    return { ...standing, typedName: asTypedName(name, standing.name) };
  });
  return { ...view, standings };
}

/** It is cut to fit a racer, as the teacher may give it to them with one press. Undefined once she has. */
export function asTypedName(registerName: string, shownName: string): string | undefined {
  const name = shortNameOf(registerName);
  return name === shownName ? undefined : name;
}
