import type { Millis } from "@tilerace/engine";
import type { Clock, LiveRoom } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import { bestOf } from "../../room/watch-ranking.ts";
import type { Redis } from "./redis.ts";

const REPORTS = "tilerace:processes";
const WATCH_LISTS = "tilerace:watch";
/** A process whose report has stood still for so many looks is given no work. */
const STALE_LOOKS = 2;
const WATCH_LIST_LIFE: Millis = 1000;

/** What a process tells the others once a second. */
export interface Heartbeat {
  address: string;
  rooms: number;
  /** The sockets that only pass through it. */
  relayed: number;
  /** It is neither to be drained nor cut off, so it may be given rooms. */
  isOpen: boolean;
  /** It is being drained, and has begun to let its rooms go. */
  isReleasing: boolean;
}

export interface Peer extends Heartbeat {
  id: string;
  beat: number;
  staleLooks: number;
}

export async function heartbeatOf(redis: Redis, id: string): Promise<Heartbeat | undefined> {
  const json = await redis.ask((client) => client.hget(REPORTS, id));
  return json ? (JSON.parse(json) as Heartbeat) : undefined;
}

/** What the other processes have said of themselves through Redis. In an outage it stays as it was last read. */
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

  /** Those that are still reporting. */
  get peers(): Peer[] {
    return this.#peers.filter((peer) => peer.staleLooks < STALE_LOOKS);
  }

  /** Whether its report has changed within so many looks. */
  hasReported(id: string, looks: number): boolean {
    return this.#peers.some((peer) => peer.id === id && peer.staleLooks < looks);
  }

  isSilent(id: string): boolean {
    return this.#peers.some((peer) => peer.id === id && peer.staleLooks >= STALE_LOOKS);
  }

  /** Gives this process's report, and takes the others'. False if Redis did not have its last one. */
  async exchange(heartbeat: Heartbeat, watchList: LiveRoom[]): Promise<boolean> {
    const self = matchMaker.processId;
    const [reports] = await Promise.all([
      this.#redis.ask((client) => client.hgetall(REPORTS)),
      this.#redis.ask((client) => client.hset(REPORTS, self, JSON.stringify({ ...heartbeat, beat: ++this.#beat }))),
    ]);
    const before = new Map(this.#peers.map((peer) => [peer.id, peer]));
    const all = Object.entries(reports).map(([id, json]) => ({ ...(JSON.parse(json) as Peer), id }));
    this.#peers = all
      .filter(({ id }) => id !== self)
      .map((peer) => {
        const seen = before.get(peer.id);
        return { ...peer, staleLooks: seen?.beat === peer.beat ? seen.staleLooks + 1 : 0 };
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
    if (!this.#watchList || now - this.#watchList.readAt >= WATCH_LIST_LIFE) {
      this.#watchList = { readAt: now, rooms: this.#readWatchLists() };
    }
    return this.#watchList.rooms;
  }

  /** Those that Redis has a report of, living or not. */
  get ids(): string[] {
    return this.#peers.map((peer) => peer.id);
  }

  remove(id: string): void {
    for (const hash of [REPORTS, WATCH_LISTS]) this.#redis.send((client) => client.hdel(hash, id));
  }

  async #readWatchLists(): Promise<LiveRoom[]> {
    const ids = this.peers.map((peer) => peer.id);
    if (ids.length === 0 || !this.#redis.isUp) return [];
    const lists = await this.#redis.ask((client) => client.hmget(WATCH_LISTS, ...ids));
    return bestOf(lists.map((json) => JSON.parse(json ?? "[]") as LiveRoom[]));
  }
}
