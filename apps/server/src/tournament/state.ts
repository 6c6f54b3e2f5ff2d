import type { FormatName, Hand, Millis, Tournament } from "@tilerace/engine";
import type { Instant, RoomSettings, TournamentPhase } from "@tilerace/protocol";
import type { ClassRoster } from "../classes/queries.ts";
import type { ContestClass, HeatResult } from "../contests/contest.ts";
import { participantOf, type Participant } from "../participants/participant.ts";
import { isNobody, isSamePerson, type Person } from "../person.ts";
import { derivedSecret } from "../secrets.ts";

/** What a tournament is opened with, as plain JSON data that can cross to another process. */
export interface TournamentOptions {
  format: FormatName;
  title: string;
  owner: Person;
  settings: RoomSettings;
  /** On a deck: the pairs of its boards, which take turns. They are copied, so that all who play a board play the same. */
  hands?: Hand[];
  rounds: number;
  /** The duration of an arena or a challenge. */
  length?: Millis;
  /** The number of teams, if the rules have teams. */
  teams: number;
  createdAt: Instant;
  isUnranked?: boolean;
  /** Its hands are its class's weakest pairs. */
  isByNeed?: boolean;
  /** The class that it is for. */
  roster?: ClassRoster;
  /** Homework with this starts at once. */
  deadline?: Instant;
}

/** A tournament, as plain JSON data. Its times are on its own clock, which starts at 0 and stands in an outage. */
export interface TournamentState extends Tournament, Omit<TournamentOptions, "roster" | "deadline"> {
  /** Its id, its seeds and the codes of its rooms are derived from it. */
  secret: string;
  phase: TournamentPhase;
  isClosed: boolean;
  /** The operator has closed it, or its deck or picture is gone, so it cannot be brought back. */
  isTakenDown?: true;
  /** Homework that was closed early, before anyone had begun it. */
  isCalledOff?: true;
  /** How often the co-hosts' link has been replaced. */
  keysSpent: number;
  /** Its pupils are the entrants, and its teachers are in charge. */
  class?: ContestClass;
  /** How often it has been taken off the Watch list, or someone has left its class. */
  unlistings?: number;
  /** Homework that an earlier release began, which gave every board the typed seed. Its pupils must all play the same. */
  repeatsSeed?: true;

  /** The co-hosts are among them. One who has never entered has no name, and counts as having left. */
  entrants: Entrant[];
  results: HeatResult[];
  /** Those that are gathering or racing, and those that wait for the rest of their round. */
  heats: Heat[];
  heatsDrawn: number;

  pausedAt?: Millis;
  /** When no more heats are drawn. A challenge's deadline is a date, which no pause or outage moves. */
  endsAt?: Millis;
  activeAt: Millis;
}

export interface Entrant extends Participant {
  person: Person;
  /** Their rating when they entered, for a knockout's seeding. */
  rating: number;
  hasLeft: boolean;
  freeSince: Millis;
  /** A pupil's name in the register. `name` is as much of it as fits a racer. */
  fullName?: string;
  /** In homework: their own deadline, which counts if it is later than everyone's. */
  deadline?: Instant;
  /** In homework: how many tries they have been given, if more than one. */
  tries?: number;
}

export interface Heat {
  number: number;
  code: string;
  round: number;
  /** In homework: which of its entrant's tries it belongs to, if not the first. */
  try?: number;
  /** By seat. */
  entrants: number[];
  /** Heats with the same number here have the same board. */
  deal: number;
  /** Since when its room has been open to its racers, while it waits for them. */
  gathersSince?: Millis;
  go: boolean;
  extra: Millis;
  isCutShort: boolean;
  firstFinishAt?: Millis;
  result?: HeatResult;
}

/** The inputs to `apply` that are not in the state. */
export interface Moment {
  now: Millis;
  date: Instant;
  /** The entrants whose page has polled recently, or who are in one of the tournament's rooms. */
  present: ReadonlySet<number>;
}

/** A heat is gone from the state, and its room must be told why. */
export interface Release {
  heat: Heat;
  why: "counted" | "no-show" | "closed";
}

/** One input's work in progress. `state` is a copy, down to its entrants and heats, and the rules change it in place. */
export interface Step extends Moment {
  state: TournamentState;
  releases: Release[];
}

export function idOf({ secret }: TournamentState): string {
  return derivedSecret(secret, "id");
}

export function coHostKeyOf({ secret, keysSpent }: TournamentState): string {
  return derivedSecret(secret, `co-host ${keysSpent}`);
}

/** The person's entrant number, or -1. */
export function entrantOf({ entrants }: TournamentState, person: Person | undefined): number {
  return person ? entrants.findIndex((entrant) => isSamePerson(entrant.person, person)) : -1;
}

export function roleOf(
  { owner, entrants, class: group }: TournamentState,
  person: Person | undefined,
): "owner" | "co-host" | undefined {
  if (group) return person?.id !== undefined && group.teachers.includes(person.id) ? "owner" : undefined;
  if (person && isSamePerson(owner, person)) return "owner";
  return person && participantOf(entrants, person)?.coHost ? "co-host" : undefined;
}

export function coHostsOf({ entrants }: TournamentState): Entrant[] {
  return entrants.filter(({ coHost }) => coHost);
}

export function isOpenToRacers({ phase, seeds, settings, class: group }: TournamentState): boolean {
  return !group && phase !== "over" && seeds.length === 0 && !settings.locked && settings.seats === "open";
}

/** A class knows its people by their ids alone. */
export function personWithId(id: string): Person {
  return { id, key: id };
}

/** Someone who is on the list, and has yet to enter. */
export function newEntrant(person: Person): Entrant {
  return { person, name: "", rating: 0, muted: false, hasLeft: true, isRemoved: false, freeSince: 0 };
}

/** The entrants left out of the standings: those removed, those who left before racing, and homework's erased pupils. */
export function hiddenIn({ entrants, results, seeds, format, class: group }: TournamentState): number[] {
  const left = new Set(entrants.flatMap(({ hasLeft }, entrant) => (hasLeft ? [entrant] : [])));
  if (left.size > 0) {
    for (const entrant of seeds) left.delete(entrant);
    for (const { runs } of results) for (const { entrant } of runs) left.delete(entrant);
  }
  const hidesErased = group && format === "challenge";
  return entrants.flatMap(({ isRemoved, person }, entrant) =>
    isRemoved || left.has(entrant) || (hidesErased && isNobody(person)) ? [entrant] : [],
  );
}

/** When no more heats are drawn for this entrant or, with none, for those who have no deadline of their own. */
export function endFor({ endsAt }: TournamentState, entrant?: Entrant): Millis | undefined {
  return endsAt === undefined ? undefined : Math.max(endsAt, entrant?.deadline ?? endsAt);
}

export function timeLeftIn(
  state: TournamentState,
  { now, date }: Omit<Moment, "present">,
  entrant?: Entrant,
): Millis | undefined {
  const { format, pausedAt, length } = state;
  const endsAt = endFor(state, entrant);
  if (endsAt === undefined) return length;
  return Math.max(0, endsAt - (format === "challenge" ? date : (pausedAt ?? now)));
}

/** False once it is over, or goes on only for those with a later deadline. */
export function takesNewcomers(state: TournamentState, moment: Omit<Moment, "present">): boolean {
  return state.phase !== "over" && (state.format !== "challenge" || timeLeftIn(state, moment) !== 0);
}

/** Derives a value once for each state. Hundreds of pages and heats read a state, and it is never changed in place. */
export function cachedByState<Value>(derive: (state: TournamentState) => Value): (state: TournamentState) => Value {
  const cache = new WeakMap<TournamentState, Value>();
  return (state) => cache.get(state) ?? cache.set(state, derive(state)).get(state)!;
}

/** The ids and the keys of everyone whom the state names. */
const peopleIn = cachedByState(({ owner, entrants, class: group }) => {
  const named = [owner, ...entrants.map(({ person }) => person)].flatMap(({ id, key }) => [id ?? key, key]);
  return new Set([...named, ...(group?.teachers ?? []), ...(group?.pupils ?? [])]);
});

export function involvesPerson(state: TournamentState, { id, key }: Person): boolean {
  return peopleIn(state).has(id ?? key) || peopleIn(state).has(key);
}

/** The owner and the co-hosts, but for those who have a heat. A delay does not apply to them. */
export const overseersOf = cachedByState((state): Person[] => {
  const racing = state.heats.flatMap((heat) => heat.entrants.map((entrant) => state.entrants[entrant]!.person));
  const inCharge = state.class?.teachers.map(personWithId) ?? [
    state.owner,
    ...coHostsOf(state).map(({ person }) => person),
  ];
  return inCharge.filter((person) => !racing.some((racer) => isSamePerson(racer, person)));
});
