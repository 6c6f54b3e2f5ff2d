import { once } from "node:events";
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

/**
 * Colyseus's presence, which is also our Redis client. Colyseus leaves the failure of its commands unhandled, which
 * would end the process, so here they are logged. Redis holds nothing that the processes cannot put back.
 */
export class Redis extends RedisPresence {
  /** How many times the connection has been made. */
  connections = 1;

  readonly #log: Logger;
  readonly #clients = [this.pub, this.sub] as Client[];
  readonly #pings = this.#clients.map(keepPinging);

  private constructor(url: string, log: Logger) {
    super(optionsOf(new URL(url)));
    this.#log = log;
    for (const client of this.#clients) client.removeAllListeners("error").on("error", this.#logError);
  }

  static async connect(url: string, log: Logger): Promise<Redis> {
    const redis = new Redis(url, log);
    try {
      await Promise.all(redis.#clients.map((client) => once(client, "ready")));
    } catch (error) {
      redis.shutdown();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new StartError(`Cannot reach Redis at REDIS_URL: ${message || code}`, { cause: error });
    }

    let wasUp = true;
    redis.pub.on("reconnecting", () => {
      if (wasUp) log.warn("Redis is away. Races go on, and no room can be opened until it is back");
      wasUp = false;
    });
    redis.pub.on("ready", () => {
      log.info("Redis is back");
      wasUp = true;
      redis.connections++;
    });
    return redis;
  }

  get isUp(): boolean {
    return this.#clients.every((client) => client.status === "ready");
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
    for (const timer of this.#pings) clearInterval(timer);
    for (const client of this.#clients) client.disconnect();
  }

  /** An outage is logged once, when it begins. A refusal, as from a Redis that is full or read-only, is worth a line. */
  #logError = (error: Error): void =>
    this.#log[error.name === "ReplyError" ? "warn" : "debug"]({ err: error }, "Redis gave an error");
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
    tls: protocol === "rediss:" ? {} : undefined,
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
