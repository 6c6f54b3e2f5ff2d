import assert from "node:assert";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { COUNTDOWN } from "@tilerace/protocol";
import { mean, median, percentile } from "../figures.ts";
import { RaceRoom, TWO_A_SECOND } from "./race-room.ts";
import { RelayRoom } from "./relay-room.ts";
import { launchRelay, launchTilerace, MEGABYTE, type MeasuredServer } from "./servers.ts";
import { Meter } from "./race-players.ts";
import { round } from "./ratios.ts";

const CLASSIC_PAIRS = 42;
/** Races start evenly over one such round, so at any moment some are being dealt and some saved. */
const ROUND: Millis = COUNTDOWN + CLASSIC_PAIRS * TWO_A_SECOND;
const SETTLING: Millis = 2000;
const MEASURED: Millis = ROUND / 2;
/** A room that is stuck would lighten the load unseen. */
const WAIT_TIMEOUT: Millis = 10_000;
const OPENED_AT_ONCE = 10;
const MEMORY_READINGS = 20;

type Pair = RaceRoom | RelayRoom;

export interface Side {
  launch(): Promise<MeasuredServer>;
  open(site: string, meter: Meter): Promise<Pair>;
}

const openRelay: Side["open"] = (site, meter) => RelayRoom.open(site, meter);

export const BARE: Side = { launch: () => launchRelay("relay"), open: openRelay };
export const TUNED: Side = { launch: () => launchRelay("tuned-relay"), open: openRelay };
export const TILERACE: Side = { launch: launchTilerace, open: (site, meter) => RaceRoom.open(site, meter, 2) };

export interface Figures {
  "moves/s": number;
  "CPU µs/move": number;
  "RSS MB": number;
  "p50 ms": number;
  "p99 ms": number;
  /** The share of the time that the server's main thread did not wait for work, and the same for the players'. */
  "server busy %": number;
  "players busy %": number;
}

/** A server, and pairs of players who race on it without a break. */
export class Pairs {
  readonly #side: Side;
  readonly #server: MeasuredServer;
  readonly #meter = new Meter();
  readonly #racing = new Set<Pair>();

  private constructor(side: Side, server: MeasuredServer) {
    this.#side = side;
    this.#server = server;
  }

  static async on(side: Side): Promise<Pairs> {
    return new Pairs(side, await side.launch());
  }

  /** Resolves once the newcomers are all racing. */
  async growTo(players: number): Promise<void> {
    const pairs: Pair[] = [];
    const open = (): Promise<Pair> => this.#side.open(this.#server.site, this.#meter);
    while (this.#racing.size + pairs.length < players / 2) {
      pairs.push(...(await Promise.all(range(OPENED_AT_ONCE).map(open))));
    }
    for (const [index, pair] of pairs.entries()) void this.#keepRacing(pair, (ROUND * index) / pairs.length);
    await sleep(ROUND + SETTLING);
  }

  async measure(): Promise<Figures> {
    const meter = this.#meter;
    const before = await this.#server.usage();
    const [start, ownLoop] = [performance.now(), performance.eventLoopUtilization()];
    meter.clear();
    // One reading would tell mostly how long ago the last garbage collection was.
    const readings = [];
    for (const _ of range(MEMORY_READINGS)) {
      await sleep(MEASURED / MEMORY_READINGS);
      readings.push(await this.#server.usage());
    }
    const [after, millis] = [readings.at(-1)!, performance.now() - start];
    return {
      "moves/s": Math.round((1000 * meter.moves) / millis),
      "CPU µs/move": round((after.cpuMicros - before.cpuMicros) / meter.moves),
      "RSS MB": round(mean(readings.map(({ rss }) => rss)) / MEGABYTE),
      "p50 ms": round(median(meter.delays)),
      "p99 ms": round(percentile(meter.delays, 0.99)),
      "server busy %": Math.round((100 * (after.busyMillis - before.busyMillis)) / millis),
      "players busy %": Math.round(100 * performance.eventLoopUtilization(ownLoop).utilization),
    };
  }

  async stop(): Promise<void> {
    for (const pair of this.#racing) pair.close();
    this.#racing.clear();
    await this.#server.stop();
  }

  async #keepRacing(pair: Pair, startsIn: Millis): Promise<void> {
    this.#racing.add(pair);
    await sleep(startsIn);
    while (this.#racing.has(pair)) {
      const overdue = setTimeout(
        () => assert(!this.#racing.has(pair), "A race did not end"),
        ROUND + WAIT_TIMEOUT,
      ).unref();
      await pair.race(TWO_A_SECOND);
      clearTimeout(overdue);
    }
  }
}

export async function measure(side: Side, players: number): Promise<Figures> {
  const pairs = await Pairs.on(side);
  await pairs.growTo(players);
  const figures = await pairs.measure();
  await pairs.stop();
  return figures;
}
