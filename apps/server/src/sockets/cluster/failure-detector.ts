import { matchMaker, type IRoomCache } from "colyseus";
import type { Journal } from "../../journal/journal.ts";
import type { Takeover } from "../../journal/takeover.ts";
import type { Listings } from "../listings.ts";
import type { Redis } from "./redis.ts";
import type { Heartbeats } from "./heartbeats.ts";
import type { SharedListings } from "./shared-listings.ts";
import type { Store } from "../../store/store.ts";

export interface FailureDetectorParts {
  store: Store;
  redis: Redis;
  heartbeats: Heartbeats;
  listings: Listings;
  shared: SharedListings;
  journal: Journal;
  takeover: Takeover;
  mayTakeRooms: () => boolean;
}

/**
 * Gives one round of a patrol, which looks for the dead, claims their rooms, and clears Redis of what they left.
 * PostgreSQL alone says who owns what.
 */
export function failureDetector(parts: FailureDetectorParts): () => Promise<void> {
  const { redis, journal, takeover, mayTakeRooms } = parts;
  /** Who lived, and which connection to Redis this was, when Redis was last cleared of what is gone. */
  let tidiedFor = "";

  return async () => {
    // A process that cannot be reached takes nothing over.
    if (!redis.isUp) return;
    const circumstances = [redis.connections, ...(await takeover.evictSilent()).toSorted()].join();
    if (circumstances !== tidiedFor) await tidy(parts);
    tidiedFor = circumstances;

    if (!journal.isBehind && mayTakeRooms()) await takeover.adopt();
  };
}

/**
 * Removes what dead processes left in Redis, and the closed rooms that a Redis brings back from its own snapshot. The
 * living are listed after Redis is read, so that a process which starts in between is not taken for dead.
 */
async function tidy({ store, heartbeats, listings, shared }: FailureDetectorParts): Promise<void> {
  const [reporters, rooms] = [heartbeats.ids, await shared.all()];
  const living = new Set((await store.leases.listProcesses()).map((process) => process.id));
  const isGone = ({ processId, roomId }: IRoomCache): boolean =>
    processId === matchMaker.processId ? !listings.own.has(roomId) : !living.has(processId);

  for (const room of rooms) if (isGone(room)) shared.remove(room);
  for (const id of reporters) if (!living.has(id)) heartbeats.remove(id);
}
