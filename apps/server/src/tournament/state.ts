import type { FormatName, Hand, Millis, Tournament } from "@tilerace/engine";
import type { Instant, RoomSettings, TournamentPhase } from "@tilerace/protocol";
import type { HeatResult } from "../contests/contest.ts";
import { participantOf, type Participant } from "../participants/participant.ts";
import { isSamePerson, type Person } from "../person.ts";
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
}

/** A tournament, as plain JSON data. Its times are on its own clock, which starts at 0 and stands in an outage. */
export interface TournamentState extends Tournament, TournamentOptions {
  /** Its id, its seeds and the codes of its rooms are derived from it. */
  secret: string;
  phase: TournamentPhase;
  isClosed: boolean;
  /** The operator has closed it, or its deck or picture is gone, so it cannot be brought back. */
  isTakenDown?: true;
  /** How often the co-hosts' link has been replaced. */
  keysSpent: number;
  /** How often it has been taken off the Watch list. */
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
}

export interface Heat {
  number: number;
  code: string;
  round: number;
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
  { owner, entrants }: TournamentState,
  person: Person | undefined,
): "owner" | "co-host" | undefined {
  if (person && isSamePerson(owner, person)) return "owner";
  return person && participantOf(entrants, person)?.coHost ? "co-host" : undefined;
}

export function coHostsOf({ entrants }: TournamentState): Entrant[] {
  return entrants.filter(({ coHost }) => coHost);
}

export function isOpenToRacers({ phase, seeds, settings }: TournamentState): boolean {
  return phase !== "over" && seeds.length === 0 && !settings.locked && settings.seats === "open";
}

/** Someone who is on the list, and has yet to enter. */
export function newEntrant(person: Person): Entrant {
  return { person, name: "", rating: 0, muted: false, hasLeft: true, isRemoved: false, freeSince: 0 };
}

/** The entrants left out of the standings: those removed, and those who left before racing. */
export function hiddenIn({ entrants, results, seeds }: TournamentState): number[] {
  const left = new Set(entrants.flatMap(({ hasLeft }, entrant) => (hasLeft ? [entrant] : [])));
  if (left.size > 0) {
    for (const entrant of seeds) left.delete(entrant);
    for (const { runs } of results) for (const { entrant } of runs) left.delete(entrant);
  }
  return entrants.flatMap(({ isRemoved }, entrant) => (isRemoved || left.has(entrant) ? [entrant] : []));
}

export function timeLeftIn(state: TournamentState, { now, date }: Omit<Moment, "present">): Millis | undefined {
  const { format, endsAt, pausedAt, length } = state;
  if (endsAt === undefined) return length;
  return Math.max(0, endsAt - (format === "challenge" ? date : (pausedAt ?? now)));
}

/** Derives a value once for each state. Hundreds of pages and heats read a state, and it is never changed in place. */
export function cachedByState<Value>(derive: (state: TournamentState) => Value): (state: TournamentState) => Value {
  const cache = new WeakMap<TournamentState, Value>();
  return (state) => cache.get(state) ?? cache.set(state, derive(state)).get(state)!;
}

/** The owner and the co-hosts, but for those who have a heat. A delay does not apply to them. */
export const overseersOf = cachedByState((state): Person[] => {
  const racing = state.heats.flatMap((heat) => heat.entrants.map((entrant) => state.entrants[entrant]!.person));
  const inCharge = [state.owner, ...coHostsOf(state).map(({ person }) => person)];
  return inCharge.filter((person) => !racing.some((racer) => isSamePerson(racer, person)));
});
