import { randomInt, isDone, openRace, pick, range, seeded, STRENGTHS } from "@tilerace/engine";
import { changeSettings, HOST_TIMEOUT, SEAT_TIMEOUT } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { dealFor } from "../race/deal.ts";
import { POLICY } from "../testing/table.ts";
import { apply, nextDeadline, openRoom } from "./apply.ts";
import { loadRoom } from "./checkpoint.ts";
import { memberOf } from "./members.ts";
import { phaseOf } from "./state.ts";
import { viewOf } from "./view.ts";

const SEQUENCES = process.env.TILERACE_SHORT === "1" ? 1000 : 3000;
const STEPS = 50;
const PLAYERS = ["ann", "bo", "cy", "di"];
const SETTINGS = changeSettings(undefined, { board: { width: 4, height: 4 }, series: 2 }).value;
const DEAL = dealFor(SETTINGS, () => "deal");
const WAITS = [0, 1, 1000, POLICY.countdown, POLICY.countdown, HOST_TIMEOUT, SEAT_TIMEOUT];

const KINDS = [
  ...range(5).map(() => ({ kind: "friends", founder: { key: "ann 0" } })),
  { kind: "quick", reserved: [{ id: "ann", key: "ann 0" }, { key: "bo 0" }] },
  { kind: "duel", reserved: [{ id: "ann", key: "ann 0" }, { key: "bo 0" }], isRated: true },
  { kind: "daily", reserved: [{ key: "ann 0" }], deal: { ...DEAL, daily: { day: "2027-01-01", endsAt: 0 } } },
  { kind: "ghost", reserved: [{ key: "ann 0" }], deal: DEAL, ghost: { name: "Old", player: "bo", steps: [], lag: 0 } },
];

function deepFreeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

function check(holds, fault) {
  if (!holds) throw new Error(fault);
}

/**
 * The world around a room, written apart from it: sockets, a race that ends when it is told to, and a store. It knows
 * the room only by its effects and its view. A twin takes the same inputs, and is saved and loaded on the way.
 */
function openWorld(random, seen) {
  let room = openRoom({ ...pick(KINDS, random), settings: { ...SETTINGS, listed: random() < 0.5 } }, POLICY, "secret");
  let twin = room;
  const world = { now: 0, sockets: [], race: undefined, store: new Map(), wins: new Map(), isClosed: false };

  function input(what) {
    const [applied, other] = [room, twin].map((each) => apply(deepFreeze(each), what, world.now));
    check(isSame(applied, other), "The loaded room differs");
    if (!applied.ok) return false;
    [room, twin] = [applied.room, other.room];
    if (what.type === "join") plugIn(what.guest);
    for (const effect of applied.effects) carryOut(effect, what);
    checkView();
    return true;
  }

  function plugIn({ person, watch }) {
    const { id } = memberOf(room, person);
    world.sockets = world.sockets.filter((socket) => watch || socket.isWatching || socket.member !== id);
    world.sockets.push({ member: id, isWatching: watch });
  }

  function carryOut(effect, cause) {
    seen.add(effect.reason ?? effect.write?.type ?? effect.type);
    if (effect.type === "dismiss") world.sockets = world.sockets.filter((socket) => socket.member !== effect.member);
    if (effect.type === "close") world.isClosed = true;
    if (effect.type === "announce-stop") {
      check(cause.command?.type === "stop" || room.status === "closed", "A race has stopped by itself");
      world.race.isOver = true;
    }
    if (effect.type === "race-changed") {
      check(!world.race?.wasShown || world.race.isOver, "A race that was shown has been dropped");
      world.race = room.race && { ...room.race, result: openRace(room.race.setup) };
    }
    if (effect.type === "signal") Object.assign(world.race, { wasShown: true, isRunning: true });
    if (effect.type === "hold") world.race.isRunning = false;
    if (effect.type === "abandon") world.race.mustEnd = true;
    if (effect.type === "forfeit") {
      check(world.race.isRunning, "A forfeit came while the clock stood");
      finishSeat(effect.seat, { gaveUp: true });
    }
    if (effect.write?.type === "result") {
      const { id } = effect.write.record;
      const isOfferedAgain = cause.type === "restarted" && world.store.get(id) === "waiting";
      check(isOfferedAgain || (!world.store.has(id) && cause.type === "ended"), "A result is counted twice");
      world.store.set(id, "waiting");
      if (!isOfferedAgain) countWins();
    }
  }

  function finishSeat(seat, how) {
    const { result } = world.race;
    if (!isDone(result.racers[seat])) {
      world.race.result = { ...result, racers: result.racers.with(seat, { ...result.racers[seat], ...how }) };
    }
  }

  /** One racer at most ever finishes here. Without teams, they win, and so does one who is left alone. */
  function countWins() {
    const { result, card, setup } = world.race;
    const standing = range(result.racers.length).filter((seat) => !result.racers[seat].gaveUp);
    const winner = standing.length === 1 ? standing[0] : standing.find((seat) => result.racers[seat].finishedAt);
    if (setup.rules.teams) world.wins = undefined;
    if (winner === undefined || card.entrants.length === 1) return;
    const { member } = card.entrants[winner];
    world.wins?.set(member, (world.wins.get(member) ?? 0) + 1);
  }

  function checkView() {
    const { members, departed, host, maker, kind } = viewOf(room);
    const playing = world.sockets.filter((socket) => !socket.isWatching).map((socket) => socket.member);
    const racers = members.filter((member) => member.role === "racer");
    const people = members.filter((member) => !member.bot && !member.ghost);
    const connected = people.filter((member) => member.connected && !member.watchingOnly).map((member) => member.id);
    check(
      connected.length === playing.length && playing.every((id) => connected.includes(id)),
      "The members and the sockets disagree",
    );
    check(
      world.sockets.every((socket) => members.some(({ id }) => id === socket.member)),
      "A socket has no member",
    );
    check(new Set(racers.map((racer) => racer.colour)).size === racers.length, "Two racers share a colour");
    const named = people.filter((member) => member.name !== "");
    check(new Set(named.map((member) => member.name)).size === named.length, "Two people share a name");
    check(host === "" || people.some((member) => member.id === host), "The host is nobody");
    check(!playing.includes(maker) || room.appointed || host === maker, "The maker is here and is not host");
    check(kind === "friends" || host === "", "A fixed room has a host");
    for (const { id, wins } of world.wins ? [...members, ...departed] : []) {
      check(wins === (world.wins.get(id) ?? 0), "The tally is wrong");
    }
  }

  function endRace() {
    if (!world.race?.isRunning || world.race.isOver) return;
    world.race.isOver = true;
    const ended = { type: "ended", result: world.race.result, log: [] };
    check(input(ended), "The end of a race is refused");
    input(ended);
  }

  /** Only the ticks that the room has asked for are given. */
  function wait(millis) {
    const until = world.now + millis;
    for (let next; !world.isClosed && (next = nextDeadline(room, world.now)) <= until;) {
      check(next < Infinity, "The room waits for nothing");
      world.now = next;
      input({ type: "tick" });
      if (world.race?.mustEnd) endRace();
    }
    if (until === Infinity) return;
    world.now = until;
    const late = apply(room, { type: "tick" }, until);
    check(world.race?.mustEnd || isSame([late.room, late.effects], [room, []]), "A deadline was missed");
  }

  function saveAll() {
    for (const [race, state] of world.store) {
      if (state === "waiting") input({ type: "saved", race, saved: { seats: [] } });
      world.store.set(race, "saved");
    }
  }

  function reload() {
    twin = loadRoom({ state: JSON.stringify({ version: 3, epoch: 0, room: twin }), stoppedAt: world.now }, POLICY).room;
  }

  return { world, input, wait, endRace, finishSeat, saveAll, reload, room: () => room };
}

/** Frozen values that have been found alike. Most of a room stays as it was from one input to the next. */
const alike = new WeakMap();

/** As JSON has them, where a field that is undefined and one that is missing are alike. */
function isSame(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  if (alike.get(one) === other) return true;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  if (Object.isFrozen(one) && Object.isFrozen(other)) alike.set(one, other);
  return true;
}

function commandAtRandom(room, random) {
  const member = String(1 + randomInt(room.lastId + 1, random));
  const toggle = () => random() < 0.5;
  return pick(
    [
      ...range(6).map(() => () => ({ type: "ready", ready: true })),
      () => ({ type: "ready", ready: false }),
      () => ({ type: "start" }),
      () => ({ type: "role", role: pick(["racer", "spectator"], random) }),
      () => ({ type: "rename", name: "New" }),
      () => ({ type: "add-bot", strength: pick(STRENGTHS, random) }),
      () => ({ type: "remove", member }),
      () => ({ type: "mute", member, muted: toggle() }),
      () => ({ type: "make-host", member }),
      () => ({ type: "team", member, team: randomInt(2, random) }),
      () => ({ type: "head-start", member, seconds: randomInt(3, random) }),
      () => ({ type: "configure", settings: { [pick(["locked", "listed"], random)]: toggle() } }),
      () => ({ type: "configure", settings: pick([{ start: "host" }, { start: "ready" }, { series: 1 }], random) }),
      () => ({ type: "configure", settings: { party: random() < 0.8 } }),
      () => ({ type: "avatar", avatar: 7 }),
      () => ({ type: pick(["pause", "pause", "resume", "stop"], random) }),
      () =>
        pick(
          [
            { type: "co-host", member, coHost: toggle() },
            { type: "give-name", member, name: "New" },
          ],
          random,
        ),
      () => ({ type: "configure", settings: { names: pick(["free", "generated"], random) } }),
      () => ({ type: "configure", settings: { rules: { teams: random() < 0.2 } } }),
    ],
    random,
  )();
}

function stepAtRandom({ world, input, wait, endRace, finishSeat, saveAll, reload, room }, random) {
  const player = pick(PLAYERS, random);
  // A second device, or a visit while the database is down.
  const person = random() < 0.1 ? { key: `${player} 0` } : { id: player, key: `${player} ${Number(random() < 0.1)}` };
  const socket = world.sockets[randomInt(world.sockets.length, random)];
  const unfinished = world.race?.result.racers.flatMap((racer, seat) => (isDone(racer) ? [] : [seat])) ?? [];
  const roll = random() * 100;

  if (random() < 0.2) reload();
  if (roll < 18 || !socket) input({ type: "join", guest: { person, name: player, watch: random() < 0.2 } });
  else if (roll < 58) input({ type: "command", ...socket, command: commandAtRandom(room(), random) });
  else if (roll < 66) {
    world.sockets = world.sockets.filter((each) => each !== socket);
    input({ type: "leave", ...socket, onPurpose: random() < 0.4 });
  } else if (roll < 82) wait(pick(WAITS, random));
  else if (roll < 90) {
    if (world.race?.isRunning && unfinished.length > 0) finishSeat(pick(unfinished, random), { finishedAt: 1 });
    endRace();
  } else if (roll < 93) saveAll();
  else if (roll < 95) input({ type: "covered", member: socket.member, at: randomInt(20_000, random) });
  else if (roll < 96) input({ type: "stalled", unfinished });
  else if (roll < 97)
    input(
      pick(
        [
          { type: "deleted", person },
          { type: "renamed", person, name: "Other" },
          { type: "struck", person, name: "Other" },
          { type: "banned", person },
        ],
        random,
      ),
    );
  else {
    world.sockets = [];
    input({ type: "restarted", unfinished, policy: POLICY });
  }
}

/** Whoever is there can get a race going, with a bot if need be. */
function checkThatItCanRace({ world, input, wait, endRace, room }) {
  wait(POLICY.resume + 3000);
  endRace();
  const socket = world.sockets.find((each) => !each.isWatching && each.member === room().host);
  check(phaseOf(room()) !== "racing", "A race cannot end");
  if (room().kind !== "friends" || world.sockets.every((each) => each.isWatching)) return;

  check(socket, "People are here, and none of them is host");
  if (phaseOf(room()) !== "waiting") return;
  const commands = [
    { type: "configure", settings: { rules: { teams: false } } },
    { type: "add-bot", strength: "keen" },
    { type: "start" },
  ];
  for (const command of commands) input({ type: "command", ...socket, command });
  check(phaseOf(room()) === "countdown", "The host cannot start a race");
}

test("no sequence of inputs leaves a room stuck, counts a result twice, or goes another way after a save and load", () => {
  const seen = new Set();
  for (const sequence of range(SEQUENCES)) {
    const random = seeded(`room ${sequence}`);
    const harness = openWorld(random, seen);
    const { world, input, wait, saveAll, room } = harness;
    try {
      for (let step = 0; step < STEPS && !world.isClosed; step++) stepAtRandom(harness, random);
      checkThatItCanRace(harness);

      while (world.sockets.length > 0) input({ type: "leave", ...world.sockets.pop(), onPurpose: false });
      wait(Infinity);
      saveAll();
      check(room().status === "closed" && room().unsaved.length === 0, "The room never closes");
    } catch (error) {
      throw new Error(`Sequence ${sequence}: ${error.message}`, { cause: error });
    }
  }

  // The sequences reach every effect and every dismissal, so the checks above have had something to look at.
  const effects = [
    "race-changed",
    "count-down",
    "signal",
    "hold",
    "flush-soon",
    "forfeit",
    "abandon",
    "announce-result",
    "announce-saved",
    "announce-stop",
    "close",
  ];
  const others = [
    "name",
    "attempt",
    "result",
    "contest",
    "former-co-host",
    "match",
    "removed",
    "unlisted",
    "no-show",
    "idle",
    "player-deleted",
    "banned",
  ];
  expect(seen).toEqual(new Set([...effects, ...others]));
}, 120_000);
