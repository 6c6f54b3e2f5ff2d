import { matchMaker, type IRoomCache } from "colyseus";
import type { Journal } from "../../journal/journal.ts";
import type { Takeover } from "../../journal/takeover.ts";
import type { Store } from "../../store/store.ts";
import type { Cluster } from "./cluster.ts";

/**
 * Gives a check to run at each tick. It evicts dead processes, claims their rooms, and removes their entries from Redis.
 * Only PostgreSQL decides which process owns a room.
 */
export function failureDetector(
  cluster: Cluster,
  store: Store,
  journal: Journal,
  takeover: Takeover,
): () => Promise<void> {
  const { redis } = cluster;
  /** The Redis connection's number and the live processes at the last clean-up. A change in either calls for another. */
  let lastCleanedFor = "";

  return async () => {
    // A process that cannot be reached takes nothing over.
    if (!redis.isUp) return;
    const membership = [redis.connections, ...(await takeover.evictSilent()).toSorted()].join();
    if (membership !== lastCleanedFor) await removeStaleEntries(cluster, store);
    lastCleanedFor = membership;

    if (!journal.isBehind && !cluster.isOutOfRotation) await takeover.adopt();
  };
}

/**
 * Removes what dead processes left in Redis, and the closed rooms that a Redis brings back from its own snapshot. Live
 * processes are listed after Redis is read, so that a process which starts in between is not taken for dead.
 */
async function removeStaleEntries({ heartbeats, listings, shared }: Cluster, store: Store): Promise<void> {
  const [heartbeatIds, rooms] = [heartbeats.ids, await shared.all()];
  const living = new Set((await store.leases.listProcesses()).map((process) => process.id));
  const isGone = ({ processId, roomId }: IRoomCache): boolean =>
    processId === matchMaker.processId ? !listings.own.has(roomId) : !living.has(processId);

  for (const room of rooms) if (isGone(room)) shared.remove(room);
  for (const id of heartbeatIds) if (!living.has(id)) heartbeats.remove(id);
}
