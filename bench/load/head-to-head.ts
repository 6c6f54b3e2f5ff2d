import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { COUNTDOWN } from "@tilerace/protocol";
import { median, percentile } from "../figures.ts";
import { RaceRoom, TWO_A_SECOND } from "./race-room.ts";
import { RelayRoom } from "./relay-room.ts";
import { launchRelay, launchTilerace, MEGABYTE, type Subject } from "./subjects.ts";
import { Meter } from "./table.ts";
import { ratioRow, round } from "./verdict.ts";

const MANY = 2000;
const FEW = 200;
const CLASSIC_PAIRS = 42;
/** Races start evenly over one such round, so at any moment some are being dealt and some saved. */
const ROUND: Millis = COUNTDOWN + CLASSIC_PAIRS * TWO_A_SECOND;
const SETTLING: Millis = 3000;
/** A room that is stuck would lighten the load unseen. */
const PATIENCE: Millis = 5000;
const OPENED_AT_ONCE = 10;
const MEMORY_READINGS = 20;

type Opener = (site: string, meter: Meter) => Promise<RaceRoom | RelayRoom>;

export interface Figures {
  "moves/s": number;
  "races saved": number;
  "CPU µs/move": number;
  "RSS MB": number;
  "p50 ms": number;
  "p99 ms": number;
}

const openRace: Opener = (site, meter) => RaceRoom.open(site, meter, 2);

export async function measureRaces(): Promise<void> {
  const bare = await measure(await launchRelay(), (site, meter) => RelayRoom.open(site, meter), MANY);
  const many = await measure(await launchTilerace(), openRace, MANY);
  const few = await measure(await launchTilerace(), openRace, FEW);

  console.log("Head-to-head races at two moves a second, each followed at once by a rematch");
  console.table({ [`bare room, ${MANY}`]: bare, [`Tilerace, ${MANY}`]: many, [`Tilerace, ${FEW}`]: few });
  console.table({
    "CPU per move, to the bare room": ratioRow(many["CPU µs/move"], bare["CPU µs/move"], 1.5),
    "memory, to the bare room": ratioRow(many["RSS MB"], bare["RSS MB"], 1.5),
    "p99, to the bare room": ratioRow(many["p99 ms"], bare["p99 ms"], 2),
    [`CPU per move, ${MANY} to ${FEW}`]: ratioRow(many["CPU µs/move"], few["CPU µs/move"], 1),
  });
}

/** One reading would tell mostly how long ago the last garbage collection was. */
async function meanMemory(subject: Subject): Promise<number> {
  let sum = 0;
  for (const _ of range(MEMORY_READINGS)) {
    await sleep(ROUND / (MEMORY_READINGS + 1));
    sum += (await subject.usage()).rss;
  }
  return sum / MEMORY_READINGS;
}

export async function measure(subject: Subject, open: Opener, players: number): Promise<Figures> {
  const meter = new Meter();
  const rooms: Awaited<ReturnType<Opener>>[] = [];
  while (rooms.length < players / 2) {
    rooms.push(...(await Promise.all(range(OPENED_AT_ONCE).map(() => open(subject.site, meter)))));
  }

  async function keepRacing(room: (typeof rooms)[number], startsIn: Millis): Promise<void> {
    await sleep(startsIn);
    while (rooms.includes(room)) {
      const overdue = setTimeout(() => assert(!rooms.includes(room), "A race did not end"), ROUND + PATIENCE).unref();
      await room.race(TWO_A_SECOND);
      clearTimeout(overdue);
    }
  }
  for (const [index, room] of rooms.entries()) void keepRacing(room, (ROUND * index) / rooms.length);
  await sleep(ROUND + SETTLING);

  const before = await subject.usage();
  meter.clear();
  const [rss] = await Promise.all([meanMemory(subject), sleep(ROUND)]);
  const after = await subject.usage();
  const figures = {
    "moves/s": Math.round(meter.moves / (ROUND / 1000)),
    "races saved": meter.races,
    "CPU µs/move": round((after.cpuMicros - before.cpuMicros) / meter.moves),
    "RSS MB": round(rss / MEGABYTE),
    "p50 ms": round(median(meter.delays)),
    "p99 ms": round(percentile(meter.delays, 0.99)),
  };

  for (const room of rooms.splice(0)) room.close();
  await subject.stop();
  return figures;
}
