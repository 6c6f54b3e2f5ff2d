import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { secret } from "../secrets.ts";
import { readSettings } from "../settings.ts";

const { TEST_DATABASE_URL } = process.env;

/** The databases that this run can test. */
export const DIALECTS = TEST_DATABASE_URL ? ["SQLite", "PostgreSQL"] : ["SQLite"];

async function administer(...statements) {
  const client = new Client(TEST_DATABASE_URL);
  await client.connect();
  for (const statement of statements) await client.query(statement);
  await client.end();
}

/** An empty place for one test's database. `takeDown` makes it refuse writes, and gives the way to bring it back. */
export async function freshPlace(dialect) {
  const place = await (dialect === "SQLite" ? folder() : postgres());
  return { ...place, settings: readSettings(place.environment) };
}

function folder() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
  return {
    environment: { DATA_DIR },
    async takeDown() {
      const { default: Sqlite } = await import("better-sqlite3");
      const rival = new Sqlite(join(DATA_DIR, "tilerace.sqlite")).exec("begin immediate");
      return async () => void rival.close();
    },
    remove: async () => rmSync(DATA_DIR, { recursive: true }),
  };
}

async function postgres() {
  const name = `test_${secret()}`;
  await administer(`create database ${name}`);
  return {
    environment: { DATABASE_URL: Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href },
    async takeDown() {
      await administer(
        `alter database ${name} allow_connections false`,
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
      );
      return () => administer(`alter database ${name} allow_connections true`);
    },
    remove: () => administer(`drop database ${name} with (force)`),
  };
}
