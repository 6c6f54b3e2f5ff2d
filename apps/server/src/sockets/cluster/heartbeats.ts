import type { Millis } from "@tilerace/engine";
import type { Clock, LiveRoom } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import { bestOf } from "../../room/watch-ranking.ts";
import type { Redis } from "./redis.ts";

const HEARTBEATS = "tilerace:processes";
const WATCH_LISTS = "tilerace:watch";
/** A process whose heartbeat has not changed in this many reads is given no work. */
const MAX_STALE_READS = 2;
const WATCH_LIST_TTL: Millis = 1000;

/** What a process tells the others once a second. */
export interface Heartbeat {
  address: string;
  rooms: number;
  /** The sockets that only pass through it. */
  relayed: number;
  /** It is neither draining nor cut off, so it may be given rooms. */
  isOpen: boolean;
  /** It is being drained, and has begun to release its rooms. */
  isReleasing: boolean;
}

export interface Peer extends Heartbeat {
  id: string;
  beat: number;
  staleReads: number;
}

export async function heartbeatOf(redis: Redis, id: string): Promise<Heartbeat | undefined> {
  const json = await redis.request((client) => client.hget(HEARTBEATS, id));
  return json ? (JSON.parse(json) as Heartbeat) : undefined;
}

/** The other processes' heartbeats, read from Redis. During an outage they stay as they were last read. */
export class Heartbeats {
  readonly #redis: Redis;
  readonly #clock: Clock;
  #peers: Peer[] = [];
  #beat = 0;
  #sharedWatchList = "";
  #watchList: { readAt: Millis; rooms: Promise<LiveRoom[]> } | undefined;

  constructor(redis: Redis, clock: Clock) {
    this.#redis = redis;
    this.#clock = clock;
  }

  /** The processes that are still sending heartbeats. */
  get peers(): Peer[] {
    return this.#peers.filter((peer) => peer.staleReads < MAX_STALE_READS);
  }

  /** Whether a process's heartbeat has changed within this many reads. */
  hasRecentHeartbeat(id: string, reads: number): boolean {
    return this.#peers.some((peer) => peer.id === id && peer.staleReads < reads);
  }

  isSilent(id: string): boolean {
    return this.#peers.some((peer) => peer.id === id && peer.staleReads >= MAX_STALE_READS);
  }

  /** Writes this process's heartbeat, and reads the others'. False if Redis has lost the previous one. */
  async exchange(heartbeat: Heartbeat, watchList: LiveRoom[]): Promise<boolean> {
    const self = matchMaker.processId;
    const [stored] = await Promise.all([
      this.#redis.request((client) => client.hgetall(HEARTBEATS)),
      this.#redis.request((client) =>
        client.hset(HEARTBEATS, self, JSON.stringify({ ...heartbeat, beat: ++this.#beat })),
      ),
    ]);
    const before = new Map(this.#peers.map((peer) => [peer.id, peer]));
    const all = Object.entries(stored).map(([id, json]) => ({ ...(JSON.parse(json) as Peer), id }));
    this.#peers = all
      .filter(({ id }) => id !== self)
      .map((peer) => {
        const seen = before.get(peer.id);
        return { ...peer, staleReads: seen?.beat === peer.beat ? seen.staleReads + 1 : 0 };
      });

    const isRemembered = all.some(({ id, beat }) => id === self && beat === this.#beat - 1);
    const json = JSON.stringify(watchList);
    if (json !== this.#sharedWatchList || !isRemembered)
      this.#redis.send((client) => client.hset(WATCH_LISTS, self, json));
    this.#sharedWatchList = json;
    return isRemembered;
  }

  /** The best of the others' rooms. Redis is read once a second at most, however many ask. */
  watchList(): Promise<LiveRoom[]> {
    const now = this.#clock.now();
    if (!this.#watchList || now - this.#watchList.readAt >= WATCH_LIST_TTL) {
      this.#watchList = { readAt: now, rooms: this.#readWatchLists() };
    }
    return this.#watchList.rooms;
  }

  /** Every peer that has a heartbeat in Redis, live or dead. */
  get ids(): string[] {
    return this.#peers.map((peer) => peer.id);
  }

  remove(id: string): void {
    for (const hash of [HEARTBEATS, WATCH_LISTS]) this.#redis.send((client) => client.hdel(hash, id));
  }

  async #readWatchLists(): Promise<LiveRoom[]> {
    const ids = this.peers.map((peer) => peer.id);
    if (ids.length === 0 || !this.#redis.isUp) return [];
    const lists = await this.#redis.request((client) => client.hmget(WATCH_LISTS, ...ids));
    return bestOf(lists.map((json) => JSON.parse(json ?? "[]") as LiveRoom[]));
  }
}
