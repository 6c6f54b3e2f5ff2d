import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { BUILT_COMMAND, launchServer } from "../e2e/driving/server.ts";
import { Guest, SCENARIOS } from "./guest/scenarios.ts";
import { MEGABYTE } from "./load/servers.ts";

const MAX_MEGABYTES = 300;

interface Reading {
  rss: number;
  /** Since the last reading, like the pause. */
  peak: number;
  /** The longest that the thread of the races was blocked. */
  pause: Millis;
}

async function read({ pid, output }: Awaited<ReturnType<typeof launchServer>>): Promise<Reading> {
  output.length = 0;
  for (process.kill(pid!, "SIGURG"); ; await sleep(5)) {
    const line = output.find((each) => each.startsWith("probe "));
    if (line) return JSON.parse(line.slice("probe ".length)) as Reading;
    // Throws if the server has ended.
    process.kill(pid!, 0);
  }
}

const wanted = process.argv[3] ?? "";
const command = BUILT_COMMAND.toSpliced(1, 0, "--import", join(import.meta.dirname, "guest/probe.mjs"));
console.log(`What one guest costs a new server: its peak memory over that before (target: ${MAX_MEGABYTES} MB)`);

for (const [name, prepare] of Object.entries(SCENARIOS)) {
  if (!name.includes(wanted)) continue;
  const dataDir = mkdtempSync(join(tmpdir(), "tilerace-guest-"));
  const server = await launchServer({ DATA_DIR: dataDir }, { command });
  const guest = new Guest(server.site, dataDir);
  try {
    const act = await prepare(guest);
    const before = await read(server);
    const outcome = await act();
    const { peak, pause } = await read(server);
    const rise = Math.round((peak - before.rss) / MEGABYTE);
    const figures = `${String(rise).padStart(5)} MB, longest pause ${pause.toFixed(0).padStart(5)} ms`;
    console.log(`${name.padEnd(40)}${figures}  ${outcome}`);
    if (rise > MAX_MEGABYTES) process.exitCode = 1;
  } finally {
    guest.leave();
    await server.stop("SIGKILL");
    rmSync(dataDir, { recursive: true });
  }
}
