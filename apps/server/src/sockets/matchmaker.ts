import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Clock, Instant } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { Cluster } from "./cluster/cluster.ts";
import { Redis } from "./cluster/redis.ts";
import { RedisTicketStore } from "./cluster/redis-ticket-store.ts";
import { Journal, JOURNAL_TICK } from "../journal/journal.ts";
import { Takeover } from "../journal/takeover.ts";
import { UnsavedFile } from "../journal/unsaved-file.ts";
import { writerFor } from "../journal/writes.ts";
import { MemoryTicketStore } from "../queue/memory-ticket-store.ts";
import { nextTurn } from "../limits/turns.ts";
import { ErasureWatcher } from "../erasure/watcher.ts";
import type { Settings } from "../settings.ts";
import { PlayerQuotas } from "../room/quotas.ts";
import { StallDetector } from "../room/stall-detector.ts";
import { bestOf } from "../room/watch-ranking.ts";
import type { Tournaments } from "../tournament/directory.ts";
import { loadTournament } from "../tournament/checkpoint.ts";
import type { Reachability } from "./calls.ts";
import { defineRooms, openDirectory } from "./directory.ts";
import type { Directory } from "../room/directory.ts";
import { Listings } from "./listings.ts";
import { RACE_TYPE } from "./race-room.ts";
import { countRooms, roomClientFor } from "./room-client.ts";
import { TOURNAMENT_TYPE } from "./tournament-room.ts";
import type { SocketServer } from "./socket-server.ts";
import { findDeck } from "../decks/find.ts";
import type { Store } from "../store/store.ts";
import type { Policy } from "../room/state.ts";
import { isStricter, type LiveSettings } from "../site/live-settings.ts";

/** A stop waits this long for Redis, and for the other ends of its sockets. */
const SHUTDOWN_TIMEOUT: Millis = 2000;

export interface MatchmakerParts {
  store: Store;
  site: LiveSettings;
  clock: Clock;
  now: () => Instant;
  log: Logger;
  release?: string;
  /** Listening already, as the other processes must be told its port. */
  http: Server;
  socketServer: SocketServer;
}

/** The rooms of one process. Starting restores them from the journal, and closing hands them over to the next process. */
export interface Matchmaker {
  directory: Directory & Tournaments;
  erasures: ErasureWatcher;
  close(): Promise<void>;
}

export async function startMatchmaker(settings: Settings, parts: MatchmakerParts): Promise<Matchmaker> {
  const { store, site, socketServer, clock, now, log, release } = parts;
  const { redisUrl } = settings;
  const missedHeartbeats = Math.ceil(settings.waits.takeover / JOURNAL_TICK);
  const cluster =
    redisUrl === undefined
      ? undefined
      : new Cluster(await Redis.connect(redisUrl, log), { ...parts, missedHeartbeats });
  const listings = cluster?.listings ?? new Listings(undefined);
  // Colyseus's health checks rely on Redis alone. The cluster's failure detector replaces them.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(
    cluster?.redis,
    listings,
    cluster?.address,
    async () => cluster?.pickProcess() ?? matchMaker.processId,
  );

  const process = matchMaker.processId;
  const writer = cluster?.writer ?? writerFor(store);
  // A restored room takes its time from the journal's clock, so the two must agree during a stall.
  const roomsClock = new StallDetector(clock);
  const journal = new Journal({
    writer,
    clock: roomsClock,
    now,
    log,
    process,
    isInCluster: cluster !== undefined,
    unsavedFile: new UnsavedFile(settings, process),
    checkCheckpoint: (code, checkpoint) => erasures.checkCheckpoint(code, checkpoint),
  });
  const erasures: ErasureWatcher = new ErasureWatcher({
    store,
    isPostgres: settings.databaseUrl !== undefined,
    clock,
    now,
    log,
    rooms: {
      notify: (notification, code) => notify(notification, code),
      async flush() {
        await journal.flush();
        if (journal.isBehind) throw new Error("The journal cannot be written");
      },
      hasConnections: () => matchMaker.stats.local.ccu > 0,
    },
  });
  const takeover = new Takeover({
    store,
    log,
    process,
    missedHeartbeats,
    isHeardFrom: (id) => cluster?.heartbeats.hasRecentHeartbeat(id, missedHeartbeats) ?? false,
    isHere: (code) => journal.has(code) || matchMaker.getLocalRoomById(code) !== undefined,
    async revive(room) {
      await matchMaker.handleCreateRoom(loadTournament(room) ? TOURNAMENT_TYPE : RACE_TYPE, room);
      erasures.catchUp(room.code);
    },
  });
  const { countdown, resume } = settings.waits;
  const policy = (): Policy => ({ chat: site.current.chat, publicRooms: site.current.publicRooms, countdown, resume });
  // An edit makes every room on that deck read it again, and a large deck is slow to read, so reads take turns.
  const deckReads = new PQueue({ concurrency: 1 });
  let isClosing = false;
  const reachability: Reachability = {
    isReachable: () => !isClosing && (cluster?.redis.isUp ?? true),
    isSilent: (id) => cluster?.heartbeats.isSilent(id) ?? false,
    async isExpected(code) {
      if (!(await writer.isJournalled(code))) return false;
      cluster?.requestRelisting(code);
      // This is quicker than the failure detector. Without a cluster, nothing else finds rooms handed over after the start.
      if (!cluster?.isOutOfRotation)
        await takeover.adopt().catch((error: unknown) => log.warn({ err: error }, "Rooms could not be claimed"));
      return true;
    },
  };
  const classTournaments = new Set<string>();
  const rooms = countRooms(settings.limits, { store, clock, log }, reachability, classTournaments);
  const notify = await defineRooms({
    now,
    roomClientFor: (code) => roomClientFor(reachability, rooms, code),
    findRoster: store.classes.readRoster,
    classTournaments,
    clock: roomsClock,
    log,
    journal,
    policy,
    quotas: new PlayerQuotas(),
    findDeck: (id) => deckReads.add(() => nextTurn().then(() => findDeck(store, id))),
    checkName(person, typed) {
      if (person.id === undefined) return;
      store.sanctions
        .findReplacementName(person.id, typed)
        .then((name) => name !== undefined && notify({ type: "struck", person, name }))
        .catch((error: unknown) => log.debug({ err: error }, "A name could not be checked"));
    },
    release,
  });
  site.onChange((before) => notify({ type: "policy", policy: policy(), isStricter: isStricter(before, site.current) }));

  if (!cluster) await takeover.evictAll();
  await journal.flush();
  await erasures.check();
  await matchMaker.accept();
  if (cluster) await cluster.join(journal, takeover);
  else while ((await takeover.adopt()) > 0);
  await rooms.load();

  const directory = openDirectory({
    rooms,
    connections: socketServer.connections,
    reachability,
    notify,
    tickets: cluster ? new RedisTicketStore(cluster.redis) : new MemoryTicketStore(clock),
    listed: async () => bestOf([listings.watch.best(), (await cluster?.heartbeats.watchList()) ?? []]),
    status: () => ({
      id: process,
      isOutOfRotation: cluster?.isOutOfRotation ?? false,
      canReachOthers: reachability.isReachable(),
    }),
  });

  async function close(): Promise<void> {
    isClosing = true;
    takeover.stop();
    cluster?.leave();
    await journal.halt();
    await rooms.stop();
    // This closes the rooms and their sockets, so it comes before another process can open them.
    await Promise.race([matchMaker.gracefullyShutdown(), sleep(SHUTDOWN_TIMEOUT, undefined, { ref: false })]);
    await journal.handOver();
    await erasures.stop();
    matchMaker.presence.shutdown();
  }

  return { directory, erasures, close };
}
