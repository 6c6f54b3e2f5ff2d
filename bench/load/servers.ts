import { mkdtempSync, rmSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchServer, ROOT } from "../../e2e/driving/server.ts";
import { run } from "../../scripts/run.ts";

export const MEGABYTE = 2 ** 20;
const LAST_LINES = 5;

/** Every player has the same address here, and there may be more than a process takes by default. */
export const NO_LIMITS = {
  MAX_CONNECTIONS: "100000",
  MAX_ROOMS: "100000",
  ROOMS_PER_ADDRESS: "100000",
  NEW_PLAYERS_PER_ADDRESS: "100000",
  CONNECTIONS_PER_ADDRESS: "100000",
};

export interface Usage {
  /** User and system time, on every thread. */
  cpuMicros: number;
  /** The same for the main thread alone, which runs the races. */
  threadMicros: number;
  /** How long the main thread has not been waiting for work. */
  busyMillis: number;
  rss: number;
  /** JavaScript objects and their buffers. */
  heap: number;
}

/** A server in a process of its own, which can be asked what it has used. */
export interface MeasuredServer {
  site: string;
  usage(): Promise<Usage>;
  usageAfterCollecting(): Promise<Usage>;
  /** Profiles the main thread until `work` has finished. */
  profile(work: () => Promise<unknown>): Promise<Profiler.Profile>;
  stop(): Promise<void>;
}

export function launchTilerace(environment?: Record<string, string>): Promise<MeasuredServer> {
  return launch(join(process.env.TILERACE_BUILD ?? join(ROOT, "dist"), "server.mjs"), environment);
}

/** It is bundled as the server is, which leaves out 50 MB of Colyseus that neither uses. */
export async function launchRelay(name: "relay" | "tuned-relay"): Promise<MeasuredServer> {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-relay-"));
  try {
    await run(
      "apps/server",
      "tsdown",
      join(import.meta.dirname, `${name}.ts`),
      "--out-dir",
      folder,
      "--log-level",
      "warn",
    );
    return await launch(join(folder, `${name}.mjs`));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function launch(bundle: string, environment: Record<string, string> = NO_LIMITS): Promise<MeasuredServer> {
  const command = [process.execPath, "--expose-gc", "--import", join(import.meta.dirname, "probe.mjs"), bundle];
  const server = await launchServer(environment, { command });
  const { site, pid, output } = server;
  const stop = (): Promise<void> => {
    process.off("exit", abandon);
    return server.stop("SIGKILL");
  };
  /** A failure ends the benchmark, and the server with it. Its log may name the cause. */
  const abandon = (): void => {
    console.error(output.slice(-LAST_LINES).join("\n"));
    void stop();
  };
  process.on("exit", abandon);

  async function ask<Answer = Usage>(signal: NodeJS.Signals): Promise<Answer> {
    output.length = 0;
    process.kill(pid!, signal);
    for (; ; await sleep(1)) {
      const line = output.find((each) => each.startsWith("probe "));
      if (line) return JSON.parse(line.slice("probe ".length)) as Answer;
      // Throws if the server has ended.
      process.kill(pid!, 0);
    }
  }

  return {
    site,
    usage: () => ask("SIGURG"),
    usageAfterCollecting: () => ask("SIGWINCH"),
    async profile(work) {
      await ask("SIGIO");
      await work();
      return ask<Profiler.Profile>("SIGIO");
    },
    stop,
  };
}
