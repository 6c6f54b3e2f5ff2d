import { expect, test } from "@playwright/test";
import { freePort, launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { until } from "./headless-race.ts";
import { errorsIn } from "./steady-racer.ts";
import { holdTournament } from "./tournament-checks.ts";

/** A server with every limit and wait at its default. All its players come from one address. */
async function withServer(run) {
  const environment = { PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
  const servers = [await launchServer(environment)];
  async function kill() {
    await servers.at(-1).stop("SIGKILL");
    servers.push(await launchServer(environment));
  }
  let held;
  try {
    await run(async (request, size) => (held = await holdTournament(servers[0].site, request, size)), kill);
  } finally {
    await held?.stop();
    await servers.at(-1).stop();
  }
  expect(servers.flatMap(errorsIn)).toEqual([]);
}

test("a knockout of 13 outlives a kill in mid-race and one as a result comes in", () =>
  withServer(async (hold, kill) => {
    const knockout = await hold({ format: "knockout" }, 13);
    knockout.hold();
    await knockout.start();
    await knockout.midRace(10);
    await kill();
    knockout.play();

    await until(
      async () => (await knockout.view()).bracket[1].some(({ winner }) => winner !== undefined),
      "a quarter-final is won",
    );
    await kill();
    const results = await knockout.expectRecounted();
    expect(results.filter(({ runs: [one, other] }) => one.time !== other.time)).toHaveLength(12);
    expect((await knockout.view()).standings.map(({ place }) => place)).toEqual([
      1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9,
    ]);
  }));

test("a round of 120 outlives a kill in mid-race, and everyone finishes it", () =>
  withServer(async (hold, kill) => {
    test.skip(IS_SHORT, "The short form has fewer kills");
    const round = await hold({ format: "rounds" }, 120);
    round.hold();
    await round.start();
    await round.midRace(120);
    await kill();
    round.play();

    const results = await round.expectRecounted();
    expect(results.map(({ runs }) => runs.filter(({ time }) => time !== undefined).length)).toEqual([
      24, 24, 24, 24, 24,
    ]);
  }));
