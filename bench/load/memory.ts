import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { RaceRoom } from "./race-room.ts";
import { launchTilerace, MEGABYTE } from "./servers.ts";
import { Meter } from "./race-players.ts";
import { ratioRow, round } from "./ratios.ts";

const ROOMS = 500;
const WARM_UP_RACES = 1000;
const RACES = 5000;
const READ_EVERY = 1000;
const BOARD = { width: 4, height: 4 };
const PACE: Millis = 20;
const BETWEEN_ROOMS: Millis = 3;
/** Memory counts as flat if it grows by no more than this factor. */
const MAX_GROWTH = 1.05;

export async function measureMemory(): Promise<void> {
  const server = await launchTilerace();
  const meter = new Meter();
  const rooms: RaceRoom[] = [];
  const rows: { races: number; "heap MB": number; "RSS MB": number }[] = [];

  async function raceEverywhere(): Promise<void> {
    await Promise.all(
      rooms.map(async (room, index) => {
        await sleep(index * BETWEEN_ROOMS);
        await room.replaceRacer();
        await room.race(PACE);
      }),
    );
  }

  for (const _ of range(ROOMS)) rooms.push(await RaceRoom.open(server.site, meter, 2, BOARD));
  while (meter.races < WARM_UP_RACES + RACES) {
    await raceEverywhere();
    if (meter.races % READ_EVERY !== 0) continue;
    const { heap, rss } = await server.usageAfterCollecting();
    rows.push({ races: meter.races, "heap MB": round(heap / MEGABYTE), "RSS MB": round(rss / MEGABYTE) });
  }
  for (const room of rooms) room.close();
  await server.stop();

  console.log(`Memory after a collection, as races finish in ${ROOMS} rooms, with a new player in each race`);
  console.table(rows);
  console.table({ [`heap, over ${RACES} races`]: ratioRow(rows.at(-1)!["heap MB"], rows[0]!["heap MB"], MAX_GROWTH) });
}
