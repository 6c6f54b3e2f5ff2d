import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { ApiError } from "@tilerace/client";
import { boardOf, isDone, MODES, PUZZLES, thinkNow } from "@tilerace/engine";
import { until } from "./headless-race.ts";

const AWAY = ["offline", "room-moving", "database-down"];

/** Asks again for as long as the server is away, as a person would. */
export async function insist(request) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && AWAY.includes(error.reason)) || Date.now() > deadline) throw error;
    }
  }
}

/** Presses Ready until a new race is on, as a crash can take a press with it. */
export async function startRace(racers) {
  const last = racers[0].race?.card.id;
  const isOn = ({ race }) => race && race.card.id !== last;
  await until(() => {
    const unready = racers.filter(({ room, me }) => room?.kind === "friends" && room.phase === "waiting" && !me?.ready);
    if (!racers.some(isOn)) for (const racer of unready) racer.send({ type: "ready", ready: true });
    return racers.every(isOn);
  }, "the race begins");
}

/**
 * Plays until the race is saved, whatever happens to the server, with `pace()` between moves. It uses a bomb whenever
 * it has one. Gives the tiles of every move that the racer saw happen.
 */
export async function playOn(racer, pace) {
  const made = [];
  let plan = [];
  for (const deadline = Date.now() + 240_000; !racer.race.saved; await sleep(pace())) {
    assert.match(racer.status, /^(online|offline)$/);
    assert.ok(Date.now() < deadline, `The race in the ${racer.room.kind} room is not saved in time`);

    const { race, seat } = racer.race;
    if (race.ended || isDone(race.racers[seat])) continue;
    if (plan.length === 0 || isShared(race.setup))
      plan = thinkNow(PUZZLES[race.setup.game].suggestMoves(boardOf(race, seat)));
    const type = race.racers[seat].items.includes("bomb") ? "bomb" : "move";
    if (racer.race.act({ type, tiles: plan[0] }).ok) made.push(plan.shift());
  }
  return made;
}

/** Plays a race that has begun to its end, and checks the stored replay against what each racer did and saw. */
export async function playAndCheck(racers, pace) {
  const made = await Promise.all(racers.map((racer) => playOn(racer, pace)));
  const [{ api, race }] = racers;
  const replay = await insist(() => api.replay(race.card.id));

  racers.forEach(({ race: { seat, confirmed } }, index) => {
    const stored = replay.events.filter((event) => event.seat === seat && event.tiles).map((event) => event.tiles);
    if (!isShared(replay)) expect(stored, `the moves of ${replay.seats[seat].name}`).toEqual(made[index]);
    expect(replay.seats[seat]).toMatchObject({ time: expect.any(Number), score: confirmed.racers[seat].score });
  });
  return replay;
}

const isShared = ({ rules }) => MODES[rules.mode].sharesBoard;

/** Queues guests until they are paired, and gives their room's code. */
export async function pairUp(guests, game) {
  for (const guest of guests) await insist(() => guest.call("DELETE quick/:game", { game }));
  for (let turn = 0; turn < 600; turn++) {
    const { code } = await insist(() => guests[turn % guests.length].call("POST quick/:game", { game }));
    if (code) return code;
    await sleep(100);
  }
  throw new Error("The guests were never paired");
}

/** The guest's history has exactly these races, and each rating starts where the one before it ended. */
export async function expectCountedOnce(api, replays) {
  const { profile, races } = await insist(() => api.call("GET me/data"));
  expect(races.map((race) => race.id).toSorted()).toEqual(replays.map((replay) => replay.id).toSorted());

  const changes = races
    .toSorted((a, b) => a.endedAt - b.endedAt)
    .flatMap((race) => race.racers.find((racer) => racer.player === profile.id).rating ?? []);
  expect(changes.slice(1).map((change) => change.before)).toEqual(changes.slice(0, -1).map((change) => change.after));
  expect(profile.ratings.map(({ races, rating }) => [races, rating])).toEqual(
    changes.length > 0 ? [[changes.length, changes.at(-1).after]] : [],
  );
  return changes;
}

/** The lines of a server's log at the level of an error or above. */
export const errorsIn = (server) => server.output.filter((line) => /"level":(50|60|"error"|"fatal")/.test(line));
