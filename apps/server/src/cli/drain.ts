import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { pino } from "pino";
import { PROCESS_HEADER } from "../http/monitoring.ts";
import { RoomMoving } from "../room/directory.ts";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { DRAIN } from "../sockets/cluster/cluster.ts";
import { Redis } from "../sockets/cluster/redis.ts";
import { heartbeatOf, type Heartbeat } from "../sockets/cluster/heartbeats.ts";
import { localAddressOf } from "./serve.ts";

const POLL_INTERVAL: Millis = 500;
const REQUEST_TIMEOUT: Millis = 5000;

/**
 * Drains the process that has these settings' port on this machine. The command goes through Redis, so that whoever can
 * only reach the port cannot send it. The process stays up, empty: Docker or systemd would only start it again.
 */
export async function drain(settings: Settings, onProgress: (text: string) => void): Promise<string> {
  if (settings.redisUrl === undefined) {
    throw new StartError(
      "Only a process of a cluster can be drained: set REDIS_URL. A server that runs alone is simply stopped, and its races resume when it starts.",
    );
  }
  const address = localAddressOf(settings, settings.port);
  const id = await processAt(address);
  const redis = await Redis.connect(settings.redisUrl, pino({ level: "silent" }));
  try {
    for (let lastProgress = ""; ; await sleep(POLL_INTERVAL)) {
      if ((await processAt(address)) !== id) throw new StartError("The process was restarted before it was drained.");
      await redis.publish(DRAIN, id);
      const heartbeat = await heartbeatOf(redis, id);
      if (heartbeat?.isReleasing && heartbeat.rooms + heartbeat.relayed === 0)
        return `The process at ${address} is drained, and can be stopped.`;
      if (lastProgress !== progressOf(heartbeat)) onProgress((lastProgress = progressOf(heartbeat)));
    }
  } catch (error) {
    throw error instanceof RoomMoving
      ? new StartError("Redis stopped answering. Run this again once it is back.")
      : error;
  } finally {
    redis.shutdown();
  }
}

async function processAt(address: string): Promise<string> {
  const reply = await fetch(`${address}healthz`, {
    method: "HEAD",
    signal: AbortSignal.timeout(REQUEST_TIMEOUT),
  }).catch((error: unknown) =>
    Promise.reject(new StartError(`No process answers at ${address} (see PORT and HOST).`, { cause: error })),
  );
  const id = reply.headers.get(PROCESS_HEADER);
  if (!id)
    throw new StartError(`What answers at ${address} cannot be drained: it is still starting, or is not Tilerace.`);
  return id;
}

function progressOf(heartbeat: Heartbeat | undefined): string {
  if (!heartbeat) return "Waiting for the process to report to this Redis.";
  if (!heartbeat.isReleasing) return "Waiting for another process to take its place.";
  return `Waiting for races to end. Rooms: ${heartbeat.rooms}. Sockets passing through: ${heartbeat.relayed}.`;
}
