import type { Game, Millis } from "@tilerace/engine";
import {
  NEIGHBOURS,
  TICKET_TIMEOUT,
  TICKET_RETENTION,
  type Ticket,
  type TicketStore,
  type WaitingTicket,
} from "../../queue/queue.ts";
import type { Redis } from "./redis.ts";

// Each ticket is a hash that expires, and each game's line is a set of the free tickets' keys, sorted by rating. The
// time is Redis's, so no two machines need agree on it. A script's first two arguments are a key and a game.

const PRELUDE = `
  local function placeOf(key) return "tilerace:ticket:" .. key end
  local function lineOf(game) return "tilerace:queue:" .. game end
  local key, game, time = ARGV[1], ARGV[2], redis.call("time")
  local place, line, now = placeOf(key), lineOf(game), time[1] * 1000 + math.floor(time[2] / 1000)`;

const RENEW = `${PRELUDE}
  local rating = ARGV[3]
  local was, since, askedAt, heldUntil, code =
    unpack(redis.call("hmget", place, "game", "since", "askedAt", "heldUntil", "code"))
  if was then redis.call("zrem", lineOf(was), key) end
  redis.call("del", place)
  if was ~= game then since, heldUntil, code = now, 0, false end
  if code and now - askedAt <= ${TICKET_TIMEOUT} then return { now - since, code, {} } end

  redis.call("hset", place, "game", game, "since", since, "askedAt", now, "heldUntil", heldUntil, "ticket", ARGV[4])
  redis.call("pexpire", place, ${TICKET_RETENTION})
  if tonumber(heldUntil) > now then return { now - since, "", {} } end

  local above = redis.call("zrangebyscore", line, rating, "+inf", "limit", 0, ${NEIGHBOURS})
  local below = redis.call("zrevrangebyscore", line, "(" .. rating, "-inf", "limit", 0, ${NEIGHBOURS})
  local neighbours = {}
  for _, side in ipairs({ above, below }) do
    for _, other in ipairs(side) do
      local plays, ticket, came, asked = unpack(redis.call("hmget", placeOf(other), "game", "ticket", "since", "askedAt"))
      if plays == game and now - asked <= ${TICKET_TIMEOUT} then table.insert(neighbours, { ticket, now - came })
      else redis.call("zrem", line, other) end
    end
  end
  redis.call("zadd", line, rating, key)
  redis.call("pexpire", line, ${TICKET_RETENTION})
  return { now - since, "", neighbours }`;

const HOLD = `${PRELUDE}
  if not redis.call("zscore", line, key) then return end
  for _, rival in ipairs({ unpack(ARGV, 3) }) do
    if redis.call("zrem", line, rival) == 1 then
      redis.call("zrem", line, key)
      for _, each in ipairs({ key, rival }) do redis.call("hset", placeOf(each), "heldUntil", now + ${TICKET_TIMEOUT}) end
      return rival
    end
  end`;

const ASSIGN = `${PRELUDE}
  if tonumber(redis.call("hget", place, "heldUntil") or 0) == 0 then return end
  redis.call("zrem", line, key)
  redis.call("hset", place, "code", ARGV[3])`;

const REMOVE = `${PRELUDE}
  redis.call("zrem", line, key)
  if redis.call("hget", place, "game") == game then redis.call("del", place) end`;

type Renewed = [waited: Millis, code: string, neighbours: [ticket: string, waited: Millis][]];

/** The queue of a cluster. It belongs to no process. */
export class RedisTicketStore implements TicketStore {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async renew(ticket: Ticket): ReturnType<TicketStore["renew"]> {
    const { key, game, rating } = ticket;
    const [waited, code, near] = (await this.#run(RENEW, key, game, rating, JSON.stringify(ticket))) as Renewed;
    const neighbours = near.map(([json, wait]): WaitingTicket => ({ ...(JSON.parse(json) as Ticket), waited: wait }));
    return { waited, ...(code && { code }), neighbours };
  }

  async claimPair({ key, game }: Ticket, rivals: string[]): Promise<string | undefined> {
    return ((await this.#run(HOLD, key, game, ...rivals)) as string | null) ?? undefined;
  }

  async assign({ key, game }: Ticket, code: string): Promise<void> {
    await this.#run(ASSIGN, key, game, code);
  }

  async remove(key: string, game: Game): Promise<void> {
    await this.#run(REMOVE, key, game);
  }

  #run(script: string, ...given: (string | number)[]): Promise<unknown> {
    return this.#redis.ask((client) => client.eval(script, 0, ...given));
  }
}
