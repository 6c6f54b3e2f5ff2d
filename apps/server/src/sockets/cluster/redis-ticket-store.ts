import type { Game, Millis } from "@tilerace/engine";
import {
  MAX_COUNTED,
  NEIGHBOURS,
  poolOf,
  TICKET_TIMEOUT,
  TICKET_RETENTION,
  type Ticket,
  type TicketStore,
  type WaitingTicket,
} from "../../queue/queue.ts";
import type { Redis } from "./redis.ts";

// Each ticket is a hash that expires, and each pool's queue is a set of the free tickets' keys, sorted by rating. The
// time is Redis's, so no two machines need agree on it. A script's first two arguments are a key and a pool.

const PRELUDE = `
  local function hashOf(key) return "tilerace:ticket:" .. key end
  local function queueOf(pool) return "tilerace:queue:" .. pool end
  local key, pool, time = ARGV[1], ARGV[2], redis.call("time")
  local hash, queue, now = hashOf(key), queueOf(pool), time[1] * 1000 + math.floor(time[2] / 1000)`;

const RENEW = `${PRELUDE}
  local rating = ARGV[3]
  local oldPool, since, askedAt, heldUntil, code =
    unpack(redis.call("hmget", hash, "pool", "since", "askedAt", "heldUntil", "code"))
  if oldPool then redis.call("zrem", queueOf(oldPool), key) end
  redis.call("del", hash)
  if oldPool ~= pool then since, heldUntil, code = now, 0, false end
  if code and now - askedAt <= ${TICKET_TIMEOUT} then return { now - since, code, {} } end

  redis.call("hset", hash, "pool", pool, "since", since, "askedAt", now, "heldUntil", heldUntil, "ticket", ARGV[4])
  redis.call("pexpire", hash, ${TICKET_RETENTION})
  if tonumber(heldUntil) > now then return { now - since, "", {} } end

  local above = redis.call("zrangebyscore", queue, rating, "+inf", "limit", 0, ${NEIGHBOURS})
  local below = redis.call("zrevrangebyscore", queue, "(" .. rating, "-inf", "limit", 0, ${NEIGHBOURS})
  local neighbours = {}
  for _, side in ipairs({ above, below }) do
    for _, other in ipairs(side) do
      local otherPool, ticket, otherSince, otherAskedAt = unpack(redis.call("hmget", hashOf(other), "pool", "ticket", "since", "askedAt"))
      if otherPool == pool and now - otherAskedAt <= ${TICKET_TIMEOUT} then table.insert(neighbours, { ticket, now - otherSince })
      else redis.call("zrem", queue, other) end
    end
  end
  redis.call("zadd", queue, rating, key)
  redis.call("pexpire", queue, ${TICKET_RETENTION})
  return { now - since, "", neighbours }`;

const CLAIM_PAIR = `${PRELUDE}
  if not redis.call("zscore", queue, key) then return end
  for _, rival in ipairs({ unpack(ARGV, 3) }) do
    if redis.call("zrem", queue, rival) == 1 then
      redis.call("zrem", queue, key)
      for _, each in ipairs({ key, rival }) do redis.call("hset", hashOf(each), "heldUntil", now + ${TICKET_TIMEOUT}) end
      return rival
    end
  end`;

const ASSIGN = `${PRELUDE}
  if tonumber(redis.call("hget", hash, "heldUntil") or 0) == 0 then return end
  redis.call("zrem", queue, key)
  redis.call("hset", hash, "code", ARGV[3])`;

const REMOVE = `${PRELUDE}
  redis.call("zrem", queue, key)
  if redis.call("hget", hash, "pool") == pool then redis.call("del", hash) end`;

const COUNT = `${PRELUDE}
  local count = 0
  for _, other in ipairs(redis.call("zrange", queue, 0, ${MAX_COUNTED - 1})) do
    local askedAt = redis.call("hget", hashOf(other), "askedAt")
    if askedAt and now - askedAt <= ${TICKET_TIMEOUT} then count = count + 1 else redis.call("zrem", queue, other) end
  end
  return count`;

type Renewed = [waited: Millis, code: string, neighbours: [ticket: string, waited: Millis][]];

/** The queue of a cluster. It belongs to no process. */
export class RedisTicketStore implements TicketStore {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async renew(ticket: Ticket): ReturnType<TicketStore["renew"]> {
    const [{ key, rating }, pool] = [ticket, poolOf(ticket)];
    const [waited, code, near] = (await this.#run(RENEW, key, pool, rating, JSON.stringify(ticket))) as Renewed;
    const neighbours = near.map(([json, wait]): WaitingTicket => ({ ...(JSON.parse(json) as Ticket), waited: wait }));
    return { waited, ...(code && { code }), neighbours };
  }

  async claimPair(ticket: Ticket, rivals: string[]): Promise<string | undefined> {
    return ((await this.#run(CLAIM_PAIR, ticket.key, poolOf(ticket), ...rivals)) as string | null) ?? undefined;
  }

  async assign(ticket: Ticket, code: string): Promise<void> {
    await this.#run(ASSIGN, ticket.key, poolOf(ticket), code);
  }

  async remove(key: string, game: Game): Promise<void> {
    for (const isBotAccount of [false, true]) await this.#run(REMOVE, key, poolOf({ game, isBotAccount }));
  }

  async count(game: Game): Promise<number> {
    return (await this.#run(COUNT, "", poolOf({ game }))) as number;
  }

  #run(script: string, ...args: (string | number)[]): Promise<unknown> {
    return this.#redis.request((client) => client.eval(script, 0, ...args));
  }
}
