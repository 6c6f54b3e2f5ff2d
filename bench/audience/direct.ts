import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { COUNTDOWN, PIECE_LENGTH } from "@tilerace/protocol";
import { median, percentile } from "../figures.ts";
import { TWO_A_SECOND } from "../load/race-room.ts";
import { ratioRow, round } from "../load/ratios.ts";
import { startChild, type Child } from "./child.ts";
import type { CrowdCommands } from "./crowd-process.ts";
import { openVenue, type Match, type Venue } from "./venue.ts";

const VIEWERS = 2000;
/** Two racers make too few moves for a 99th percentile. It takes 28 seconds. */
const RACE: Match = { racers: 16, board: { width: 14, height: 8 }, delay: 0 };
const ARRIVE_AT: Millis = COUNTDOWN + 2000;
const LEAVE_AT: Millis = COUNTDOWN + 24_000;
const WARM_UP_PACE: Millis = 10;
const ROUNDS = 6;

type Figures = Record<string, number> & Record<"ratio", number>;

/**
 * Two servers hold the same race at the same time, and take turns to have the crowd. So the racers who are alone share
 * the cores with the crowd, and with the work of serving it, just as the others do.
 */
export async function measureDirect(): Promise<void> {
  const venues = await Promise.all([openVenue(RACE), openVenue(RACE)]);
  const crowd = await startChild<CrowdCommands>("crowd-process.ts");
  const rounds: Figures[] = [];
  try {
    await Promise.all(venues.map(({ room }) => room.race(WARM_UP_PACE)));
    for (const turn of range(ROUNDS)) rounds.push(await raceBoth(venues[turn % 2]!, venues[1 - (turn % 2)]!, crowd));
  } finally {
    crowd.stop();
    for (const venue of venues) await venue.close();
  }
  console.log(`With no proxy: ${VIEWERS} viewers come at once to a race of ${RACE.racers}, and go at once`);
  console.table(rounds);
  console.table({ "racers' p99, watched to alone": ratioRow(median(rounds.map(({ ratio }) => ratio)), 1, 2) });
}

async function raceBoth(watched: Venue, alone: Venue, crowd: Child<CrowdCommands>): Promise<Figures> {
  const { server, room } = watched;
  const before = await server.usage();
  for (const { meter } of [watched, alone]) meter.clear();
  const races = Promise.all([watched, alone].map((venue) => venue.room.race(TWO_A_SECOND)));
  const timeToLeave = sleep(LEAVE_AT);

  await sleep(ARRIVE_AT);
  const chatting = watched.chatDuring(timeToLeave);
  const arrival = await crowd.ask("arrive", server.site, room.code, VIEWERS, 0);
  await chatting;
  const [bytes, bytesAlone] = [watched.checkpointBytes(), alone.checkpointBytes()];
  const received = await crowd.ask("leave");
  await races;

  // A viewer may have yet to ask for the last piece or two.
  const movesPerPiece = (RACE.racers * PIECE_LENGTH) / TWO_A_SECOND;
  const expected = movesPerPiece * ((LEAVE_AT - COUNTDOWN) / PIECE_LENGTH - 3);
  const short = received.filter(({ moves }) => moves < expected);
  assert(short.length === 0, `${short.length} viewers fell behind, as did ${JSON.stringify(short[0])}`);

  const [p99, p99Alone] = [watched, alone].map(({ meter }) => percentile(meter.delays, 0.99)) as [number, number];
  return {
    "p99 ms": round(p99),
    alone: round(p99Alone),
    ratio: round(p99 / p99Alone),
    "worst ms": round(percentile(watched.meter.delays, 1)),
    "all in, ms": Math.round(arrival),
    "tuned again": received.filter(({ tunings, failures }) => tunings > 1 || failures > 0).length,
    "CPU ms": Math.round(((await server.usage()).cpuMicros - before.cpuMicros) / 1000),
    "checkpoint bytes": bytes,
    unwatched: bytesAlone,
  };
}
