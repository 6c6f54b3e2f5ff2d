import type { ClassRoster } from "../classes/queries.ts";
import { contestClassOf, type ContestClass } from "../contests/contest.ts";
import { distinctNames, racerNames } from "../contests/pupil-names.ts";
import type { PlayerNotification } from "../notifications.ts";
import { NOBODY } from "../person.ts";
import { MAX_LIST_LENGTH, smallestTeam } from "./entrants.ts";
import { hiddenIn, newEntrant, personWithId, type Step, type TournamentState } from "./state.ts";

/** Brings a tournament up to date with its class. Unless it `isOpen`, nobody is added to its list or leaves it. */
export function followRoster(state: TournamentState, roster: ClassRoster, isOpen: boolean): void {
  const { pupils } = roster;
  const registered = new Map<string | undefined, string>(pupils.map(({ id, name }) => [id, name]));
  setClass(state, contestClassOf(roster));

  const { entrants } = state;
  if (isOpen) {
    const listed = new Set(entrants.map(({ person }) => person.id));
    for (const { id } of pupils)
      if (!listed.has(id) && entrants.length < MAX_LIST_LENGTH) entrants.push(newEntrant(personWithId(id)));
    for (const entrant of entrants) entrant.hasLeft = !registered.has(entrant.person.id);
  } else {
    readmitPupils(state);
  }

  const fullNames = distinctNames(entrants.map(({ person, fullName = "" }) => registered.get(person.id) ?? fullName));
  for (const [number, name] of racerNames(fullNames).entries())
    if (name) Object.assign(entrants[number]!, { name, givenName: name, fullName: fullNames[number] });
}

/** A pupil who is still on the list, and is back in the class, can be given more time or another try. */
export function readmitPupils(state: TournamentState): void {
  const [hidden, pupils] = [new Set(hiddenIn(state)), new Set<string | undefined>(state.class?.pupils)];
  for (const [number, entrant] of state.entrants.entries())
    if (pupils.has(entrant.person.id) && !hidden.has(number)) entrant.hasLeft = false;
}

/** An erased player's id must leave the state at once, before the roster is read again. */
export function forgetPlayer(state: TournamentState, { person }: PlayerNotification): void {
  const group = state.class!;
  const without = (ids: string[]): string[] => ids.filter((id) => id !== person.id);
  setClass(state, { ...group, teachers: without(group.teachers), pupils: without(group.pupils) });
  for (const entrant of state.entrants) if (person.id && entrant.person.id === person.id) entrant.fullName = undefined;
}

function setClass(state: TournamentState, group: ContestClass): void {
  const { teachers, pupils } = group;
  const members = new Set([...teachers, ...pupils]);
  const before = [...(state.class?.teachers ?? []), ...(state.class?.pupils ?? [])];
  // A new tape keeps out whoever has left the class, as they may still hold the old one's id.
  if (before.some((id) => !members.has(id))) state.unlistings = (state.unlistings ?? 0) + 1;
  if (!teachers.some((id) => id === state.owner.id)) state.owner = teachers[0] ? personWithId(teachers[0]) : NOBODY;
  state.class = group;
}

/** Gives each pupil a team, or a place in the bracket, when they arrive, so that absentees leave no gaps. */
export function admitArrivals({ state, present }: Step): void {
  if (!state.class) return;
  for (const number of present) {
    const entrant = state.entrants[number]!;
    if (entrant.hasLeft) continue;
    if (state.settings.rules.teams) entrant.team ??= smallestTeam(state);
    if (hasOpenBye(state) && !state.seeds.includes(number)) state.seeds = [...state.seeds, number];
  }
}

/** Whether one more seed would meet someone who has a bye, and has not begun their next match. */
function hasOpenBye({ seeds, heats, results }: TournamentState): boolean {
  const lines = 2 ** Math.ceil(Math.log2(seeds.length));
  const rival = seeds[lines - 1 - seeds.length];
  if (rival === undefined || heats.some(({ entrants }) => entrants.includes(rival))) return false;
  return !results.some(({ runs }) => runs.some(({ entrant }) => entrant === rival));
}
