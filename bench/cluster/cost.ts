import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Cluster } from "../../e2e/driving/cluster.ts";
import { percentile } from "../figures.ts";
import { RaceRoom, TWO_A_SECOND } from "../load/race-room.ts";
import { Meter } from "../load/race-players.ts";
import { Crowd } from "./crowd.ts";
import { ARENA_SHARE, lapOf, openMany, withCluster, type Scale } from "./site.ts";

/** Races start evenly over one lap. From then on the load is steady, and this much of the next lap is measured. */
const MEASURED_SHARE = 0.6;
const MICROS_PER_TICK = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"], { encoding: "utf8" }));

type Parts = Record<"processes" | "Redis" | "PostgreSQL" | "proxy", number>;

export interface Cost {
  movesPerSecond: number;
  /** The share of the sockets that reach their room through another process. */
  relayed: number;
  /** Processor time for each move. */
  micros: Parts;
  /** From the sending of a move to its arrival at the rival. */
  p99: Millis;
}

export function measureCost(processes: number, scale: Scale): Promise<Cost> {
  return withCluster(processes, async (cluster) => {
    const [players, lap] = [processes * scale.players, lapOf(scale)];
    const [meter, arena] = [new Meter(), new Crowd(cluster.site, scale.board)];
    const pairs = (players * (1 - ARENA_SHARE)) / 2;
    const rooms = await openMany(pairs, () => RaceRoom.open(cluster.site, meter, 2, scale.board));
    await arena.openArena(players * ARENA_SHARE);

    async function keepRacing(room: RaceRoom, startsIn: Millis): Promise<void> {
      await sleep(startsIn);
      while (rooms.includes(room)) await room.race(TWO_A_SECOND);
    }
    for (const [index, room] of rooms.entries()) void keepRacing(room, (lap * index) / pairs);
    await sleep(lap);

    const [before, start, arenaMoves] = [spentBy(cluster), performance.now(), arena.moves];
    meter.clear();
    await sleep(lap * MEASURED_SHARE);
    const [after, seconds] = [spentBy(cluster), (performance.now() - start) / 1000];
    if (arena.moves === arenaMoves) throw new Error("Nobody raced in the arena");
    const moves = meter.moves + arena.moves - arenaMoves;
    const each = (part: keyof Parts): number => (after[part] - before[part]) / moves;
    const cost = {
      movesPerSecond: moves / seconds,
      micros: {
        processes: each("processes"),
        Redis: each("Redis"),
        PostgreSQL: each("PostgreSQL"),
        proxy: each("proxy"),
      },
      p99: percentile(meter.delays, 0.99),
      relayed: (await countRelayed(cluster)) / players,
    };

    for (const room of rooms.splice(0)) room.close();
    await arena.disperse();
    return cost;
  });
}

function spentBy({ servers, redis, postgres, proxy }: Cluster): Parts {
  return {
    processes: microsOf(servers.map(({ pid }) => pid!)),
    Redis: microsOf([redis.pid()]),
    PostgreSQL: microsOf(postgres.pids()),
    proxy: microsOf([proxy.pid]),
  };
}

/** User and system time on every thread, with that of children that have ended, as PostgreSQL's connections do. */
function microsOf(pids: number[]): number {
  const ticks = pids.flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ").slice(11, 15);
    } catch (error) {
      if (pid === pids[0]) throw error;
      return [];
    }
  });
  return MICROS_PER_TICK * ticks.reduce((sum, each) => sum + Number(each), 0);
}

async function countRelayed({ redis }: Cluster): Promise<number> {
  const heartbeats = (await redis.ask("hvals", "tilerace:processes")).trim().split("\n");
  return heartbeats.reduce((sum, json) => sum + (JSON.parse(json) as { relayed: number }).relayed, 0);
}
