// Writes a database as a crash leaves it, with a tournament, and a running race in every kind of room: node e2e/database-fixture.ts FILE
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "@tilerace/client";
import { listOf, WORDS } from "./driving/decks.ts";
import { launchServer } from "./driving/server.ts";
import { beginRace, finishRace, joinAs, playMoves, SMALL, until } from "./hosting/headless-race.ts";

const PACE = 400;
const LAST_JOURNAL_WRITE = 1500;

const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
const server = await launchServer({ DATA_DIR });
const guest = (name: string): Api => new Api(server.site, `the-token-of-${name}-in-the-fixture`);

async function seat(code: string, ...names: string[]) {
  const players = [];
  for (const name of names) {
    const player = joinAs(guest(name), code, name);
    await until(() => player.me);
    players.push(player);
  }
  return players;
}

await guest("Ann").call("PUT me/journey", { body: { stars: [3, 1, 2] } });

const solve = { session: "", category: "size=3x3", at: 1, time: 900, isCounted: true, legs: [] };
await guest("Ann").request("PUT", "me/solo-history", {
  after: 0,
  entries: [{ kind: "solve", id: "first", value: solve }],
});
await guest("Gone").call("PUT me", { body: { name: "Gone" } });
await guest("Gone").call("DELETE me", { retire: true });

const idOf = async (name: string): Promise<string> => (await guest(name).call("PUT me", { body: { name } })).id;
await guest("Quinn").call("POST invitation", { body: { secret: await server.setupSecret() } });
await guest("Quinn").call("PUT admin/settings", { body: { siteName: "Heron Club", requireSignIn: ["uploads"] } });
await guest("Quinn").call("POST admin/actions", { body: { type: "admit", target: await idOf("Gil") } });
await guest("Lost").call("POST me/recover", { body: await guest("Quinn").call("POST me/recovery-key") });
const lost = (await guest("Lost").call("GET me/credentials")).find(({ isCurrent }) => isCurrent)!;
await guest("Quinn").call("DELETE me/credentials/:id", { id: lost.id });
await guest("Robo").call("POST me/bot");
await guest("Pat").call("PUT me/availability", { body: { isOpen: true } });
await guest("Pat").call("PUT players/:id/block", { id: await idOf("Robo") });
const { id: challenge } = await guest("Oz").call("POST challenges", {
  body: { player: await idOf("Pat"), rated: true },
});
const duel = await seat((await guest("Pat").call("POST challenges/:id/accept", { id: challenge })).code, "Oz", "Pat");
await until(() => duel.every((racer) => racer.race));
await Promise.all([playMoves(duel[0], { pace: PACE }), playMoves(duel[1], { moves: 10, pace: PACE })]);
await finishRace(duel, PACE);
await guest("Pat").call("POST challenges", { body: { player: await idOf("Oz") } });

const { code: homework } = await guest("Max").call("POST tournaments", {
  body: { format: "challenge", rounds: 2, settings: SMALL },
});
await guest("Lee").call("POST tournaments/:code/join", { code: homework, body: { name: "Lee" } });
await guest("Max").call("POST tournaments/:code/control", { code: homework, body: { type: "start" } });
await until(async () => (await guest("Lee").call("GET tournaments/:code", { code: homework })).room);
const pupils = await seat((await guest("Lee").call("GET tournaments/:code", { code: homework })).room!, "Lee");
await until(() => pupils[0].race);
await finishRace(pupils, PACE);
await until(
  async () => (await guest("Max").call("GET tournaments/:code", { code: homework })).standings[0].races === 1,
);
await guest("Max").call("POST tournaments/:code/control", { code: homework, body: { type: "finish" } });

const { code: tournament } = await guest("Ivy").call("POST tournaments", {
  body: { format: "rounds", rounds: 2, settings: SMALL },
});
for (const name of ["Jo", "Kit"])
  await guest(name).call("POST tournaments/:code/join", { code: tournament, body: { name } });

async function beginRound() {
  await guest("Ivy").call("POST tournaments/:code/control", { code: tournament, body: { type: "start" } });
  const racers = await seat((await guest("Jo").call("GET tournaments/:code", { code: tournament })).room!, "Jo", "Kit");
  await until(() => racers.every((racer) => racer.race));
  return racers;
}

const heat = await beginRound();
await playMoves(heat[0], { pace: PACE });
await finishRace(heat, PACE);
await until(async () => (await guest("Ivy").call("GET tournaments/:code", { code: tournament })).played === 1);
await beginRound();
await guest("Ivy").call("POST tournaments/:code/control", { code: tournament, body: { type: "pause" } });

const [ann, bo, muted, removed] = await seat(
  await guest("Ann").openRoom({ settings: { ...SMALL, series: 2, title: "Final" } }),
  "Ann",
  "Bo",
  "Muted",
  "Removed",
);
muted.send({ type: "role", role: "spectator" });
ann.send({ type: "mute", member: muted.id, muted: true });
ann.send({ type: "remove", member: removed.id });
await beginRace([ann, bo]);
await playMoves(ann, { pace: PACE });
const first = await finishRace([ann, bo], PACE);

await guest("Cy").call("POST quick/:game", { game: "link" });
const others = [
  ...(await seat((await guest("Di").call("POST quick/:game", { game: "link" })).code!, "Cy", "Di")),
  ...(await seat((await guest("Ed").call("POST daily/:game", { game: "slide" })).code, "Ed")),
  ...(await seat((await guest("Flo").call("POST replays/:id/ghost", { id: first.id, body: { seat: 1 } })).code, "Flo")),
];
const deck = await guest("Gil").call("POST decks", { name: "Words", body: new Blob([listOf(WORDS)]) });
const learners = await seat(await guest("Gil").openRoom({ settings: { board: { deck: deck.id } } }), "Gil", "Hal");
await beginRace(learners);
others.push(...learners);

const taught = await guest("Gil").call("POST classes", {
  body: { name: "7B", pupils: ["Una", "ليلى"], timeZone: "UTC" },
});
await guest("Una").call("POST me/card", { body: { code: taught.pupils[0]!.code } });
const set = await guest("Gil").call("POST tournaments", {
  body: { format: "challenge", class: taught.id, rounds: 2, minutes: 600, settings: { board: { deck: deck.id } } },
});
await guest("Gil").call("POST tournaments/:code/start", set);
await until(async () => (await guest("Una").call("GET tournaments/:code", set)).room);
const atHome = await seat((await guest("Una").call("GET tournaments/:code", set)).room!, "Una");
await until(() => atHome[0].race);
await finishRace(atHome, PACE);
await until(async () => (await guest("Una").call("GET me/class")).assignments[0]!.mark!.boards === 1);

ann.send({ type: "add-bot", strength: "child" });
await beginRace([ann, bo]);
await until(() => others.every((player) => player.race));
await Promise.all([ann, bo, ...others].map((player) => playMoves(player, { moves: 3, pace: PACE })));
await sleep(LAST_JOURNAL_WRITE);
await server.stop("SIGKILL");

const file = join(DATA_DIR, "tilerace.sqlite");
const database = new DatabaseSync(file);
database.exec("pragma wal_checkpoint(truncate); vacuum");
database.close();
copyFileSync(file, process.argv[2]!);
rmSync(DATA_DIR, { recursive: true });
process.exit();
