import { isDeepStrictEqual } from "node:util";
import { isDecided, roundsPlayed, winnersOf, type Contest, type Race, type Result } from "@tilerace/engine";
import { contestRulesOf, fitsContest, type ContestRules } from "@tilerace/protocol";
import { entrantRecordOf, resultOf, type ContestRace, type EntrantRecord } from "../contests/contest.ts";
import { isSamePerson } from "../person.ts";
import { derivedSecret } from "../secrets.ts";
import { KINDS, memberWith, type Member, type Room, type RoomRace, type Step } from "./state.ts";

/** A contest is part of its room's checkpoint, so its size is limited. Past either limit, a new one begins. */
export const MAX_CONTEST_RACES = 100;
const MAX_CONTEST_ENTRANTS = 256;

/** A room's series, Party, or run of single races. It holds no names: those are its members'. */
export interface RoomContest extends Omit<Contest, "format">, ContestRules {
  /** The id of its report. */
  id: string;
  /** A team is the one that they last raced for. */
  entrants: { member: string; team?: number }[];
  /** How many of its results have been sent to its report. It has a report once the room's maker has had a guest in it. */
  reported: number;
  /** The settings have changed, so it gets no more races even if they change back. */
  isClosed: boolean;
}

export function newContest({ secret, settings }: Room, label: string): RoomContest {
  const id = derivedSecret(secret, `contest ${label}`);
  return { ...contestRulesOf(settings), id, entrants: [], seeds: [], results: [], reported: 0, isClosed: false };
}

/** The contest that the room's settings are for. It may be decided already. */
export function currentContest({ contest, settings }: Room): RoomContest | undefined {
  return contest && !contest.isClosed && fitsContest(contest, settings) ? contest : undefined;
}

/** Other settings end a series or a Party. A run of single races ends only when another contest begins. */
export function closeOutdatedContest(room: Room): void {
  const { contest, settings } = room;
  if (contest && contest.format !== "room" && !contest.isClosed && !fitsContest(contest, settings))
    room.contest = { ...contest, isClosed: true };
}

/** The race that has just been drawn goes on with the room's contest, or begins the next. */
export function enterRace(room: Room): void {
  const { hasHost, hasRematches } = KINDS[room.kind];
  if (!hasHost && !(hasRematches && contestRulesOf(room.settings).format !== "room")) return;
  const contest = currentContest(room);
  const isFull = ({ results, entrants }: RoomContest): boolean =>
    results.length >= MAX_CONTEST_RACES || entrants.length >= MAX_CONTEST_ENTRANTS;
  if (!contest || isDecided(contest) || isFull(contest)) room.contest = newContest(room, room.race!.card.id);
}

/** Adds a race that has ended to the contest. Gives what it adds to the contest's report. */
export function countRace(room: Room, { card, seats }: RoomRace, race: Race): ContestRace | undefined {
  // A race of one wins nothing.
  const winningSeats = seats.length > 1 ? winnersOf(race) : [];
  for (const seat of winningSeats) memberWith(room, card.entrants[seat]!.member)!.wins++;

  const { founder: owner, contest: before } = room;
  const hasGuests = owner && seats.some(({ person }) => person && !isSamePerson(person, owner));
  // A teacher who tries a board alone is not ranked with the class.
  if (!before || (before.format === "room" && !hasGuests)) return undefined;

  const teamOf = (seat: number): number | undefined =>
    race.setup.rules.teams ? race.setup.seats[seat]!.team : undefined;
  const entrants = [...before.entrants];
  const numbers = card.entrants.map(({ member }, seat) => {
    const known = entrants.findIndex((entrant) => entrant.member === member);
    const number = known < 0 ? entrants.length : known;
    entrants[number] = { member, team: teamOf(seat) };
    return number;
  });
  const [winner] = winningSeats;
  const winners = {
    entrants: winningSeats.map((seat) => numbers[seat]!),
    team: winner === undefined ? undefined : teamOf(winner),
  };
  const result: Result = { ...resultOf(race, roundsPlayed(before), numbers), winners };

  const results = [...before.results, result];
  const isReported = owner && (hasGuests || before.reported > 0);
  room.contest = { ...before, entrants, results, reported: isReported ? results.length : 0 };
  if (!isReported) return undefined;

  const { id, format, rounds, reported: from } = before;
  const isOver = isDecided(room.contest);
  return { id, owner, format, rounds, isOver, entrants: numbers, from, results: results.slice(from) };
}

export function isInContest({ contest }: Room, member: string): boolean {
  return contest?.entrants.some((entrant) => entrant.member === member) ?? false;
}

/** The contest's entrants as members, by their numbers. */
export function membersIn(room: Room, { entrants }: RoomContest): Member[] {
  const members = new Map(room.members.map((member) => [member.id, member]));
  return entrants.map(({ member }) => members.get(member)!);
}

/** A bot that is removed has only left, and keeps its place. */
export function takesNoPlace({ person, isRemoved }: Member): boolean {
  return isRemoved && person !== undefined;
}

/** Sends the report its entrants who have changed since `before`, or all of them. */
export function reportEntrants({ room, effects }: Step, before?: Room): void {
  const { contest } = room;
  if (!contest?.reported) return;
  const isKnown = before?.contest?.id === contest.id && before.contest.reported > 0;
  const known = isKnown ? entrantRecordsIn(before) : [];
  const entrants = entrantRecordsIn(room).filter((record, entrant) => !isDeepStrictEqual(record, known[entrant]));
  if (entrants.length > 0)
    effects.push({ type: "write", write: { type: "contest", update: { id: contest.id, entrants } } });
}

function entrantRecordsIn(room: Room): EntrantRecord[] {
  const contest = room.contest!;
  return membersIn(room, contest).map((member, entrant) =>
    entrantRecordOf({ ...member, team: contest.entrants[entrant]!.team, isRemoved: takesNoPlace(member) }, entrant),
  );
}
