import type { IRoomCache } from "colyseus";
import type { Redis } from "./redis.ts";

/** The hash, and the form of its values, are those of Colyseus's Redis driver. */
const ROOMS = "roomcaches";
const PAGE_SIZE = 500;

/** Runs HSET or HDEL, unless the room is listed under another process than the one that is given. */
const UNLESS_TAKEN = `
  local listed = redis.call("hget", KEYS[1], ARGV[3])
  if listed and cjson.decode(listed).processId ~= ARGV[1] then return end
  redis.call(ARGV[2], KEYS[1], unpack(ARGV, 3))`;

/** Every process's listings, in Redis. A room's former owner cannot change or remove what its new one has written. */
export class SharedListings {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async find(codes: string[]): Promise<IRoomCache[]> {
    if (codes.length === 0) return [];
    const found = await this.#redis.request((client) => client.hmget(ROOMS, ...codes));
    return found.flatMap((json) => (json ? [JSON.parse(json) as IRoomCache] : []));
  }

  /** Reads in pages, so that neither Redis nor this process's races wait for it. */
  async all(): Promise<IRoomCache[]> {
    const listings = new Map<string, IRoomCache>();
    let cursor = "0";
    do {
      const [next, flat] = await this.#redis.request((client) => client.hscan(ROOMS, cursor, "COUNT", PAGE_SIZE));
      for (let at = 0; at < flat.length; at += 2) listings.set(flat[at]!, JSON.parse(flat[at + 1]!) as IRoomCache);
      cursor = next;
    } while (cursor !== "0");
    return [...listings.values()];
  }

  /** Writes over any other process's listing of the room. */
  claim(listing: IRoomCache): void {
    this.#redis.send((client) => client.hset(ROOMS, listing.roomId, JSON.stringify(listing)));
  }

  update(listing: IRoomCache): void {
    this.#unlessTaken(listing, "hset", JSON.stringify(listing));
  }

  remove(listing: IRoomCache): void {
    this.#unlessTaken(listing, "hdel");
  }

  #unlessTaken({ processId, roomId }: IRoomCache, command: string, ...rest: string[]): void {
    this.#redis.send((client) => client.eval(UNLESS_TAKEN, 1, ROOMS, processId, command, roomId, ...rest));
  }
}
