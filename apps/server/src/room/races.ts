import {
  answersIn,
  conflictInSeats,
  isDone,
  setUp,
  tallyOf,
  type Millis,
  type Race,
  type RaceEvent,
} from "@tilerace/engine";
import {
  COUNTDOWN,
  MAX_OFFLINE_PLAY,
  seatsFor,
  type Entrant,
  type MessageRefusal,
  type Saved,
} from "@tilerace/protocol";
import type { RaceRecord, SeatRecord } from "../records/record.ts";
import { dealFor } from "../race/deal.ts";
import type { Drops } from "../race/drop-detector.ts";
import { derivedSecret } from "../secrets.ts";
import { countRace, enterRace } from "./contest.ts";
import { takeHand } from "./decks.ts";
import { matchRaceOf, openMatch } from "./match.ts";
import { beginBreak, endBreak } from "./party.ts";
import { stakesIn } from "./stakes.ts";
import {
  isRated,
  isTrusted,
  KINDS,
  memberWith,
  phaseOf,
  racersIn,
  raceTime,
  seatOf,
  tournamentIdOf,
  type Member,
  type Room,
  type RoomRace,
  type Step,
} from "./state.ts";

/** The racers of the next race, or undefined if it is not ready to start. */
export function nextRacers(room: Room): Member[] | undefined {
  const racers = racersIn(room);
  const present = racers.filter((racer) => racer.presence === "connected");
  const people = present.filter((racer) => racer.person);
  if (room.orders?.isPaused) return undefined;
  if (KINDS[room.kind].waitsForOrder) return !room.race && room.orders!.go ? heatRacersIn(room) : undefined;
  if (!KINDS[room.kind].hasHost) {
    const isWanted = !room.race || room.party?.secondsLeft === 0 || people.every((racer) => racer.ready);
    return isWanted && people.length === room.reserved?.length ? present : undefined;
  }

  // Bots are always ready, and by themselves would race for ever.
  if (room.settings.start !== "ready" || present.length < 2 || people.length === 0) return undefined;
  // A Party under way leaves out nobody who has a seat, not even a phone that is asleep.
  const secondsLeft = room.party?.secondsLeft;
  if (secondsLeft !== 0 && !present.every((racer) => racer.ready)) return undefined;
  return secondsLeft === undefined ? racers.filter((racer) => racer.ready) : racers;
}

/** A tournament's racers are its room's first members. */
export function heatRacersIn(room: Room): Member[] {
  return room.members.slice(0, room.reserved!.length);
}

export function entrantOf({ id, name, colour, avatar, bot, isBotAccount, ghost }: Member): Entrant {
  const labels = { ...(bot && { bot }), ...(isBotAccount && { isBotAccount }), ...(ghost && { ghost }) };
  return { member: id, name, colour, ...(avatar && { avatar }), ...labels };
}

/** Begins the countdown. From here to the end of the race, who races is fixed. */
export function start(step: Step, racers: Member[]): MessageRefusal | undefined {
  const { room, now, effects } = step;
  const { settings } = room;
  if (phaseOf(room) !== "waiting") return "race-in-progress";
  if (racers.length === 0) return "nobody-ready";
  const conflict = conflictInSeats(settings.rules, seatsFor(racers));
  if (conflict) return conflict;

  // Include the restarts: a crash can roll back `secretsDrawn` after its board has been seen.
  const secret = (): string => derivedSecret(room.secret, `${room.restarts} ${room.secretsDrawn++}`);
  const dealt = takeHand(step);
  const { board, ...origin } = room.deal ?? dealFor(dealt, secret);
  const entrants = racers.map(entrantOf);
  const seats = entrants.map(({ name, colour, bot, ghost }, seat): SeatRecord => {
    return { name, colour, bot, ghost, person: racers[seat]!.person, ghostOf: ghost && room.ghost?.player };
  });
  room.race = {
    ...origin,
    card: { id: secret(), board: dealt.board, entrants, ...(isRated(room) && { isRated: true }) },
    setup: setUp(settings.game, settings.rules, seatsFor(racers), board),
    seats,
    isPublic: settings.listed,
    clock: { standsAt: 0, startsAt: now + room.policy.countdown },
    signalled: -1,
    restarts: 0,
    leavers: racers.flatMap((racer, seat) => (racer.presence === "gone" ? [seat] : [])),
    ...(room.orders && { extra: room.orders.extra }),
    isAttended: true,
    isOver: false,
  };

  const formerContest = room.contest?.id;
  enterRace(room);
  const stakes = stakesIn(room, racers);
  if (stakes) room.race.card.stakes = stakes;
  openMatch(step, formerContest);
  endBreak(room);
  // With no host to change it, a seed would deal every rematch the board that both have just seen.
  if (KINDS[room.kind].hasRematches && settings.seed) room.settings = { ...settings, seed: "" };
  for (const racer of racers) racer.ready = racer.bot !== "";
  effects.push({ type: "race-changed" });
  return undefined;
}

/** Cancels a solo racer's countdown if they leave before the board is shown, so they lose no attempt. */
export function callOffCountdown({ room, effects }: Step): void {
  const { race } = room;
  if (!race || race.signalled >= 0 || !KINDS[room.kind].waitsForRacer) return;
  const isHere = ({ member }: { member: string }): boolean => memberWith(room, member)?.presence === "connected";
  if (race.leavers.length === 0 && race.card.entrants.every(isHere)) return;

  room.race = undefined;
  effects.push({ type: "race-changed" });
}

/** When the countdown is over, or when the clock reaches the next seat's start. */
export function nextSignalOf({ race }: Room): Millis {
  if (!race || race.isOver || race.isPaused) return Infinity;
  if ("startsAt" in race.clock) return race.clock.startsAt;
  const later = race.setup.seats.map((seat) => seat.startsAt).filter((startsAt) => startsAt > race.signalled);
  return race.clock.zero + Math.min(...later);
}

/** The clock starts when the boards leave, so a late timer costs the racers nothing. */
export function signalStart(step: Step): void {
  const { room, now, effects } = step;
  const race = room.race!;
  const wasStanding = "standsAt" in race.clock;
  race.signalled = raceTime(race, now);
  effects.push({ type: "signal" });
  if (!wasStanding) return;

  Object.assign(race, { clock: { zero: now - race.signalled }, outage: undefined });
  // Write at once: a restart that still found the countdown would cancel it, although the board was seen.
  if (KINDS[room.kind].waitsForRacer) effects.push({ type: "flush-soon" });
  for (const seat of race.leavers) dropOut(step, seat);
  const { person, name } = race.seats[0]!;
  if (race.daily && person) {
    const attempt = { ...race.daily, race: race.card.id, game: race.setup.game, person, name };
    effects.push({ type: "write", write: { type: "attempt", attempt } });
  }
}

export function forfeit(step: Step, member: Member): void {
  const { race } = step.room;
  const seat = seatOf(step.room, member.id);
  if (!race || race.isOver || seat === undefined || race.leavers.includes(seat)) return;

  race.leavers = [...race.leavers, seat];
  if ("zero" in race.clock) dropOut(step, seat);
  stopAwaiting(step, race, seat);
}

/** Whoever leaves homework's board has not given up, so it ends as it stands. */
function dropOut({ room, effects }: Step, seat: number): void {
  if (room.kind === "homework") room.race!.isCutShort = true;
  else effects.push({ type: "forfeit", seat });
}

/** After a server outage, stops the race's clock until the `unfinished` seats reconnect. */
export function beginOutage({ room, now, effects }: Step, unfinished: number[]): void {
  const { race, policy } = room;
  if (!race || race.isOver) return;

  const standsAt = raceTime(race, now);
  const awaited = unfinished.filter((seat) => race.seats[seat]!.person && !race.leavers.includes(seat));
  race.clock = { standsAt, startsAt: now + (awaited.length > 0 ? policy.resume : policy.countdown) };
  race.outage = { since: race.outage?.since ?? standsAt, awaited };
  race.restarts++;
  if (awaited.length > 0) race.isAttended = false;
  effects.push({ type: "hold", since: race.outage.since }, { type: "count-down" });
}

/** The seats of the latest race, but for those that a tournament has kept for someone who never came. */
export function arrivedSeatsIn(room: Room): number[] {
  return room.race!.card.entrants.flatMap(({ member }, seat) => (memberWith(room, member)?.isExpected ? [] : [seat]));
}

export function noteDrops({ room }: Step, drops: Drops): void {
  room.race!.drops = drops;
}

/** A racer is back. The race will go on from the last moment at which any board was still uncovered. */
export function handleReturn(step: Step, member: Member, coveredAt: Millis = 0): void {
  const { race } = step.room;
  const seat = seatOf(step.room, member.id);
  if (!race || race.isOver || seat === undefined) return;

  race.isAttended = true;
  if (race.outage && "standsAt" in race.clock) {
    const standsAt = Math.min(coveredAt, race.outage.since + MAX_OFFLINE_PLAY);
    race.clock = { ...race.clock, standsAt: Math.max(standsAt, race.clock.standsAt) };
  }
  stopAwaiting(step, race, seat);
}

/** Once everyone is back, shortens the wait to a full countdown, during which their missed moves arrive. */
function stopAwaiting({ room, now, effects }: Step, race: RoomRace, seat: number): void {
  if (!race.outage?.awaited.includes(seat) || !("startsAt" in race.clock)) return;
  race.outage = { ...race.outage, awaited: race.outage.awaited.filter((each) => each !== seat) };

  const startsAt = now + Math.max(room.policy.countdown, COUNTDOWN);
  if (race.outage.awaited.length > 0 || startsAt >= race.clock.startsAt) return;
  race.clock = { ...race.clock, startsAt };
  effects.push({ type: "count-down" });
}

/** Ends a race that nobody is watching and no racer can return to. */
export function abandon({ room, effects }: Step): void {
  const race = room.race!;
  race.isAttended &&= race.seats.some((seat) => seat.person);
  effects.push({ type: "abandon" });
}

/** Counts the race that has just ended, and sends it to be saved. */
export function finishRace(step: Step, result: Race, log: RaceEvent[]): void {
  const { room, now, effects } = step;
  const race = room.race!;
  race.isOver = true;
  room.activeAt = now;
  effects.push({ type: "announce-result" });
  if (room.kind === "homework") race.homework = reviewHomework(room, result, log);
  const { card, seats, seed, isFreshBoard, daily } = race;
  if (!race.isAttended && seats.every(({ person }, seat) => !person || result.racers[seat]!.gaveUp)) return;

  const contest = countRace(room, race, result);
  beginBreak(step);
  const isPublic = race.isPublic && room.settings.listed;
  const facts = { id: card.id, kind: room.kind, settings: card.board, seed, isFreshBoard, isPublic, daily, seats };
  const tournament = room.orders && tournamentIdOf(room.orders);
  const homework = room.kind === "homework" ? tournament : undefined;
  const [match, delay] = [matchRaceOf(room, contest), delayOf(room)];
  const record: RaceRecord = { ...facts, contest, match, homework, tournament, delay, race: result, log };
  if (room.isRated) record.isRated = true;
  if (room.orders?.isListed) record.isInListedTournament = true;
  if (room.orders?.classMembers) record.isForClass = true;
  room.unsaved = [...room.unsaved, record];
  effects.push({ type: "write", write: { type: "result", record } });
}

function reviewHomework(room: Room, result: Race, log: RaceEvent[]): RoomRace["homework"] {
  const { card, leavers, drops } = room.race!;
  const { hand } = card.board;
  const isAway = leavers.length > 0 || heatRacersIn(room)[0]!.presence !== "connected" || drops?.[0] !== undefined;
  const isInterrupted = isAway && !isDone(result.racers[0]!);
  return { isInterrupted, answers: hand && tallyOf(answersIn(result.setup, log, hand)[0]!) };
}

function delayOf(room: Room): RaceRecord["delay"] {
  if (!room.settings.delay) return undefined;
  const inCharge = room.members.filter((member) => !member.isRemoved && isTrusted(room, member));
  const hosts = [room.founder, ...inCharge.map(({ person }) => person)].filter((person) => person !== undefined);
  return { length: room.settings.delay * 1000, hosts };
}

export function markSaved({ room, effects }: Step, id: string, saved: Saved): void {
  room.unsaved = room.unsaved.filter((record) => record.id !== id);
  if (room.race?.card.id !== id) return;
  room.race.saved = saved;
  effects.push({ type: "announce-saved", race: id, saved });
}

/** A race that is on shows its racers by the names that they have now. */
export function syncNames(room: Room): void {
  const { race } = room;
  if (!race || race.isOver) return;
  const racers = race.card.entrants.map(({ member }) => memberWith(room, member)!);
  const aliasOf = ({ ghost, ownName }: Member): true | undefined =>
    ghost ? room.ghost?.alias : ownName !== undefined || undefined;
  const isCurrent = ({ name, alias }: SeatRecord, seat: number): boolean =>
    name === racers[seat]!.name && alias === aliasOf(racers[seat]!);
  if (race.seats.every(isCurrent)) return;

  race.seats = race.seats.map((each, seat) => ({ ...each, name: racers[seat]!.name, alias: aliasOf(racers[seat]!) }));
  const entrants = race.card.entrants.map((each, seat) => ({ ...each, name: racers[seat]!.name }));
  race.card = { ...race.card, entrants };
}
