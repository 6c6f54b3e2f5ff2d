import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { freePort, launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { beginRace, playMoves, seatRacers, until } from "./headless-race.ts";
import { errorsIn, insist } from "./steady-racer.ts";

const PAIRS = 8;
const MAX_ERROR = 400;
/** Either is long enough for the pages to cover their boards. */
const FREEZE = IS_SHORT ? 6000 : 15_000;

/** Each takes the server away while `meanwhile` runs, and gives the one that is there afterwards. */
const OUTAGES = {
  async killed(server, environment, meanwhile) {
    await server.stop("SIGKILL");
    await meanwhile();
    return launchServer(environment);
  },
  async frozen(server, _, meanwhile) {
    process.kill(server.pid, "SIGSTOP");
    await Promise.all([meanwhile(), sleep(FREEZE)]).finally(() => process.kill(server.pid, "SIGCONT"));
    return server;
  },
};

for (const [how, takeAway] of Object.entries(OUTAGES)) {
  test(`racers who finish while the server is ${how} keep their order and their times`, async () => {
    const environment = { PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
    let server = await launchServer(environment);
    const { racers } = await seatRacers(server.site, { names: ["Ann", "Bo", "Cy"] });
    try {
      await beginRace(racers);
      await Promise.all(racers.map((racer) => playMoves(racer, { moves: PAIRS - 1, pace: 300 })));

      // The later seat is the quicker, and the last finishes only once the server is back.
      const [second, first, last] = racers;
      const seen = [];
      async function finish(racer, pace) {
        await playMoves(racer, { pace });
        seen.push({ seat: racer.race.seat, time: racer.race.now() });
      }
      server = await takeAway(server, environment, () => Promise.all([finish(first, 500), finish(second, 2500)]));
      await until(() => last.countdown, "the race is about to resume");
      await finish(last, 0);
      await until(() => racers.every((racer) => racer.race.saved), "the race is saved");

      const { seats } = await insist(() => first.api.replay(first.race.card.id));
      const errors = seen.map(({ seat, time }) => Math.round(seats[seat].time - time));
      console.log(`${how}: recorded less seen, in ms: ${errors.join(", ")}`);
      expect(seen.map(({ seat }) => seats[seat].place)).toEqual([1, 2, 3]);
      expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(MAX_ERROR);
      expect(errorsIn(server)).toEqual([]);
    } finally {
      for (const racer of racers) racer.disconnect();
      await server.stop();
    }
  });
}
