import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COUNTDOWN } from "@tilerace/protocol";
import { expect, onTestFinished, vi } from "vitest";
import { hasPlayed } from "../records/eligibility.ts";
import { startLiveServer } from "./live-server.ts";
import { manualClock } from "./manual-clock.ts";
import { adviceFor, makeMove } from "./table.ts";

const TICK = 5;

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: TICK });

/** A real server for one test, with a page. Its clock runs by itself and can be skipped on, and its date is set. */
export async function openSite(environment = {}, dialect = "SQLite") {
  const pageFolder = mkdtempSync(join(tmpdir(), "tilerace-page-"));
  mkdirSync(join(pageFolder, "assets"));
  writeFileSync(join(pageFolder, "index.html"), '<html><head><base href="/" /></head><body></body></html>');

  const clock = manualClock();
  let holds = 0;
  const ticking = setInterval(() => clock.advance(holds > 0 ? 0 : TICK), TICK);
  const date = { now: Date.UTC(2027, 0, 1, 12) };
  const server = await startLiveServer(environment, { clock, pageFolder, now: () => date.now }, dialect);
  onTestFinished(async () => {
    await server.stop();
    clearInterval(ticking);
    rmSync(pageFolder, { recursive: true });
  });

  return {
    ...server,
    clock,
    date,
    /** The clock does not run by itself during `work`, however slow the machine is. */
    async holdClock(work) {
      holds++;
      try {
        return await work();
      } finally {
        holds--;
      }
    },
    page: async (path, headers) => (await fetch(server.site + path, { headers })).text(),
    async enter(api, code, name, watch) {
      const player = server.join(api, code, name, watch);
      await until(() => player.me);
      return player;
    },
    /** Skips the countdown, and so much of the race. */
    async start(players, elapsed = 20_000) {
      await until(() => players.every((player) => player.countdown));
      clock.advance(COUNTDOWN + elapsed);
      await until(() => players.every((player) => player.race));
      // Their own clocks must skip too, or their moves would pass for ones that a dropped connection delayed.
      for (const player of players) player.send({ type: "nudge" });
      await until(() => players.every(({ race }) => race.race.ended || race.now() >= elapsed));
    },
    /** The first clears the board, and the others make a start and give up. Gives the saved race. */
    async finish([winner, ...others]) {
      for (const other of others) {
        while (!hasPlayed(other.race.race, other.race.seat)) makeMove(other);
        other.race.act({ type: "give-up" });
      }
      for (let plan; (plan = adviceFor(winner)).length > 0;) {
        for (const tiles of plan) expect(winner.race.act({ type: "move", tiles })).toMatchObject({ ok: true });
      }
      await until(() => winner.race.confirmed.racers[winner.race.seat].finishedAt);
      clock.advance(5000);
      await until(() => [winner, ...others].every((player) => player.race.saved));
      return winner.race;
    },
  };
}

export const refusalOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => error.reason,
  );

/** Two guests meet in a quick match as Ann and Bo, and the race begins. */
export async function pairUp(site, apis, game = "link", names = ["Ann", "Bo"]) {
  await apis[0].call("POST quick/:game", { game });
  const { code } = await apis[1].call("POST quick/:game", { game });
  expect((await apis[0].call("POST quick/:game", { game })).code).toBe(code);
  const players = [await site.enter(apis[0], code, names[0]), await site.enter(apis[1], code, names[1])];
  await site.start(players);
  return { code, players };
}

export async function startDaily(site, api, name, elapsed) {
  const { code } = await api.call("POST daily/:game", { game: "link" });
  const player = await site.enter(api, code, name);
  await site.start([player], elapsed);
  return Object.assign(player, { code });
}
