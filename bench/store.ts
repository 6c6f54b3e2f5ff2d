import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAMES, range } from "@tilerace/engine";
import { writeReplay } from "@tilerace/protocol";
import { openDatabase } from "../apps/server/src/database/connection.ts";
import { SQLITE_FILE } from "../apps/server/src/database/sqlite.ts";
import { parseBookmark } from "../apps/server/src/database/paging.ts";
import { readLeaderboards } from "../apps/server/src/records/leaderboard-queries.ts";
import { readLadder } from "../apps/server/src/records/ladder-queries.ts";
import { readMatchup } from "../apps/server/src/records/matchup-queries.ts";
import { voidPlayer } from "../apps/server/src/records/void-queries.ts";
import { readProfile } from "../apps/server/src/players/profile-queries.ts";
import { readHistory, recentReplays } from "../apps/server/src/records/replay-queries.ts";
import { writeRace } from "../apps/server/src/records/race-queries.ts";
import type { Database } from "../apps/server/src/database/tables.ts";
import { mean, median } from "./figures.ts";
import { multiply, playerId, REGULARS, SEASONS } from "./store-fill.ts";
import { playRace } from "./store-races.ts";
import { loadReplay } from "../apps/server/src/testing/replays.ts";

/** The smaller size can be given, for a quick look. */
const SMALL = Number(process.argv[3] ?? 100_000);
const SIZES = [SMALL, 10 * SMALL];
const MODELS_OF_EACH_KIND = 25;
const ROUNDS = 1000;
const MAX_SLOWDOWN = 2;

const stranger = { now: Date.UTC(2100, 0) };
const regular = (round: number): string => playerId(round % REGULARS);
/** Among the oldest races, so the page is deep at either size. */
const deep = parseBookmark(`${1_798_761_600_000 + SMALL * 500}.z`);

/** Each gives the number of rows that it found, to show that both sizes do the same work. */
const QUERIES: Record<string, (db: Database, round: number) => Promise<number>> = {
  async leaderboards(db) {
    const { ratings, times } = await readLeaderboards(db, "link", { width: 12, height: 7 }, stranger);
    return ratings.length + times.length;
  },
  ladder: (db) => ladderRows(db, false),
  "bots' ladder": (db) => ladderRows(db, true),
  async matchup(db, round) {
    const { own, rival } = await readMatchup(db, "link", regular(round), regular(round + 1));
    return [own, rival].filter(Boolean).length;
  },
  async profile(db, round) {
    const { ratings, bestTimes, rivals } = (await readProfile(db, regular(round), stranger))!;
    return ratings.flatMap((rating) => rating.history).length + bestTimes.length + rivals.length;
  },
  "own history": async (db, round) =>
    (await readHistory(db, regular(round), { ...stranger, player: regular(round) })).races.length,
  "public history": async (db, round) => (await readHistory(db, regular(round), stranger)).races.length,
  "deep history": async (db, round) => (await readHistory(db, regular(round), stranger, deep)).races.length,
  "recent replays": async (db) => (await recentReplays(db, Number.MAX_SAFE_INTEGER)).length,
};

async function ladderRows(db: Database, isForBots: boolean): Promise<number> {
  const { rows, winners } = await readLadder(db, { game: "link", isForBots }, Date.UTC(2027, 3 * (SEASONS - 1)));
  return rows.length + winners.length;
}

const models = range(MODELS_OF_EACH_KIND).flatMap(() =>
  GAMES.flatMap((game) => [playRace(game, "quick"), playRace(game, "friends")]),
);
const scratch = mkdtempSync(join(tmpdir(), "tilerace-bench-"));
try {
  const databases: Database[] = [];
  for (const size of SIZES) databases.push(await build(size));
  await compare(databases);
  for (const db of databases) await timeVoid(db);
  for (const db of databases) await db.destroy();
} finally {
  rmSync(scratch, { recursive: true });
}

async function build(size: number): Promise<Database> {
  const place = { dataDir: join(scratch, String(size)), databaseUrl: undefined };
  const db = await openDatabase(place);
  for (const model of models) await writeRace(db, model, Date.now());
  if (size === SMALL) await weighReplays(db);
  await multiply(db, size);
  await db.destroy();

  const { size: bytes } = statSync(join(place.dataDir, SQLITE_FILE));
  console.log(`${size.toLocaleString("en")} races: ${Math.round(bytes / size)} bytes each, with every table and index`);
  return openDatabase(place);
}

async function timeVoid(db: Database): Promise<void> {
  const start = performance.now();
  const { races, victims } = await db.transaction().execute((trx) => voidPlayer(trx, regular(0), Date.now()));
  console.log(
    `Voiding a regular's ${races} races, with ${victims} victims: ${Math.round(performance.now() - start)} ms`,
  );
}

async function weighReplays(db: Database): Promise<void> {
  for (const game of GAMES) {
    const rows = await db.selectFrom("races").select(["id", "packed"]).where("game", "=", game).execute();
    const loaded = await Promise.all(rows.map(({ id }) => loadReplay(db, id, stranger)));
    const replays = loaded.flatMap((replay) => (replay.ok ? [replay.value] : []));
    const [events, packed, file] = [
      replays.map((replay) => replay.events.length),
      rows.map((row) => row.packed.length),
      replays.map((replay) => writeReplay(replay).length),
    ].map((values) => Math.round(mean(values)));
    console.log(`A ${game} race of ${events} events packs into ${packed} bytes; its file has ${file}`);
  }
}

/** The two sizes take turns, so that whatever else the machine is doing slows both alike. */
async function compare(databases: Database[]): Promise<void> {
  console.log(`\nMedian of ${ROUNDS}, in ms (rows found)`);
  for (const [name, query] of Object.entries(QUERIES)) {
    const runs = databases.map((db) => ({ db, millis: [] as number[], rows: [] as number[] }));
    for (const round of range(ROUNDS)) {
      for (const { db, millis, rows } of runs) {
        const start = performance.now();
        rows.push(await query(db, round));
        millis.push(performance.now() - start);
      }
    }
    const ratio = median(runs[1]!.millis) / median(runs[0]!.millis);
    const cells = runs.map(({ millis, rows }) => `${median(millis).toFixed(2)} (${median(rows)})`.padStart(13));
    console.log(
      `${name.padEnd(16)}${cells.join("")}   × ${ratio.toFixed(2)}${ratio > MAX_SLOWDOWN ? "  TOO SLOW" : ""}`,
    );
    if (ratio > MAX_SLOWDOWN) process.exitCode = 1;
  }
}
