import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { launchServer, ROOT } from "../driving/server.ts";
import { beginRace, newGuest, playMoves, playRace, seatRacers, until } from "./headless-race.ts";
import { startPostgres } from "./postgres.ts";

let postgres;
test.beforeAll(async () => void (postgres = await startPostgres()));
test.afterAll(() => postgres?.remove());

test("the store's own tests pass on PostgreSQL", async () => {
  const files = globSync("apps/server/src/**/*.test.ts", { cwd: ROOT }).filter((file) =>
    readFileSync(join(ROOT, file), "utf8").includes("DIALECTS"),
  );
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

test("a race goes on through a crash of PostgreSQL, and is saved once it is back", async () => {
  const server = await launchServer({ DATABASE_URL: await postgres.newDatabase() });
  try {
    await newGuest(server.site).me();
    await postgres.stop("immediate");

    const { racers } = await seatRacers(server.site);
    await beginRace(racers);
    await Promise.all(racers.map((racer) => playMoves(racer)));
    await until(() => racers.every((racer) => racer.race.seed), "the race ends");
    const [{ api, race }] = racers;
    await expect(api.replay(race.card.id)).rejects.toThrow("database-down");
    expect(race.saved).toBeUndefined();

    await postgres.start();
    await until(() => race.saved, "the race is saved");
    expect((await api.replay(race.card.id)).seats.map((seat) => seat.name).toSorted()).toEqual(["Ann", "Bo"]);
    for (const racer of racers) racer.leave();
  } finally {
    await server.stop();
    await postgres.restart();
  }
});

for (const dialect of ["SQLite", "PostgreSQL"]) {
  test(`on ${dialect}, a result that is shown as saved survives kill -9`, async () => {
    const place =
      dialect === "SQLite" ? { DATA_DIR: test.info().outputPath() } : { DATABASE_URL: await postgres.newDatabase() };
    const first = await launchServer(place);
    const replay = await playRace(first.site).finally(() => first.stop("SIGKILL"));
    if (dialect === "PostgreSQL") await postgres.restart("immediate");

    const second = await launchServer(place);
    expect(
      await newGuest(second.site)
        .replay(replay.id)
        .finally(() => second.stop()),
    ).toEqual(replay);
  });
}
