import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readReplay, writeReplay } from "@tilerace/protocol";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { SQLITE_FILE } from "../database/sqlite.ts";
import { runAction } from "../cli/moderation.ts";
import { readSettings } from "../settings.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { adviceFor } from "../testing/table.ts";
import { signInAs } from "../testing/classes.ts";

/** Each was written by `e2e/database-fixture.ts`, and is named by its last migration. */
const FIXTURES = [
  "003-running.sqlite",
  "005-running.sqlite",
  "006-running.sqlite",
  "007-running.sqlite",
  "008-running.sqlite",
  "015-running.sqlite",
  "016-running.sqlite",
  "018-running.sqlite",
  "019-running.sqlite",
  "021-running.sqlite",
];
const RACERS = { friends: ["Ann", "Bo"], quick: ["Cy", "Di"], daily: ["Ed"], ghost: ["Flo"] };

async function openFixture(name) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  copyFileSync(new URL(`../database/fixtures/${name}`, import.meta.url), join(DATA_DIR, SQLITE_FILE));
  const file = new Sqlite(join(DATA_DIR, SQLITE_FILE));
  const rooms = file.prepare("select code, state from rooms").all();
  file.close();

  const site = await openSite({ DATA_DIR });
  const kindOf = (state) =>
    ["class", "deck"].find((field) => state.includes(`"${field}":`)) ?? /"(?:kind|format)":"(\w+)"/.exec(state)[1];
  const codeOf = (kind) => rooms.find(({ state }) => kindOf(state) === kind).code;
  return { site, DATA_DIR, codeOf, guest: (player) => site.guest(`the-token-of-${player}-in-the-fixture`) };
}

test.each(FIXTURES)("the races that were running in %s go on, and count", async (name) => {
  const { site, codeOf, guest } = await openFixture(name);
  const players = {};
  for (const [kind, names] of Object.entries(RACERS)) {
    for (const each of names) players[each] = await site.enter(guest(each), codeOf(kind), each);
  }
  const everyone = Object.values(players);
  await site.start(everyone);
  expect(everyone.map(({ race }) => race.confirmed.racers[race.seat].lastNumber)).toEqual([3, 3, 3, 3, 3, 3]);

  const { Ann, Bo, Cy, Di, Ed, Flo } = players;
  expect(Ann.isHost).toBe(true);
  expect(Ann.room.members).toMatchObject([
    { name: "Ann", wins: 1 },
    { name: "Bo", wins: 0 },
    { name: "Muted", role: "spectator", muted: true },
    { bot: "child" },
  ]);
  const removed = site.join(guest("Removed"), codeOf("friends"), "Removed");
  await until(() => removed.status === "removed");

  for (const { race } of [Ann, Cy, Ed, Flo]) {
    for (let plan; (plan = adviceFor({ race })).length > 0;)
      for (const tiles of plan) race.act({ type: "move", tiles });
    await until(() => race.confirmed.racers[race.seat].finishedAt);
  }
  for (const loser of [Bo, Di]) loser.race.act({ type: "give-up" });
  await until(() => [Bo, Di].every(({ race }) => race.confirmed.racers[race.seat].gaveUp));
  site.clock.advance(5000);
  await until(() => everyone.every((player) => player.race.saved));

  for (const { api, race } of everyone) {
    expect(readReplay(writeReplay(await api.replay(race.card.id))).ok).toBe(true);
    expect(race.saved.seats[race.seat].player).toBe((await api.call("GET me")).id);
  }
  expect(Di.race.saved.seats[Di.race.seat].rating).toEqual({ before: 1500, after: 1395 });
  expect(Ed.race.saved.daily).toMatchObject({ first: true, rank: 1 });
  expect(Flo.race.confirmed.racers.map((racer) => racer.finishedAt > 0)).toEqual([true, true]);
  expect((await Ann.api.call("GET me/data")).races).toHaveLength(2);
  expect(site.errors).toEqual([]);
});

test("the deck in 006-running.sqlite opens, and its room goes on through it", async () => {
  const { site, codeOf, guest } = await openFixture("006-running.sqlite");
  const [deck] = (await guest("Gil").call("GET me/data")).decks;
  const players = [];
  for (const name of ["Gil", "Hal"]) players.push(await site.enter(guest(name), codeOf("deck"), name));
  await site.start(players);
  const first = await site.finish(players);

  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players);
  const dealt = [first, players[0].race].flatMap(({ card }) => card.board.hand.pairs);
  expect(new Set(dealt.map(({ a }) => a.text))).toEqual(new Set(deck.pairs.map(({ a }) => a.text)));
});

test("the tournament in 007-running.sqlite goes on from its paused round, and its report has both", async () => {
  const { site, codeOf, guest } = await openFixture("007-running.sqlite");
  const [code, owner] = [codeOf("rounds"), guest("Ivy")];
  expect(await owner.call("GET tournaments/:code", { code })).toMatchObject({
    played: 1,
    isPaused: true,
    standings: [{ name: "Jo", points: 2 }, {}],
  });
  const players = [];
  for (const name of ["Jo", "Kit"])
    players.push(await site.enter(guest(name), (await guest(name).call("GET tournaments/:code", { code })).room, name));
  await owner.call("POST tournaments/:code/control", { code, body: { type: "resume" } });
  await site.start(players);
  await site.finish(players);

  await until(async () => (await owner.call("GET tournaments/:code", { code })).phase === "over");
  expect(await (await owner.call("GET tournaments/:code/results.:format", { code, format: "csv" })).text()).toMatch(
    /\n1,"Jo",4,1,2,.*\r\n2,"Kit",1,2,1,/,
  );
  expect((await guest("Ann").call("GET contests")).contests).toMatchObject([{ format: "room", entrants: 2 }]);
  expect(site.errors).toEqual([]);
});

test("the Journey in 008-running.sqlite is still its player's", async () => {
  const { guest } = await openFixture("008-running.sqlite");
  expect((await guest("Ann").call("PUT me/journey", { body: { stars: [] } })).stars).toEqual([3, 1, 2]);
});

test("in 015-running.sqlite, a solve and an erasure are kept, and homework that was ended can be reopened", async () => {
  const { site, codeOf, guest } = await openFixture("015-running.sqlite");
  expect((await guest("Ann").call("GET me/data")).soloHistory).toMatchObject([{ id: "first", value: { time: 900 } }]);
  expect(await refusalOf(guest("Gone").call("GET me"))).toBe("player-deleted");
  await guest("Max").call("POST tournaments/:code/control", {
    code: codeOf("challenge"),
    body: { type: "deadline", at: site.date.now + 60_000 },
  });
  expect(await guest("Lee").call("GET tournaments/:code", { code: codeOf("challenge") })).toMatchObject({
    phase: "running",
    me: { races: 1 },
  });
});

test("in 016-running.sqlite, a match keeps its title and its game", async () => {
  const { guest } = await openFixture("016-running.sqlite");
  const [{ id }] = (await guest("Ann").call("GET me/data")).matches;
  expect(await guest("Zed").call("GET matches/:id", { id })).toMatchObject({
    title: "Final",
    phase: "open",
    games: [
      {
        racers: [
          { name: "Ann", total: 1 },
          { name: "Bo", total: 0 },
        ],
      },
    ],
  });
});

test("in 018-running.sqlite, a challenge, a block and a bot are kept, and a rated race can be voided", async () => {
  const { site, guest, DATA_DIR } = await openFixture("018-running.sqlite");
  const { isOpen, blocked, ledger, profile } = await guest("Pat").call("GET me/data");
  expect({ isOpen, blocked }).toMatchObject({ isOpen: true, blocked: [{ name: "Robo", isBotAccount: true }] });
  site.date.now = ledger[0].endedAt;
  expect((await guest("Oz").call("GET challenges")).incoming).toMatchObject([{ status: "pending" }]);

  await runAction(readSettings({ DATA_DIR }), "void-race", ledger[0].race);
  expect(await guest("Pat").call("GET me/refunds")).toEqual([
    { game: "link", races: 1, points: 1500 - profile.ratings[0].rating },
  ]);
});

test("in 019-running.sqlite, the operator, the site's settings, a member and a sign-out are kept", async () => {
  const { site, guest } = await openFixture("019-running.sqlite");
  expect(site.setupSecret()).toBeUndefined();
  const { values } = await guest("Quinn").call("GET admin/settings");
  expect(values).toMatchObject({ siteName: "Heron Club", requireSignIn: ["uploads"] });
  expect([(await guest("Quinn").call("GET me")).isKept, (await guest("Gil").call("GET me")).isMember]).toEqual([
    true,
    true,
  ]);
  expect(await refusalOf(guest("Lost").call("GET me"))).toBe("signed-out");
});

test("in 021-running.sqlite, a class keeps its cards, its answers and its open homework", async () => {
  const { site, codeOf, guest } = await openFixture("021-running.sqlite");
  const [summary] = (await guest("Gil").call("GET classes")).classes;
  const { pupils } = await guest("Gil").call("GET classes/:id", summary);
  expect((await (await signInAs(site, pupils[1])).call("GET me")).name).toBe("ليلى");
  const { me } = await guest("Una").call("GET tournaments/:code", { code: codeOf("class") });
  expect(me).toMatchObject({ name: "Una", homework: { status: "part-done", boards: 1, correct: 11 } });
  expect(await guest("Gil").call("GET pupils/:id", pupils[0])).toMatchObject({
    total: { boards: 1, correct: 11, homeworkSet: 1 },
    decks: [{ name: "Words", pairs: 20, seen: 11 }],
  });
});
