import { standingsOf, type Millis, type Race, type Standing } from "@tilerace/engine";
import { heatResultOf, type HeatResult } from "../contests/contest.ts";
import { controlRace, renewSeats } from "./controls.ts";
import { addMember, isOutsider, isRemovedFromTournament, seat } from "./members.ts";
import { heatRacersIn } from "./races.ts";
import type { HeatOrders, Room, Step } from "./state.ts";

// A heat is a room that belongs to a tournament. The two may be on different processes, and either may crash, so the
// tournament polls: each call sends its full orders and gets back the heat's status.

export interface HeatStatus {
  /** By seat. */
  connected: boolean[];
  /** Its countdown has begun. */
  hasStarted: boolean;
  /** Once the boards are shown. */
  standings?: Standing[];
  firstFinishAt?: Millis;
  /** No finish with an earlier time can still arrive. */
  settledUntil?: Millis;
  /** Once the race is over. Its entrants are seats. */
  result?: HeatResult;
}

/** Seats the racers before they come, so that one who is late can still race. */
export function reserveHeatSeats(room: Room, orders: HeatOrders): void {
  for (const person of room.reserved!) seat(room, addMember(room, { person, presence: "away", isExpected: true }));
  applyOrders({ room, now: 0, effects: [] }, orders);
  syncEntrants(room);
}

export function applyOrders(step: Step, orders: HeatOrders): void {
  const { room } = step;
  if (room.orders!.isPaused && !orders.isPaused) renewSeats(step);
  // A new tape keeps out whoever has left the class, as they may still hold the old one's id.
  const classMembers = new Set(orders.classMembers);
  if (room.orders!.classMembers?.some((id) => !classMembers.has(id))) room.unlistings = (room.unlistings ?? 0) + 1;
  Object.assign(room, { orders, settings: { ...room.settings, ...orders.settings }, activeAt: step.now });
  if (room.race) room.race.extra = orders.extra;
  controlRace(step, { type: orders.isPaused ? "pause" : "resume" });
  if (orders.isCutShort && room.race) room.race.isCutShort = true;
}

/** Copies the racers' names and sanctions from the orders. Visitors are muted, as a heat has no moderator. */
export function syncEntrants(room: Room): void {
  if (!room.orders) return;
  for (const [index, member] of room.members.entries()) {
    const racer = room.orders.racers[index];
    member.isRemoved ||= racer?.isRemoved ?? isRemovedFromTournament(room, member.person);
    if (!racer && isOutsider(room, member.person)) member.isRemoved = true;
    member.muted = racer?.muted ?? true;
    if (!racer) continue;
    const { name, ownName, avatar } = racer;
    Object.assign(member, { name, ownName, givenName: name, avatar });
  }
}

export function heatStatusOf(room: Room, race: Race | undefined): HeatStatus {
  const racers = heatRacersIn(room);
  const connected = racers.map((racer) => racer.presence === "connected");
  if (!room.race || !race || room.race.signalled < 0) return { connected, hasStarted: room.race !== undefined };

  const status = { connected, hasStarted: true, standings: standingsOf(race), firstFinishAt: race.firstFinishAt };
  if (!room.race.isOver) return status;
  const entrants = [...racers.keys()];
  const absent = entrants.filter((index) => racers[index]!.isExpected);
  const { card, homework } = room.race;
  const result = { ...heatResultOf(race, card.board, { round: 0, entrants }, absent), race: card.id };
  const { answers, isInterrupted } = homework ?? {};
  Object.assign(result.runs[0]!, answers && { answers }, isInterrupted && { outcome: "cut-short" });
  return { ...status, result };
}
