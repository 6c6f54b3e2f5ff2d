import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { BUILT_COMMAND, ROOT } from "../driving/server.ts";
import { expectOutage, MONITORED, newGuest, playRace, playUnsaved, statusOf, until } from "./headless-race.ts";
import { test } from "./install-machine.ts";
import { startPostgres } from "../driving/postgres.ts";
import { IS_SHORT } from "../driving/short-form.ts";

/** A server that starts when it should not is ended by the timeout. */
function tilerace(settings, ...args) {
  const env = { PORT: "0", HOST: "127.0.0.1", FORCE_COLOR: undefined, ...settings };
  return execa({ cwd: tmpdir(), env, reject: false, timeout: 20_000 })`${BUILT_COMMAND} ${args}`;
}

let postgres;
test.beforeAll(async () => void (postgres = await startPostgres()));
test.afterAll(() => postgres?.remove());

/** Most of their time goes to commands and limits, and not to SQL. `backup.spec.ts` restores to PostgreSQL too. */
const LONG_FILES = /\/(cli\/|operations\/backups|auth\/admission|room\/seats|sign-in\/provider)/;

test("the store's own tests pass on PostgreSQL", async () => {
  const files = globSync("apps/*/src/**/*.test.ts", { cwd: ROOT })
    .filter((file) => readFileSync(join(ROOT, file), "utf8").includes("DIALECTS"))
    .filter((file) => !(IS_SHORT && LONG_FILES.test(file)));
  const args = ["run", ...files, "--testNamePattern", "on PostgreSQL"];
  const report = test.info().outputPath("vitest.json");
  const reporters = ["--reporter", "default", "--reporter", "json", "--outputFile", report, "--silent"];
  const vitest = spawn(join(ROOT, "node_modules/.bin/vitest"), [...args, ...reporters], {
    cwd: ROOT,
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
    stdio: ["ignore", "inherit", "inherit"],
  });
  const [code] = await once(vitest, "exit");
  expect(code).toBe(0);
  expect(JSON.parse(readFileSync(report, "utf8")).numPassedTests).toBeGreaterThan(0);
});

test("a race goes on through a crash of PostgreSQL, and is saved once it is back", async ({ launch }) => {
  const { site, output } = await launch({ ...MONITORED, DATABASE_URL: await postgres.newDatabase() });
  await newGuest(site).call("GET me");
  await postgres.stop("immediate");
  let waiting;
  try {
    waiting = await playUnsaved(site);
    await expect(newGuest(site).replay(waiting.id)).rejects.toThrow("database-down");
    await expectOutage(site);
    await until(() => output.some((line) => /"warn".*ECONNREFUSED.*takes no writes/.test(line)), "the cause is logged");
  } finally {
    await postgres.start();
  }
  await waiting.saved();
  await until(async () => (await statusOf(`${site}readyz`)) === 200, "the server is ready");
});

test("while PostgreSQL is frozen, a server is not ready, and stops without losing a result", async ({
  scratch,
  launch,
}) => {
  const place = { DATA_DIR: scratch, DATABASE_URL: await postgres.newDatabase() };
  const [asked, stopped] = [await launch({ DATABASE_URL: await postgres.newDatabase() }), await launch(place)];
  let waiting;
  postgres.signal("SIGSTOP");
  try {
    waiting = await playUnsaved(stopped.site);
    let hasStopped = false;
    void stopped.stop().then(() => (hasStopped = true));
    expect.soft(await statusOf(`${asked.site}readyz`)).toBe(503);
    await expect.poll(() => hasStopped, { intervals: [100] }).toBe(true);
    expect(stopped.output.at(-1)).toContain("did not answer in time");
  } finally {
    postgres.signal("SIGCONT");
  }
  expect((await newGuest((await launch(place)).site).replay(waiting.id)).id).toBe(waiting.id);
});

for (const dialect of ["SQLite", "PostgreSQL"]) {
  test(`on ${dialect}, a result that is shown as saved survives kill -9`, async ({ scratch, launch }) => {
    const place = dialect === "SQLite" ? { DATA_DIR: scratch } : { DATABASE_URL: await postgres.newDatabase() };
    const first = await launch(place);
    const replay = await playRace(first.site);
    await first.stop("SIGKILL");
    if (dialect === "PostgreSQL") await postgres.restart("immediate");

    expect(await newGuest((await launch(place)).site).replay(replay.id)).toEqual(replay);
  });
}

const OTHER_TABLES = (schema) => `
  create table ${schema}.kysely_migration (name text, timestamp text);
  create table ${schema}.kysely_migration_lock (id text, is_locked integer);
  insert into ${schema}.kysely_migration values ('2020-invoices', '')`;

test("another program's migrations in another schema are left alone", async ({ launch }) => {
  // In the second, the other schema is on the search path too.
  for (const setUp of [
    `create schema shop; ${OTHER_TABLES("shop")}`,
    `create schema tilerace; ${OTHER_TABLES("public")}`,
  ]) {
    const DATABASE_URL = await postgres.newDatabase();
    await postgres.sql(DATABASE_URL, setUp);
    const { id } = await newGuest((await launch({ DATABASE_URL })).site).call("GET me");
    expect(await tilerace({ DATABASE_URL }, "ban", id)).toMatchObject({ exitCode: 0 });
  }
});

test("a database that cannot be used is refused in one line, with the cause", async () => {
  const [plain, taken] = [await postgres.newDatabase(), await postgres.newDatabase()];
  await postgres.sql(plain, "create user guarded password 'hunter2'");
  await postgres.sql(taken, OTHER_TABLES("public"));
  const as = (user) => plain.replace("tilerace@", `${user}@`);

  for (const [DATABASE_URL, command, cause] of [
    [as("guarded"), "serve", "it asks for a password"],
    [as("guarded"), "backup", "it asks for a password"],
    [as("guarded:hunter3"), "backup", "password authentication failed"],
    [as("guarded:hunter#2"), "serve", "write # as %23"],
    [as("guarded:hunter2"), "serve", "Make this user the owner"],
    [taken, "serve", "belongs to another program"],
    [await postgres.newDatabase("--encoding", "LATIN1", "--template", "template0"), "serve", "its encoding is LATIN1"],
  ]) {
    const { exitCode, stderr } = await tilerace({ DATABASE_URL }, command);
    const lines = stderr.split("\n").filter((line) => !line.startsWith("Database: "));
    expect.soft({ exitCode, lines }).toEqual({ exitCode: 1, lines: [expect.stringContaining(cause)] });
    expect(stderr).not.toContain("hunter");
  }
});

test("the manual's createdb makes a database that an ordinary user can serve from", async ({ launch }) => {
  const manual = readFileSync(join(ROOT, "docs/hosting/install.md"), "utf8");
  const [, options] = /postgres createdb (.*) tilerace$/m.exec(manual);
  // In these tests, "tilerace" is the superuser.
  await postgres.sql(postgres.url, "create user ordinary");
  const database = await postgres.newDatabase(...options.replace("tilerace", "ordinary").split(" "));
  await playRace((await launch({ DATABASE_URL: database.replace("tilerace@", "ordinary@") })).site);
});

test("after a move to PostgreSQL, neither a server nor a command without DATABASE_URL uses the old file", async ({
  scratch,
  launch,
}) => {
  const [old, file] = [{ DATA_DIR: scratch }, join(scratch, "moving.sqlite")];
  const moved = { ...old, DATABASE_URL: await postgres.newDatabase() };
  const server = await launch(old);
  const { id } = await newGuest(server.site).call("GET me");
  await server.stop();
  await tilerace(old, "backup", file);
  await tilerace(moved, "restore", file);

  const name = moved.DATABASE_URL.replace("tilerace@", "");
  for (const command of [["serve"], ["ban", id], ["backup", scratch]]) {
    expect(await tilerace(old, ...command)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(name) });
  }
  const oldFile = join(scratch, "tilerace.sqlite");
  expect(await tilerace(moved, "ban", id)).toMatchObject({ exitCode: 0, stderr: `Database: ${name} (not ${oldFile})` });

  rmSync(join(scratch, "moved-to.txt"));
  expect(await tilerace(old, "ban", id)).toMatchObject({ exitCode: 0, stderr: `Database: ${oldFile}` });
});
