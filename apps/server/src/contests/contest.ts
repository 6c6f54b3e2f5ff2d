import {
  confusionsIn,
  MODES,
  standingsOf,
  type BoardSettings,
  type Race,
  type Result,
  type Run,
} from "@tilerace/engine";
import type { MissedPair, ContestSummary, HomeworkMark, Instant, TournamentPhase } from "@tilerace/protocol";
import { isNobody, type Person } from "../person.ts";
import type { RaceRecord } from "../records/record.ts";

/** A tournament, or a room's contest: all that its report is made from. */
export interface ContestRecord extends Omit<ContestSummary, "entrants"> {
  rounds: number;
  seeds: number[];
  isOver: boolean;
  entrants: EntrantRecord[];
  results: HeatResult[];
  class?: ContestClass;
  isUnranked?: boolean;
  /** Homework's deadline for everyone. */
  deadline?: Instant;
}

/** The class that a tournament was set for, as it is now. Its teachers and pupils are players' ids. */
export interface ContestClass {
  id: string;
  name: string;
  teachers: string[];
  pupils: string[];
}

export type StoredContest = ContestRecord & { owner: string };

export interface EntrantRecord {
  entrant: number;
  /** A bot has none, nor has someone who has deleted their data. */
  person?: Person;
  name: string;
  /** The name that they typed, where they are shown by another. */
  ownName?: string;
  avatar?: number;
  team?: number;
  coHost?: boolean;
  /** They take no place. */
  isRemoved?: boolean;
  /** In homework: their own deadline, which counts if it is later than everyone's. */
  deadline?: Instant;
  tries?: number;
}

export interface HeatResult extends Result {
  /** The id of the deck that it was raced on. `missed` goes when that is erased. */
  deck?: string;
  missed?: MissedPair[];
  /** In a tournament: its race's id. A walkover has none. */
  race?: string;
  /** In a tournament with a delay: when its audience will have seen it. */
  delayedUntil?: Instant;
  /** The tournament was on Watch, so strangers may have its replay. */
  isListed?: true;
}

/** The entrants of a contest who have changed. It is ignored until the contest has been written. */
export type EntrantsUpdate = Pick<ContestRecord, "id" | "entrants"> & { owner?: undefined };

/** What is new about a contest: the entrants who have changed, and its results from the index `from` on. */
export interface ContestUpdate extends Omit<ContestRecord, "code" | "createdAt" | "class"> {
  owner: Person;
  from: number;
  assignment?: AssignmentUpdate;
  /** A race's racers, as it knew them. Each is written only if the contest does not have them yet. */
  racers?: EntrantRecord[];
  /** Of a tournament that is over: what brings it back, as JSON, and the deck whose words are in that. */
  archive?: { deck?: string; state: string };
  /** Of a tournament that the operator has closed, whose archive must go. */
  isTakenDown?: true;
}

/** What a class's pages list of its tournament. */
export interface AssignmentUpdate {
  class: string;
  deck?: string;
  phase: TournamentPhase;
  /** Those that have changed. A pupil with no `mark` has not been set this homework. */
  marks: { player: string; mark?: HomeworkMark }[];
}

/** What a race adds to the report of its room's contest. Its own result is the last of `results`. */
export interface ContestRace extends Pick<
  ContestUpdate,
  "id" | "owner" | "format" | "rounds" | "isOver" | "from" | "results"
> {
  /** By seat. */
  entrants: number[];
}

export function entrantRecordOf(
  { person, name, ownName, avatar, team, coHost, isRemoved, deadline, tries }: Omit<EntrantRecord, "entrant">,
  entrant: number,
): EntrantRecord {
  const living = person && !isNobody(person) ? person : undefined;
  return { entrant, person: living, name, ownName, avatar, team, coHost, isRemoved, deadline, tries };
}

/** How a race went, for the entrants in its seats. The `absent` seats never came. */
export function resultOf(race: Race, round: number, entrants: number[], absent: number[] = []): Result {
  const { mode } = race.setup.rules;
  const isBySteps = MODES[mode].decider === "steps";
  const runs = standingsOf(race).map(({ seat, time, progress, score, gaveUp }): Run => {
    const effort = gaveUp ? "gave-up" : race.racers[seat]!.steps > 0 ? "played" : "idle";
    const outcome = absent.includes(seat) ? "absent" : effort;
    return { entrant: entrants[seat]!, outcome, time, progress, score, ...(isBySteps && { isBySteps }) };
  });
  return { round, mode, runs };
}

/** The same, with the pairs that were missed. */
export function heatResultOf(
  race: Race,
  board: BoardSettings,
  { round, entrants }: { round: number; entrants: number[] },
  absent: number[] = [],
): HeatResult {
  return { ...resultOf(race, round, entrants, absent), ...missedIn(race, board, entrants) };
}

/** A heat's room knows its racers by seat. Gives its result in the tournament's numbers. */
export function renumbered(
  { mode, runs, deck, missed, race }: HeatResult,
  round: number,
  entrants: number[],
): HeatResult {
  const inSeats = (seats: number[]): number[] => seats.map((seat) => entrants[seat]!);
  const pairs = missed?.map((each) => ({
    ...each,
    entrants: inSeats(each.entrants),
    mixUps: each.mixUps?.map((mixUp) => ({ ...mixUp, entrants: inSeats(mixUp.entrants) })),
  }));
  return {
    round,
    mode,
    runs: runs.map((run) => ({ ...run, entrant: entrants[run.entrant]! })),
    ...(race && { race }),
    ...(deck && { deck }),
    ...(pairs && { missed: pairs }),
  };
}

/** What a race in a room adds to its maker's report. */
export function updateFor({ contest, race, seats, settings }: RaceRecord): ContestUpdate | undefined {
  if (!contest) return undefined;
  const { entrants, results, ...about } = contest;
  const { game, rules } = race.setup;
  const racers = seats.map(({ person, name }, seat) => {
    const team = rules.teams ? race.setup.seats[seat]!.team : undefined;
    return entrantRecordOf({ person, name, team }, entrants[seat]!);
  });
  return {
    ...about,
    title: settings.deckName ?? "",
    game,
    seeds: [],
    entrants: [],
    racers,
    results: results.with(-1, { ...results.at(-1)!, ...missedIn(race, settings, entrants) }),
  };
}

function missedIn(race: Race, board: BoardSettings, entrants: number[]): Pick<HeatResult, "deck" | "missed"> {
  const { deck, hand } = board;
  if (!hand) return {};
  const missed = confusionsIn(race, hand, [...entrants.keys()]).map((confusion): MissedPair => {
    const mixUps = confusion.mixUps.map(({ side, of: pair, count, seats }) => ({
      pair,
      side: side === pair.a ? ("a" as const) : ("b" as const),
      count,
      entrants: seats.map((seat) => entrants[seat]!),
    }));
    const { pair, count } = confusion;
    return { pair, count, entrants: [...new Set(mixUps.flatMap((mixUp) => mixUp.entrants))], mixUps };
  });
  return { deck, ...(missed.length > 0 && { missed }) };
}

export function contestClassOf(roster: Omit<ContestClass, "pupils"> & { pupils: { id: string }[] }): ContestClass {
  return { ...roster, pupils: roster.pupils.map(({ id }) => id) };
}

/** A class's tournament is closed to all but its teachers and its pupils. */
export function isOutsider(contest: { class?: ContestClass }, player: string | undefined): boolean {
  if (!contest.class) return false;
  return player === undefined || !(contest.class.teachers.includes(player) || contest.class.pupils.includes(player));
}

/** Its owner and its co-hosts may read a contest's report. A class's teachers all own it, and nobody else does. */
export function roleIn(
  { owner, entrants, class: group }: StoredContest,
  player: string | undefined,
): "owner" | "co-host" | undefined {
  if (player === undefined) return undefined;
  if (group) return group.teachers.includes(player) ? "owner" : undefined;
  if (player === owner) return "owner";
  return entrants.some(({ person, coHost }) => coHost && person?.id === player) ? "co-host" : undefined;
}
