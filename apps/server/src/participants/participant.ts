import type { NameRefusal } from "@tilerace/protocol";
import { namesOf, refusalOfName, type Named, type NameRules } from "../names.ts";
import { isSamePerson, type Person } from "../person.ts";

/** A room's member, or a tournament's entrant. */
export interface Participant extends Named {
  /** A bot or a ghost has none. */
  person?: Person;
  avatar?: number;
  team?: number;
  coHost?: boolean;
  /** They have no place and no rights, and cannot come back. */
  isRemoved: boolean;
}

/** Nobody can remove, mute or rename someone of a higher rank. Only those above a guest appoint co-hosts. */
export const RANK = { guest: 0, appointed: 1, owner: 2 } as const;

export type Rank = (typeof RANK)[keyof typeof RANK];

/** A room's or a tournament's participants, with the rules in which the two differ. */
export interface Roster<Each extends Participant> {
  participants: Each[];
  nameRules: NameRules;
  /** How many teams there are to choose from. */
  teams: number;
  rankOf(participant: Each): Rank;
  /** Others see their name, so nobody else can take it. */
  isShown(participant: Each): boolean;
  /** The same seed generates the same name. */
  nameSeedOf(participant: Each): string;
}

export function participantOf<Each extends Participant>(list: Each[], person: Person): Each | undefined {
  return list.find((each) => isSamePerson(each.person, person));
}

/** The names that a participant cannot have. */
export function otherNames<Each extends Participant>(roster: Roster<Each>, participant: Each): string[] {
  return roster.participants.flatMap((other) => (other !== participant && roster.isShown(other) ? [other.name] : []));
}

/** Works out the name that others see, from the one that the participant typed. */
export function updateShownName<Each extends Participant>(
  roster: Roster<Each>,
  participant: Each,
  ownName = participant.ownName ?? participant.name,
): void {
  const [taken, seed] = [otherNames(roster, participant), roster.nameSeedOf(participant)];
  Object.assign(participant, namesOf({ ...participant, ownName }, roster.nameRules, taken, seed));
}

/** For when the rules on names have changed. */
export function updateShownNames<Each extends Participant>(roster: Roster<Each>): void {
  for (const each of roster.participants) if (each.person && each.name) updateShownName(roster, each);
}

/** Why a participant may not change their own name to this. */
export function refusalOfRename<Each extends Participant>(
  roster: Roster<Each>,
  participant: Each,
  name: string,
): NameRefusal | undefined {
  return refusalOfName(participant, name, roster.nameRules, otherNames(roster, participant));
}

export function remove(participant: Participant): void {
  Object.assign(participant, { isRemoved: true, coHost: undefined });
}
