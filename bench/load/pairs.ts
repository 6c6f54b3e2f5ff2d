import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { range, type Millis } from "@tilerace/engine";
import { COUNTDOWN } from "@tilerace/protocol";
import { Meter } from "./race-players.ts";
import { RaceRoom, TWO_A_SECOND } from "./race-room.ts";
import { RelayRoom } from "./relay-room.ts";
import type { Sample } from "./sample.ts";
import { launchRelay, launchTilerace, type MeasuredServer } from "./servers.ts";

const MOVES_PER_RACE = 42;
/** One countdown and one race. The pairs are spread evenly over it, so some races are always being dealt or saved. */
export const LAP: Millis = COUNTDOWN + MOVES_PER_RACE * TWO_A_SECOND;
/** New pairs ask for their first race within this time. */
const START_SPREAD: Millis = 3000;
const CATCH_UP: Millis = 1000;
/** A room that is stuck for this long fails the run, because it lightens the load. */
const STUCK_TIMEOUT: Millis = 10_000;
const OPENED_AT_ONCE = 10;
const RSS_INTERVAL: Millis = 500;

type Pair = RaceRoom | RelayRoom;

/** One side of a comparison. */
export interface Side {
  name: string;
  launch(): Promise<MeasuredServer>;
  open(site: string, meter: Meter): Promise<Pair>;
}

const openRelay: Side["open"] = (site, meter) => RelayRoom.open(site, meter);
const openRoom: Side["open"] = (site, meter) => RaceRoom.open(site, meter, 2);

export const BARE: Side = { name: "bare relay", launch: () => launchRelay("relay"), open: openRelay };
export const TUNED: Side = { name: "tuned relay", launch: () => launchRelay("tuned-relay"), open: openRelay };
export const TILERACE: Side = { name: "Tilerace", launch: launchTilerace, open: openRoom };

/** A server, and pairs of players who race on it without a break. */
export class Pairs {
  readonly server: MeasuredServer;
  readonly #side: Side;
  readonly #meter = new Meter((reason) => (this.#failure ??= reason));
  readonly #pairs = new Set<Pair>();
  #failure: string | undefined;

  private constructor(side: Side, server: MeasuredServer) {
    this.#side = side;
    this.server = server;
  }

  static async on(side: Side): Promise<Pairs> {
    return new Pairs(side, await side.launch());
  }

  /** Resolves once the new pairs are racing at their steady pace. */
  async growTo(players: number): Promise<void> {
    const added: Pair[] = [];
    const open = async (): Promise<void> => {
      const pair = await this.#side.open(this.server.site, this.#meter);
      this.#pairs.add(pair);
      added.push(pair);
    };
    while (this.#pairs.size < players / 2) {
      const missing = Math.ceil(players / 2 - this.#pairs.size);
      await Promise.all(range(Math.min(OPENED_AT_ONCE, missing)).map(open));
    }
    // Starting the pairs over a whole lap would take a lap. Each starts at once, and hurries to its place in the lap.
    for (const [index, pair] of added.entries()) {
      const share = index / added.length;
      void this.#keepRacing(pair, share * START_SPREAD, (1 - share) * (LAP - START_SPREAD));
    }
    if (added.length > 0) await sleep(START_SPREAD + COUNTDOWN + CATCH_UP);
  }

  /** Throws if a message was refused, a socket was closed or a race was interrupted, now or earlier. */
  async measure(duration: Millis): Promise<Sample> {
    const before = await this.server.usage();
    const [start, generator] = [performance.now(), performance.eventLoopUtilization()];
    this.#meter.clear();
    const readings = [];
    while (performance.now() - start < duration) {
      await sleep(RSS_INTERVAL);
      readings.push(await this.server.usage());
    }
    if (this.#failure) throw new Error(this.#failure);

    const [after, millis] = [readings.at(-1)!, performance.now() - start];
    return {
      millis,
      moves: this.#meter.moves,
      expectedMoves: (2 * this.#pairs.size * MOVES_PER_RACE * millis) / LAP,
      threadMicros: after.threadMicros - before.threadMicros,
      processMicros: after.cpuMicros - before.cpuMicros,
      serverBusy: after.busyMillis - before.busyMillis,
      generatorBusy: performance.eventLoopUtilization(generator).active,
      rss: readings.map(({ rss }) => rss),
      delays: [...this.#meter.delays],
      generatorLags: [...this.#meter.generatorLags],
    };
  }

  async stop(): Promise<void> {
    for (const pair of this.#pairs) pair.close();
    this.#pairs.clear();
    await this.server.stop();
  }

  async #keepRacing(pair: Pair, startsIn: Millis, firstHeadStart: Millis): Promise<void> {
    await sleep(startsIn);
    for (let headStart = firstHeadStart; this.#pairs.has(pair); headStart = 0) {
      const stuck = setTimeout(() => this.#meter.fail("A race did not end"), LAP + STUCK_TIMEOUT).unref();
      await pair.race(TWO_A_SECOND, headStart);
      clearTimeout(stuck);
    }
  }
}
