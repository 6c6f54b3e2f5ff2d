import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Api, dialRoom, Player } from "@tilerace/client";
import { boardOf, Guide, PUZZLES, thinkNow } from "@tilerace/engine";

export const SMALL = { board: { width: 4, height: 4 } };

/** Playwright's `expect.poll` reports every try as a step, which would cost more than the racers and the server. */
export async function until(check, what = String(check)) {
  for (const deadline = Date.now() + 60_000; !(await check()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain until ${what}`);
  }
}

export const newGuest = (site) => new Api(site, randomUUID());

/** A headless player in a room. Its `api` makes requests as the same guest. */
export function joinAs(api, code, name, watch = false) {
  return Object.assign(new Player(dialRoom(api, code, () => ({ name, watch }))), { api });
}

/** Opens a room and seats a racer for each name, in that order. The first is the host. */
export async function seatRacers(site, { settings = SMALL, names = ["Ann", "Bo"] } = {}) {
  const host = newGuest(site);
  const code = await host.openRoom({ settings });
  const racers = [];
  for (const name of names) {
    racers.push(joinAs(racers.length === 0 ? host : newGuest(site), code, name));
    await until(() => racers.at(-1).me, `${name} is in`);
  }
  await until(() => racers.every((racer) => racer.room?.members.length === names.length), "everyone is seated");
  return { code, racers };
}

export async function beginRace(racers) {
  const last = racers[0].race?.card.id;
  for (const racer of racers) racer.send({ type: "ready", ready: true });
  await until(() => racers.every((racer) => racer.race && racer.race.card.id !== last), "the race begins");
}

/** Makes so many moves, or clears the board. While the server is away, it waits. */
export async function playMoves(racer, { moves = Infinity, pace = 0 } = {}) {
  const guide = new Guide(PUZZLES[racer.race.race.setup.game]);
  for (let made = 0; made < moves && nextMove(racer, guide); made++) {
    await sleep(pace);
    await until(() => {
      const tiles = nextMove(racer, guide);
      return !tiles || racer.race.act({ type: "move", tiles }).ok;
    }, "a move is taken");
  }
}

function nextMove({ race: { race, seat } }, guide) {
  return race.ended ? undefined : thinkNow(guide.hint(boardOf(race, seat)));
}

/** Everyone clears their board. Gives the replay, once the race is saved. */
export async function finishRace(racers, pace = 0) {
  await Promise.all(racers.map((racer) => playMoves(racer, { pace })));
  await until(() => racers.every((racer) => racer.race.saved), "the race is saved");
  return racers[0].api.replay(racers[0].race.card.id);
}

/** A whole race between two new guests, from an empty room to its replay. */
export async function playRace(site, { pace = 0, ...room } = {}) {
  const { racers } = await seatRacers(site, room);
  try {
    await beginRace(racers);
    const replay = await finishRace(racers, pace);
    expect(replay.seats.map((seat) => seat.name).toSorted()).toEqual(racers.map((racer) => racer.me.name).toSorted());
    expect(replay.seats.filter((seat) => seat.time === undefined)).toEqual([]);
    return replay;
  } finally {
    for (const racer of racers) racer.leave();
  }
}

/** A teacher's list is read, by a program of its own, and raced on. */
export async function playDeckRace(site) {
  const list = "cat\t猫\ndog\t狗\nfish\t鱼\nbird\t鸟\nhorse\t马\ncow\t牛\n";
  const headers = { authorization: `Bearer ${randomUUID()}` };
  const deck = await (await fetch(`${site}api/decks?name=Animals`, { method: "POST", headers, body: list })).json();
  expect(deck.pairs).toHaveLength(6);
  const { settings } = await playRace(site, { settings: { board: { deck: deck.id } } });
  expect(settings.hand.pairs).toEqual(expect.arrayContaining(deck.pairs));
}

/** A race that ends while the database takes no writes. `saved` waits for it to be stored, and gives its replay. */
export async function playUnsaved(site) {
  const { racers } = await seatRacers(site);
  await beginRace(racers);
  await Promise.all(racers.map((racer) => playMoves(racer)));
  await until(() => racers.every((racer) => racer.race.seed), "the race ends");
  const [{ api }] = racers;
  const { id } = racers[0].race.card;
  await expect(api.replay(id)).rejects.toThrow(/database-down|no-such-replay/);
  expect(racers[0].race.saved).toBeUndefined();

  return {
    id,
    async saved() {
      await until(() => racers[0].race.saved, "the race is saved");
      for (const racer of racers) racer.leave();
      const replay = await api.replay(id);
      expect(replay.seats.map((seat) => seat.name).toSorted()).toEqual(["Ann", "Bo"]);
      return replay;
    },
  };
}

/** Undefined while nothing listens there. */
export const statusOf = (address) =>
  fetch(address).then(
    (reply) => reply.status,
    () => undefined,
  );

export const MONITORED = { METRICS_TOKEN: "a-token-of-enough-length" };

/** A MONITORED server lives, and says that its database is down. Gives its metrics. */
export async function expectOutage(site) {
  const headers = { authorization: `Bearer ${MONITORED.METRICS_TOKEN}` };
  const metrics = await (await fetch(`${site}metrics`, { headers })).text();
  expect(metrics).toContain("\ntilerace_database_up 0\n");
  expect([await statusOf(`${site}healthz`), await statusOf(`${site}readyz`)]).toEqual([200, 503]);
  return metrics;
}
