import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ApiError } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { median } from "../figures.ts";
import { round } from "../load/ratios.ts";
import { Crowd, type Run } from "./crowd.ts";
import { ARENA_SHARE, lapOf, withCluster, type Scale } from "./site.ts";

const PROCESSES = 3;
/** The page's client costs several times the light one, on the same machine as the cluster. */
const SHARE_OF_PLAYERS = 1 / 3;
/** A race that is not saved by then, beyond its own length, has lost all its moves. */
const WAIT_TIMEOUT: Millis = 60_000;

export interface Kill {
  players: number;
  movesLost: number;
  figures: Record<string, number>;
}

export function measureKill(scale: Scale): Promise<Kill> {
  return withCluster(PROCESSES, async (cluster) => {
    const [players, lap] = [PROCESSES * scale.players * SHARE_OF_PLAYERS, lapOf(scale)];
    const crowd = new Crowd(cluster.site, scale.board);
    await crowd.openRooms((players * (1 - ARENA_SHARE)) / 2, lap / 3);
    const arena = await crowd.openArena(players * ARENA_SHARE);
    await sleep(lap * 0.8);

    const victim = (await cluster.ownerOf(arena))!;
    const killedAt = performance.now();
    await victim.stop("SIGKILL");
    await Promise.race([crowd.windDown(), sleep(lap + WAIT_TIMEOUT, undefined, { ref: false })]);
    await crowd.disperse();
    if ([undefined, victim].includes(await cluster.ownerOf(arena))) throw new Error("The arena was not taken over");

    let movesLost = 0;
    for (const run of crowd.runs) movesLost += await countLost(run);
    const moved = crowd.runs.filter(({ backAt = 0, resumedAt }) => backAt > killedAt && resumedAt);
    if (moved.length === 0) throw new Error("The kill stopped no race, so there is nothing to measure");
    const secondsTo = (moment: "backAt" | "resumedAt"): number[] =>
      moved.map((run) => (run[moment]! - killedAt) / 1000);

    const figures = {
      "racers whose race was taken over": moved.length,
      "seconds until back in the room, median": round(median(secondsTo("backAt"))),
      "seconds until back in the room, worst": round(Math.max(...secondsTo("backAt"))),
      "seconds until racing again, worst": round(Math.max(...secondsTo("resumedAt"))),
      "moves made": crowd.moves,
      "moves lost": movesLost,
    };
    return { players, movesLost, figures };
  });
}

/** The moves that a racer made, and that are not in their place in the stored replay. */
async function countLost({ api, race, seat, moves, backAt }: Run): Promise<number> {
  const replay = await api.replay(race).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.reason === "no-such-replay")) throw error;
  });
  const stored = replay?.events.flatMap((event) => (event.type === "move" && event.seat === seat ? [event.tiles] : []));
  const lost = moves.filter((tiles, index) => !isDeepStrictEqual(tiles, stored?.[index])).length;
  if (lost > 0) {
    const [times, endedAt] = [replay?.seats.map(({ time }) => time), replay?.events.at(-1)?.at];
    const facts = { kind: replay?.kind, made: moves.length, stored: stored?.length, times, endedAt };
    console.error("A racer lost moves:", { ...facts, wasAwaited: backAt !== undefined });
  }
  return lost;
}
