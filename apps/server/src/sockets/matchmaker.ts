import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Clock, Instant } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { startPatrol } from "./cluster/patrol.ts";
import { Redis } from "./cluster/redis.ts";
import { relaySockets } from "./cluster/relay.ts";
import { Journal, JOURNAL_TICK } from "../journal/journal.ts";
import { Takeover } from "../journal/takeover.ts";
import { nextTurn } from "../limits/turns.ts";
import type { Settings } from "../settings.ts";
import { Shares } from "../room/shares.ts";
import { StallWatch } from "../room/stall-watch.ts";
import { findDeck } from "../store/decks.ts";
import { isJournalled } from "../store/journal.ts";
import type { Database } from "../store/tables.ts";
import type { Tournaments } from "../tournament/directory.ts";
import { loadTournament } from "../tournament/runner.ts";
import type { Reach } from "./calls.ts";
import { defineRooms, openDirectory } from "./directory.ts";
import type { Directory } from "../room/directory.ts";
import { RACE_TYPE } from "./race-room.ts";
import { roomLine } from "./room-line.ts";
import { TOURNAMENT_TYPE } from "./tournament-room.ts";
import type { Transport } from "./transport.ts";

/** A stop waits this long for each step that needs Redis, or the other end of a socket. */
const PATIENCE: Millis = 2000;
const ALL_INTERFACES = ["::", "0.0.0.0"];

export interface MatchmakerParts {
  db: Database;
  clock: Clock;
  now: () => Instant;
  log: Logger;
  release?: string;
  /** Listening already, as the other processes must be told its port. */
  http: Server;
  transport: Transport;
}

/** The rooms of one process, from their return out of the journal to their hand-over. */
export interface Matchmaker {
  directory: Directory & Tournaments;
  close(): Promise<void>;
}

export async function startMatchmaker(settings: Settings, parts: MatchmakerParts): Promise<Matchmaker> {
  const { db, http, transport, clock, now, log, release } = parts;
  const redis = settings.redisUrl === undefined ? undefined : await Redis.connect(settings.redisUrl, log);
  const address = redis && addressOf(http, redis);
  // They would take a process for dead on Redis's word. The patrol does their job.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(redis, redis?.driver, address);
  if (redis && address) relaySockets(http, address, () => redis.isUp, log);

  const process = matchMaker.processId;
  const journal = new Journal({ db, clock, now, log, process, isWatched: redis !== undefined });
  const takeover = new Takeover({
    db,
    log,
    process,
    silentLooks: Math.ceil(settings.waits.takeover / JOURNAL_TICK),
    isHere: (code) => journal.has(code) || matchMaker.getLocalRoomById(code) !== undefined,
    revive: (room) => matchMaker.handleCreateRoom(loadTournament(room) ? TOURNAMENT_TYPE : RACE_TYPE, room),
  });
  const { chat, publicRooms, waits } = settings;
  const policy = { chat, publicRooms, countdown: waits.countdown, resume: waits.resume };
  // An edit wakes every room on its deck, and the largest takes a while to read.
  const deckReads = new PQueue({ concurrency: 1 });
  let isClosing = false;
  const reach: Reach = {
    isReachable: () => !isClosing && (redis?.isUp ?? true),
    async isExpected(code) {
      const isKnown = await isJournalled(db, code);
      // Alone, there is no patrol to find what the server before this one left after this one had started.
      if (isKnown && !redis && !isClosing) await takeover.adopt();
      return isKnown;
    },
  };
  const tell = await defineRooms({
    now,
    line: roomLine(reach, settings.limits.rooms),
    clock: new StallWatch(clock),
    log,
    journal,
    policy,
    shares: new Shares(),
    findDeck: (id) => deckReads.add(() => nextTurn().then(() => findDeck(db, id))),
    release,
  });

  if (!redis) await takeover.evictAll();
  await journal.flush();
  await matchMaker.accept();
  if (!redis) while ((await takeover.adopt()) > 0);
  const stopPatrol = redis && startPatrol({ db, redis, journal, takeover, clock, log });

  const directory = openDirectory(transport.connections, reach, tell);

  async function close(): Promise<void> {
    isClosing = true;
    if (stopPatrol) await patiently(stopPatrol());
    await journal.halt();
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
