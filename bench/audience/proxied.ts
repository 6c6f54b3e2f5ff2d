import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { freePort } from "../../e2e/driving/server.ts";
import { settingsAdvisedBy, startProxy } from "../../e2e/hosting/proxy-examples.ts";
import { median } from "../figures.ts";
import { TWO_A_SECOND } from "../load/race-room.ts";
import { ratioRow, round } from "../load/ratios.ts";
import { startChild } from "./child.ts";
import type { CrowdCommands } from "./crowd-process.ts";
import type { SampleCommands } from "./sample-process.ts";
import { openVenue, type Match } from "./venue.ts";

const SIZES = [100, 10_000] as const;
/** Of each audience, this many are the page's whole client. */
const SAMPLE = 10;
/** A minute's race. */
const FINAL: Match = { racers: 2, board: { width: 20, height: 12 }, delay: 5 };
const DELAY: Millis = FINAL.delay * 1000;
const ARRIVAL: Millis = 30_000;
/** The count's sample has settled by then, and the server has collected the arrivals' garbage. */
const SETTLING: Millis = 30_000;
const MAX_LAG: Millis = 3000;

type Figures = Record<string, number> & Record<"race: CPU ms" | "least lag ms" | "most lag ms", number>;

/** Both audiences watch at the same time, each on its own server and nginx, so that both servers have the same cores. */
export async function measureProxied(): Promise<void> {
  const [few, many] = (await Promise.all(SIZES.map(measureAudience))) as [Figures, Figures];
  console.log(`Behind nginx: a duel with a delay of ${FINAL.delay} s`);
  console.table(Object.fromEntries(Object.keys(few).map((name) => [name, { few: few[name], many: many[name] }])));
  console.table({
    "the server's CPU in the race": ratioRow(many["race: CPU ms"], few["race: CPU ms"], 1.2),
    "the latest move, to three seconds": ratioRow(Math.max(few["most lag ms"], many["most lag ms"]), MAX_LAG, 1),
  });
}

async function measureAudience(size: number): Promise<Figures> {
  const venue = await openVenue(FINAL, settingsAdvisedBy("nginx.conf"));
  const { server, room, meter, folder } = venue;
  const [port, { host, pathname }] = [await freePort(), new URL(server.site)];
  const proxy = await startProxy("nginx.conf", { folder, port, upstream: host });
  const site = `https://127.0.0.1:${port}${pathname}`;
  const crowd = await startChild<CrowdCommands>("crowd-process.ts", proxy.certificate);
  const sample = await startChild<SampleCommands>("sample-process.ts", proxy.certificate);

  async function cpuOf(work: () => Promise<unknown>): Promise<Millis> {
    const before = await server.usage();
    await work();
    return Math.round(((await server.usage()).cpuMicros - before.cpuMicros) / 1000);
  }
  async function addSample(): Promise<void> {
    for (const _ of range(SAMPLE)) await Promise.all([sample.ask("add", site, room.code, 1), sleep(ARRIVAL / SAMPLE)]);
  }

  try {
    const arrive = (): Promise<unknown> => crowd.ask("arrive", site, room.code, size - SAMPLE, ARRIVAL);
    const arrivalCpu = await cpuOf(() => Promise.all([arrive(), addSample(), sleep(ARRIVAL + SETTLING)]));
    const raceCpu = await cpuOf(() => venue.chatDuring(room.race(TWO_A_SECOND).then(() => sleep(DELAY + MAX_LAG))));
    await sleep(MAX_LAG);
    const [received, sightings] = await Promise.all([crowd.ask("leave"), sample.ask("leave")]);

    const line = Math.min(...received.map((each) => each.line ?? 0));
    const short = received.filter((each) => each.moves !== meter.moves || each.line !== line || line === 0);
    assert(short.length === 0, `${short.length} viewers lack a move or a line, as does ${JSON.stringify(short[0])}`);
    for (const { length } of sightings) assert.equal(length, meter.moves, "A real client did not show every move");
    const lags = sightings
      .flat()
      .map(({ seat, n, shownAt }) => shownAt - performance.timeOrigin - room.sentAt[seat]![n - 1]! - DELAY);
    assert(Math.min(...lags) >= 0, "A move was shown before its delay was over");

    return {
      viewers: size,
      "counted as": median(received.map(({ counted }) => counted)),
      "had to tune in again": received.filter(({ tunings, failures }) => tunings > 1 || failures > 0).length,
      "moves that each got": meter.moves,
      "arrival: CPU ms": arrivalCpu,
      "race: CPU ms": raceCpu,
      "least lag ms": round(Math.min(...lags)),
      "median lag ms": round(median(lags)),
      "most lag ms": Math.ceil(Math.max(...lags)),
      "checkpoint bytes": venue.checkpointBytes(),
    };
  } finally {
    crowd.stop();
    sample.stop();
    await proxy.stop();
    await venue.close();
  }
}
