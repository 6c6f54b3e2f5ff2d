import type { Millis } from "@tilerace/engine";
import type { Entrant, Nameless, Programme, RaceStatus, ServerMessage } from "@tilerace/protocol";
import type { AiredRace } from "../broadcast/frame.ts";
import type { Camera, Source } from "../broadcast/source.ts";
import { matchIdOf } from "../matches/id.ts";
import type { RaceRunner } from "../race/runner.ts";
import { resultOf, timeUntilShown } from "./connections.ts";
import { contestViewsOf } from "./contest-view.ts";
import { isOpenToRacers, isOutsider, memberOf, refusalToJoin } from "./members.ts";
import { entrantOf } from "./races.ts";
import { isInCharge, isTrusted, KINDS, memberWith, phaseOf, racersIn, raceTime, type Room } from "./state.ts";

/** The reasons for which a viewer is turned away as a spectator would be. Any other means that the room is closing. */
const REFUSALS = ["removed", "locked", "unlisted"] as const;

/** What a room's broadcast reads from its runner. */
interface RunningRoom {
  room: Room;
  race: RaceRunner | undefined;
  now(): Millis;
  screens: { hasDelayed: boolean };
}

export function sourceOfRoom(running: RunningRoom): Source {
  return {
    about() {
      const { kind, settings, secret, unlistings = 0, policy, contest, race } = running.room;
      const isOn = phaseOf(running.room) !== "waiting";
      return {
        settings,
        secret,
        unlistings,
        title: settings.title,
        get match() {
          return contest && matchIdOf(contest.id, settings.listed);
        },
        hasFreeSeat: isOpenToRacers(running.room),
        isTournament: false,
        mayChat: policy.chat && KINDS[kind].hasHost,
        racing: isOn ? race!.seats.flatMap(({ person }) => person ?? []) : [],
      };
    },
    mustRecord() {
      const { room } = running;
      // Most rooms with no host are never watched. A tape that starts late is backdated from their latest race.
      const isAtRisk = KINDS[room.kind].hasHost && phaseOf(room) !== "waiting";
      return room.settings.delay > 0 && room.status === "open" && (isAtRisk || running.screens.hasDelayed);
    },
    openCamera: () => openCamera(running),
    standingOf(person) {
      const { room } = running;
      if (isOutsider(room, person)) return { isMember: false, isInCharge: false, isMuted: true, refusal: "class-only" };
      const member = person && memberOf(room, person);
      const refusal = refusalToJoin(room, { person: person ?? { key: "viewer" }, name: "", watch: true });
      return {
        isMember: member !== undefined && !member.isStranger,
        isInCharge: member !== undefined && (isInCharge(room, member) || isTrusted(room, member)),
        isMuted: member?.muted === true,
        refusal: KINDS[room.kind].isPrivate
          ? "private"
          : refusal && (REFUSALS.find((each) => each === refusal) ?? "no-such-room"),
      };
    },
    participantWith: (member) => memberWith(running.room, member),
  };
}

function openCamera(running: RunningRoom): Camera {
  const { race, settings } = running.room;
  // As on a socket, a room that has been listed since does not show its last private race.
  const hidden = race?.isOver && !race.isPublic && settings.listed ? race.card.id : undefined;
  let last: { room: Room; programme: Programme } | undefined;
  /** The latest race, and the room as it last was with that race in it. */
  let seen = { room: running.room, race: running.race };
  /** A race that a rematch has replaced since the last frame. It gets one more, unless its end was in that one. */
  let replaced: AiredRace | undefined;
  let shown: AiredRace | undefined;
  return {
    follow() {
      const isReplaced = seen.race !== running.race && seen.race?.race.ended;
      if (isReplaced) replaced = airedRaceOf({ ...seen, now: () => running.now() });
      seen = { room: running.room, race: running.race };
    },
    shoot() {
      const { room } = running;
      if (last?.room !== room) last = { room, programme: programmeOf(room) };
      const hasNews = replaced && !(replaced.log === shown?.log && replaced.ending?.length === shown.ending?.length);
      shown = hasNews ? replaced : airedRaceOf(running);
      replaced = undefined;
      const races = shown && shown.card.id !== hidden ? [shown] : [];
      return { programme: last.programme, races, scoredAgo: shown?.overFor ?? shown?.status.at ?? Infinity };
    },
  };
}

/** The room's latest race, as it stands. */
export function airedRaceOf(running: Omit<RunningRoom, "screens">): AiredRace | undefined {
  const { room, race: runner } = running;
  const { race } = room;
  if (!race || !runner) return undefined;

  const card = { ...race.card, entrants: race.card.entrants.map(withoutName) };
  const { log } = runner;
  const { until = 0, awaited = [], offline = [] } = runner.finishLine.settled ?? {};
  const shown = { card, setup: race.setup, log, length: log.length };
  const now = running.now();
  if (runner.race.ended) {
    const saved: ServerMessage[] = race.saved ? [{ type: "saved", race: card.id, saved: race.saved }] : [];
    const status: RaceStatus = { phase: "over", at: runner.race.at, ...(race.saved && { isSaved: true }) };
    const result = resultOf(room, runner.race);
    if (result.dropped?.length) status.dropped = result.dropped;
    return {
      ...shown,
      status,
      overFor: Math.max(0, raceTime(race, now) - status.at),
      ending: [result, ...saved],
    };
  }

  const startsIn = timeUntilShown(race, undefined, now);
  const status: RaceStatus = {
    phase: race.isPaused ? "paused" : startsIn === undefined ? "racing" : "countdown",
    at: Math.max(raceTime(race, now), runner.race.at),
    startsIn,
    settled: { until, awaited, offline },
  };
  const haveAllStarted = race.setup.seats.every(({ startsAt }) => startsAt <= race.signalled);
  return haveAllStarted ? { ...shown, status } : { card, log, length: 0, status };
}

function programmeOf(room: Room): Programme {
  const { game, board, rules, series, party } = room.settings;
  const { contest } = contestViewsOf(room);
  return {
    next: { game, board, rules, series, party },
    racers: racersIn(room).map(entrantOf).map(withoutName),
    scoreboard: contest && { ...contest, standings: contest.standings.map(withoutName) },
  };
}

function withoutName<Named extends Pick<Entrant, "name" | "avatar">>(named: Named): Nameless<Named> {
  const { name: _name, avatar: _avatar, ...rest } = named;
  return rest;
}
