import { range, type Millis, type Size } from "@tilerace/engine";
import { COUNTDOWN } from "@tilerace/protocol";
import { startCluster, type Cluster } from "../../e2e/driving/cluster.ts";
import { TWO_A_SECOND } from "../load/race-room.ts";
import { NO_LIMITS } from "../load/servers.ts";

export interface Scale {
  /** For each process. */
  players: number;
  board: Size;
}

export const FULL: Scale = { players: 400, board: { width: 12, height: 7 } };
export const SMALL: Scale = { players: 20, board: { width: 6, height: 4 } };
export const ARENA_SHARE = 0.1;
const OPENED_AT_ONCE = 10;

/** From one race's countdown to the next one's. */
export function lapOf({ board }: Scale): Millis {
  return COUNTDOWN + ((board.width * board.height) / 2) * TWO_A_SECOND;
}

/** Runs some work against a cluster of its own. A failure in a player's socket or timer ends both. */
export async function withCluster<Figures>(
  processes: number,
  work: (cluster: Cluster) => Promise<Figures>,
): Promise<Figures> {
  const cluster = await startCluster(processes, NO_LIMITS);
  let removal: Promise<void> | undefined;
  const abandon = (error: unknown): void => {
    if (removal) return;
    console.error(error, ...cluster.launched.map(({ output }) => `\n${output.slice(-3).join("\n")}`));
    removal = cluster.remove().finally(() => process.exit(1));
  };
  process.on("uncaughtException", abandon).on("SIGINT", abandon);
  try {
    return await work(cluster);
  } finally {
    await (removal ??= cluster.remove());
    process.off("uncaughtException", abandon).off("SIGINT", abandon);
  }
}

export async function openMany<Opened>(count: number, open: () => Promise<Opened>): Promise<Opened[]> {
  const opened: Opened[] = [];
  while (opened.length < count) {
    opened.push(...(await Promise.all(range(Math.min(OPENED_AT_ONCE, count - opened.length)).map(open))));
  }
  return opened;
}
