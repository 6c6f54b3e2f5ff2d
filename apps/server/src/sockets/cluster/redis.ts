import { once } from "node:events";
import { isIP } from "node:net";
import type { Millis } from "@tilerace/engine";
import { RedisPresence } from "colyseus";
import type { Logger } from "pino";
import { StartError } from "../../start-error.ts";
import { roomMoving } from "../calls.ts";

type Client = Extract<RedisPresence["pub"], { stream: unknown }>;
type Listener = Parameters<RedisPresence["subscribe"]>[1];

const RETRY_DELAY: Millis = 250;
const PING_INTERVAL: Millis = 1000;
/** A network that drops packets closes no connection. Pings are counted, so a stall of this process does not time out. */
const MAX_UNANSWERED_PINGS = 3;
/** Each process writes this once a second, as a Redis that is full or a replica still answers a ping. */
const PROBE_KEY = "tilerace:probe";

/**
 * Colyseus's presence, which is also our Redis client. Colyseus leaves the failure of its commands unhandled, which
 * would end the process, so here they are logged. Redis holds nothing that the processes cannot put back.
 */
export class Redis extends RedisPresence {
  /** How many times Redis has come within reach. In between, writes may have been lost. */
  connections = 1;

  readonly #log: Logger;
  readonly #clients = [this.pub, this.sub] as Client[];
  readonly #timers = this.#clients.map(keepPinging);
  /** Redis's answer to the latest write that tested it, if that was a refusal. */
  #refusal: Error | undefined;

  private constructor(url: string, log: Logger) {
    super(optionsOf(new URL(url)));
    this.#log = log;
    for (const client of this.#clients) client.removeAllListeners("error").on("error", this.#logError);
  }

  static async connect(url: string, log: Logger): Promise<Redis> {
    const redis = new Redis(url, log);
    try {
      await Promise.all(redis.#clients.map((client) => once(client, "ready")));
      await redis.#tryWrite();
    } catch (error) {
      redis.shutdown();
      const { message, code } = error as NodeJS.ErrnoException;
      const problem = isRefusal(error as Error)
        ? "Redis at REDIS_URL refuses Tilerace"
        : "Cannot reach Redis at REDIS_URL";
      throw new StartError(`${problem}: ${message || code}`, { cause: error });
    }

    let wasUp = true;
    redis.pub.on("reconnecting", () => {
      if (wasUp && !redis.#refusal) log.warn("Redis is away. Races go on, and no room can be opened until it is back");
      wasUp = false;
    });
    redis.pub.on("ready", () => {
      if (!redis.#refusal) log.info("Redis is back");
      wasUp = true;
      redis.connections++;
    });
    redis.#timers.push(setInterval(() => void redis.#probe(), PING_INTERVAL).unref());
    return redis;
  }

  /** It is connected, and takes writes. */
  get isUp(): boolean {
    return !this.#refusal && this.#clients.every((client) => client.status === "ready");
  }

  /** This machine's address on the network that leads to Redis. */
  get localAddress(): string {
    return (this.pub as Client).stream.localAddress!;
  }

  /** Throws RoomMoving if Redis gives no answer. */
  request<Answer>(command: (client: Client) => Promise<Answer>): Promise<Answer> {
    return command(this.pub as Client).catch((error: Error) => {
      this.#logError(error);
      throw roomMoving(error);
    });
  }

  /** For a write that need not be waited for, as what is lost in an outage is written again. */
  send(command: (client: Client) => Promise<unknown>): void {
    command(this.pub as Client).catch(this.#logError);
  }

  override async subscribe(topic: string, listener: Listener): Promise<this> {
    await super.subscribe(topic, listener).catch(this.#logError);
    return this;
  }

  override async unsubscribe(topic: string, listener?: Listener): Promise<this> {
    await super.unsubscribe(topic, listener).catch(this.#logError);
    return this;
  }

  /** Colyseus's own prints each failure, past the log. */
  protected override resubscribeAll(): void {
    const topics = this.subscriptions.eventNames().map(String);
    if (topics.length > 0) this.sub.subscribe(...topics).catch(this.#logError);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(this.#logError);
  }

  /** Colyseus keeps each process's load with this and `hdel`, to choose a process. `Cluster.pickProcess` does that instead. */
  override async hset(): Promise<boolean> {
    return false;
  }

  override async hdel(): Promise<boolean> {
    return false;
  }

  /** Colyseus's own waits for an answer from Redis, which may be down. */
  override shutdown(): void {
    for (const timer of this.#timers) clearInterval(timer);
    for (const client of this.#clients) client.disconnect();
  }

  #tryWrite(): Promise<unknown> {
    return this.pub.hset(PROBE_KEY, "written", "");
  }

  async #probe(): Promise<void> {
    const before = this.#refusal;
    try {
      await this.#tryWrite();
      this.#refusal = undefined;
    } catch (error) {
      if (!isRefusal(error as Error)) return this.#logError(error as Error);
      this.#refusal = error as Error;
    }

    if (this.#refusal && !before) {
      this.#log.warn(
        { err: this.#refusal },
        "Redis takes no writes. Races go on, and no room can be opened until it does",
      );
    } else if (before && !this.#refusal) {
      this.#log.info("Redis takes writes again");
      this.connections++;
    }
    // After a failover, only a new connection follows REDIS_URL to the new primary. The subscriber follows once it is found.
    if (isFromReplica(this.#refusal)) this.pub.disconnect(true);
    else if (isFromReplica(before)) this.sub.disconnect(true);
  }

  /** An outage is logged once, when it begins. A refusal, as from a Redis that is full or read-only, is worth a line. */
  #logError = (error: Error): void =>
    this.#log[isRefusal(error) ? "warn" : "debug"]({ err: error }, "Redis gave an error");
}

function isRefusal(error: Error): boolean {
  return error.name === "ReplyError";
}

function isFromReplica(refusal: Error | undefined): boolean {
  return /^(READONLY|MASTERDOWN)\b/.test(refusal?.message ?? "");
}

/** Breaks a connection that has gone silent, so that it is made again. */
function keepPinging(client: Client): NodeJS.Timeout {
  let unanswered = 0;
  const answered = (): number => (unanswered = 0);
  client.on("connect", answered);
  return setInterval(() => {
    // A ping that fails is one that goes unanswered.
    if (unanswered++ < MAX_UNANSWERED_PINGS) return void client.ping().then(answered, () => {});
    unanswered = 0;
    client.stream?.destroy(new Error("It does not answer"));
  }, PING_INTERVAL).unref();
}

function optionsOf({ protocol, hostname, port, username, password, pathname }: URL): Client["options"] {
  const host = hostname.replaceAll(/[[\]]/g, "");
  return {
    host,
    port: Number(port) || undefined,
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: Number(pathname.slice(1)),
    // Node sends no server name unless it is given one, and TLS allows no address there.
    tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    retryStrategy: () => RETRY_DELAY,
    // A command fails at once in an outage. A queued one would run long after its caller had given up.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    // The presence subscribes again to what it wants now. The client would add what it wanted before.
    autoResubscribe: false,
    // A subscriber that is cut off while it sends this calls itself ready, and never connects again.
    disableClientInfo: true,
  };
}
