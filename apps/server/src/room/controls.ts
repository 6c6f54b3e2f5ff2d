import type { Millis, Seconds, Timing } from "@tilerace/engine";
import { MAX_TIME_LIMIT_SECONDS, type Dismissal, type MessageRefusal, type RaceControl } from "@tilerace/protocol";
import { takesNoPlace } from "./contest.ts";
import { dismiss } from "./members.ts";
import { memberWith, raceTime, type Room, type RoomRace, type Step } from "./state.ts";

/** Where everyone may finish, a race waits only this long once all its remaining racers are away. */
export const ABSENT_RACER_TIMEOUT: Millis = 30_000;

/** Applies a host's or co-host's command to the current race. */
export function controlRace(step: Step, command: RaceControl): MessageRefusal | undefined {
  const { race } = step.room;
  if (!race || race.isOver) return "no-race";
  switch (command.type) {
    case "pause":
      pause(step, race);
      return undefined;
    case "resume":
      resume(step, race, step.room.policy.countdown);
      return undefined;
    case "add-time":
      return addTime(race, command.seconds);
    case "end":
      if (race.signalled < 0) return "too-early";
      race.isCutShort = true;
      resume(step, race, 0);
      return undefined;
    case "stop":
      stopRace(step);
      return undefined;
  }
}

/** Adds time to a race or a heat. It refuses rather than adding less, because the host is told it was added. */
export function addTime(race: { extra?: Millis }, seconds: Seconds): "too-much-time" | undefined {
  const extra = (race.extra ?? 0) + seconds * 1000;
  if (extra > MAX_TIME_LIMIT_SECONDS * 1000) return "too-much-time";
  race.extra = extra;
  return undefined;
}

/** Pausing reuses outage handling: boards are covered, and moves in flight are played on resuming. */
function pause({ now, effects }: Step, race: RoomRace): void {
  if (race.isPaused || race.isCutShort) return;
  const standsAt = raceTime(race, now);
  if ("zero" in race.clock) effects.push({ type: "hold", since: standsAt });
  Object.assign(race, { isPaused: true, clock: { standsAt, startsAt: now } });
  effects.push({ type: "count-down" }, { type: "flush-soon" });
}

function resume(step: Step, race: RoomRace, countdown: Millis): void {
  if (!race.isPaused) return;
  const { now, effects } = step;
  Object.assign(race, { isPaused: false, clock: { standsAt: raceTime(race, now), startsAt: now + countdown } });
  renewSeats(step);
  effects.push({ type: "count-down" });
}

/** Cancels the current race, with no result. */
export function stopRace(step: Step): void {
  const { room, effects } = step;
  if (!room.race || room.race.isOver) return;
  effects.push({ type: "announce-stop", race: room.race.card.id }, { type: "race-changed" }, { type: "flush-soon" });
  if (room.race.isPaused) renewSeats(step);
  room.race = undefined;
}

export function close(step: Step, reason: Dismissal): void {
  stopRace(step);
  dismissEveryone(step, "closed", reason);
  step.effects.push({ type: "close" });
}

export function dismissEveryone(step: Step, status: Room["status"], reason: Dismissal): void {
  Object.assign(step.room, { status, leftAt: step.now });
  for (const member of step.room.members) dismiss(step, member, reason);
}

/** Restarts the seat timeout of every member who is away. */
export function renewSeats({ room, now }: Step): void {
  for (const member of room.members) if (member.presence === "away") member.awaySince = now;
}

export function removedSeatsOf(room: Room): number[] {
  return room.race!.card.entrants.flatMap(({ member }, seat) =>
    takesNoPlace(memberWith(room, member)!) ? [seat] : [],
  );
}

export function timingOf({ settings, orders, race }: Room): Timing {
  const { setup, extra = 0 } = race!;
  const lastStart = Math.max(...setup.seats.map((seat) => seat.startsAt));
  const limit = settings.timeLimit ? lastStart + settings.timeLimit * 1000 : setup.timeLimit;
  if (settings.everyoneFinishes) return { limit, grace: limit, extra };

  const { grace, firstFinishAt } = orders ?? {};
  return { limit, extra, ...(grace && { grace }), ...(firstFinishAt !== undefined && { firstFinishAt }) };
}

/** The race time at which the race ends regardless of its timing, given the seats that are still racing. */
export function forcedEndOf(room: Room, unfinished: number[], now: Millis): Millis {
  const race = room.race!;
  if (race.isCutShort) return raceTime(race, now);
  if (!room.settings.everyoneFinishes && !room.orders) return Infinity;

  const racers = unfinished.map((seat) => memberWith(room, race.card.entrants[seat]!.member)!);
  const isOnlyAbsentLeft = racers.length < race.seats.length && racers.every((racer) => racer.presence === "away");
  if (!isOnlyAbsentLeft) return Infinity;
  return raceTime(race, now) + Math.max(0, ...racers.map(({ awaySince }) => awaySince + ABSENT_RACER_TIMEOUT - now));
}
