import { Alarm, type Clock } from "@tilerace/protocol";
import { matchMaker, type IRoomCache } from "colyseus";
import type { Logger } from "pino";
import { JOURNAL_TICK, type Journal } from "../../journal/journal.ts";
import type { Takeover } from "../../journal/takeover.ts";
import { listProcesses } from "../../store/custody.ts";
import type { Database } from "../../store/tables.ts";
import type { Redis } from "./redis.ts";

export interface PatrolParts {
  db: Database;
  redis: Redis;
  journal: Journal;
  takeover: Takeover;
  clock: Clock;
  log: Logger;
}

/**
 * What each process of a cluster does once a tick: looks for the dead, claims their rooms, and puts Redis right.
 * PostgreSQL alone says who is alive and who owns what. Gives the way to stop.
 */
export function startPatrol({ db, redis, journal, takeover, clock, log }: PatrolParts): () => Promise<void> {
  const next = new Alarm(clock);
  let round: Promise<void> = Promise.resolve();
  let isStopped = false;
  /** Who lived, and which connection to Redis this was, when its listings were last cleared of what is gone. */
  let tidiedFor = "";

  async function patrol(): Promise<void> {
    // A process that cannot be reached takes nothing over.
    if (!redis.isUp) return;
    await relist(journal.codes, !journal.isBehind);
    // New rooms go only to processes whose load Redis has.
    await matchMaker.stats.persist(true);

    const circumstances = [redis.connections, ...(await takeover.evictSilent()).toSorted()].join();
    if (circumstances !== tidiedFor) await unlistGone(listLiving, isOwn);
    tidiedFor = circumstances;

    if (!journal.isBehind && !isStopped) await takeover.adopt();
  }

  async function listLiving(): Promise<string[]> {
    return (await listProcesses(db)).map((process) => process.id);
  }

  function isOwn(code: string): boolean {
    return journal.has(code) || matchMaker.getLocalRoomById(code) !== undefined;
  }

  function schedule(): void {
    if (isStopped) return;
    next.set(JOURNAL_TICK, () => {
      round = patrol()
        .catch((error: unknown) => log[journal.isBehind ? "debug" : "warn"]({ err: error }, "A patrol was cut short"))
        .then(schedule);
    });
  }

  schedule();
  return () => {
    isStopped = true;
    next.clear();
    return round;
  };
}

/**
 * Lists again those of this process's rooms that Redis has lost. If it is sure that they are still its own, it also
 * lists those that a former owner has written over.
 */
async function relist(codes: string[], isSure: boolean): Promise<void> {
  const listed = await matchMaker.findRoomsByIds(codes);
  const missing = codes.filter(
    (code) => !listed.has(code) || (isSure && listed.get(code)!.processId !== matchMaker.processId),
  );
  const rooms = missing.flatMap((code) => matchMaker.getLocalRoomById(code) ?? []);
  // Setting a room's metadata writes its whole listing.
  await Promise.all(rooms.map((room) => room.setMetadata(room.metadata)));
}

/**
 * Removes what dead processes left in Redis, and the closed rooms that a Redis brings back from its own snapshot.
 * `listLiving` is asked after Redis is read, so that a process which starts in between is not taken for dead.
 */
async function unlistGone(listLiving: () => Promise<string[]>, isOwn: (code: string) => boolean): Promise<void> {
  const [rooms, loads] = await Promise.all([matchMaker.query(), matchMaker.stats.fetchAll()]);
  const living = new Set(await listLiving());
  const isGone = ({ processId, roomId }: IRoomCache): boolean =>
    processId === matchMaker.processId ? !isOwn(roomId) : !living.has(processId);

  await Promise.all([
    ...rooms.filter(isGone).map(async (room) => matchMaker.driver.remove(room.roomId)),
    ...loads
      .filter((load) => !living.has(load.processId))
      .map(async (load) => matchMaker.stats.excludeProcess(load.processId)),
  ]);
}
