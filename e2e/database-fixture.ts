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

await guest("Ann").mergeJourney([3, 1, 2]);

const solve = { session: "", category: "size=3x3", at: 1, time: 900, isCounted: true, legs: [] };
await guest("Ann").request("PUT", "me/solo-history", {
  after: 0,
  entries: [{ kind: "solve", id: "first", value: solve }],
});
await guest("Gone").rename("Gone");
await guest("Gone").deleteMe({ retireToken: true });

const homework = await guest("Max").openTournament({ format: "challenge", rounds: 2, settings: SMALL });
await guest("Lee").enter(homework, { name: "Lee" });
await guest("Max").control(homework, { type: "start" });
await until(async () => (await guest("Lee").tournament(homework)).room);
const pupils = await seat((await guest("Lee").tournament(homework)).room!, "Lee");
await until(() => pupils[0].race);
await finishRace(pupils, PACE);
await until(async () => (await guest("Max").tournament(homework)).standings[0].races === 1);
await guest("Max").control(homework, { type: "finish" });

const tournament = await guest("Ivy").openTournament({ format: "rounds", rounds: 2, settings: SMALL });
for (const name of ["Jo", "Kit"]) await guest(name).enter(tournament, { name });

async function beginRound() {
  await guest("Ivy").control(tournament, { type: "start" });
  const racers = await seat((await guest("Jo").tournament(tournament)).room!, "Jo", "Kit");
  await until(() => racers.every((racer) => racer.race));
  return racers;
}

const heat = await beginRound();
await playMoves(heat[0], { pace: PACE });
await finishRace(heat, PACE);
await until(async () => (await guest("Ivy").tournament(tournament)).played === 1);
await beginRound();
await guest("Ivy").control(tournament, { type: "pause" });

const [ann, bo, muted, removed] = await seat(
  await guest("Ann").openRoom({ settings: { ...SMALL, series: 2 } }),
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

await guest("Cy").quickMatch("link");
const others = [
  ...(await seat((await guest("Di").quickMatch("link")).code!, "Cy", "Di")),
  ...(await seat(await guest("Ed").openDaily("slide"), "Ed")),
  ...(await seat(await guest("Flo").openGhost(first.id, 1), "Flo")),
];
const deck = await guest("Gil").importDeck("Words", new Blob([listOf(WORDS)]));
const learners = await seat(await guest("Gil").openRoom({ settings: { board: { deck: deck.id } } }), "Gil", "Hal");
await beginRace(learners);
others.push(...learners);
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
