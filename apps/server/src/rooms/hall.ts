import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { matchMaker } from "colyseus";
import { startPatrol } from "../cluster/patrol.ts";
import { Redis } from "../cluster/redis.ts";
import { relaySockets } from "../cluster/relay.ts";
import { Journal, JOURNAL_TICK } from "../recovery/journal.ts";
import { Takeover } from "../recovery/takeover.ts";
import type { Settings } from "../settings.ts";
import type { Archive } from "../store/archive.ts";
import { isJournalled } from "../store/journal.ts";
import type { Database } from "../store/tables.ts";
import { defineRooms, openDirectory } from "../sockets/directory.ts";
import type { Directory } from "../room/directory.ts";
import { RACE_TYPE, type RoomServices } from "./race-room.ts";
import type { Transport } from "../sockets/transport.ts";

/** A stop waits this long for each step that needs Redis, or the other end of a socket. */
const PATIENCE: Millis = 2000;
const ALL_INTERFACES = ["::", "0.0.0.0"];

export interface HallParts extends Pick<RoomServices, "clock" | "log" | "release"> {
  db: Database;
  archive: Archive;
  /** Listening already, as the other processes must be told its port. */
  http: Server;
  transport: Transport;
}

/** The rooms of one process, from their return out of the journal to their hand-over. */
export interface Hall {
  directory: Directory;
  close(): Promise<void>;
}

export async function openHall(settings: Settings, parts: HallParts): Promise<Hall> {
  const { db, archive, http, transport, clock, log, release } = parts;
  const redis = settings.redisUrl === undefined ? undefined : await Redis.connect(settings.redisUrl, log);
  const address = redis && addressOf(http, redis);
  // They would take a process for dead on Redis's word. The patrol does their job.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(redis, redis?.driver, address);
  if (redis && address) relaySockets(http, address, () => redis.isUp);

  const process = matchMaker.processId;
  const journal = new Journal({ db, archive, clock, log, process, isWatched: redis !== undefined });
  const takeover = new Takeover({
    db,
    log,
    process,
    silentLooks: Math.ceil(settings.waits.takeover / JOURNAL_TICK),
    isHere: (code) => journal.has(code) || matchMaker.getLocalRoomById(code) !== undefined,
    revive: (room) => matchMaker.handleCreateRoom(RACE_TYPE, room),
  });
  defineRooms({ clock, log, journal, release, switches: settings, waits: settings.waits });

  if (!redis) await takeover.evictAll();
  await journal.flush();
  await matchMaker.accept();
  if (!redis) while ((await takeover.adopt()) > 0);
  const stopPatrol = redis && startPatrol({ db, redis, journal, takeover, clock, log });

  let isClosing = false;
  const directory = openDirectory(transport.connections, {
    isReachable: () => !isClosing && (redis?.isUp ?? true),
    async isExpected(code) {
      const isKnown = await isJournalled(db, code);
      // Alone, there is no patrol to find what the server before this one left after this one had started.
      if (isKnown && !redis && !isClosing) await takeover.adopt();
      return isKnown;
    },
  });

  async function close(): Promise<void> {
    isClosing = true;
    if (stopPatrol) await patiently(stopPatrol());
    await journal.halt();
    await archive.close();
    await journal.flush();
    // This removes the rooms' listings, so it comes before another process can write its own.
    await patiently(matchMaker.gracefullyShutdown());
    await journal.handOver();
    matchMaker.presence.shutdown();
  }

  return { directory, close };
}

/** Where the other processes reach this one. */
function addressOf(http: Server, redis: Redis): string {
  const { address, port } = http.address() as AddressInfo;
  return `${ALL_INTERFACES.includes(address) ? redis.localAddress : address}:${port}`;
}

function patiently(step: Promise<unknown>): Promise<unknown> {
  return Promise.race([step, sleep(PATIENCE, undefined, { ref: false })]);
}
