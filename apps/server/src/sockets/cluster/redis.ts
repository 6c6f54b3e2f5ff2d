import { once } from "node:events";
import { RedisDriver, RedisPresence } from "colyseus";
import type { Logger } from "pino";
import { StartError } from "../../settings.ts";

type Client = Extract<RedisPresence["pub"], { stream: unknown }>;

/** Colyseus's presence, with a driver on the same connection. Redis holds nothing that the processes cannot put back. */
export class Redis extends RedisPresence {
  readonly driver = new RedisDriver(this.pub);
  /** How many times the connection has been made. */
  connections = 1;

  static async connect(url: string, log: Logger): Promise<Redis> {
    const redis = new Redis(optionsOf(new URL(url)));
    const clients = [redis.pub, redis.sub];
    // Each attempt to reconnect is an error, and one line for the outage is enough.
    const note = (error: unknown): void => log.debug({ err: error }, "Redis gave an error");
    for (const client of clients) client.removeAllListeners("error").on("error", note);
    try {
      await Promise.all(clients.map((client) => once(client, "ready")));
    } catch (error) {
      redis.shutdown();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new StartError(`Cannot reach Redis at REDIS_URL: ${message || code}`, { cause: error });
    }

    let wasUp = true;
    redis.pub.on("reconnecting", () => {
      if (wasUp) log.warn("Redis is away. Races go on, and nobody can join one until it is back");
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
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** This machine's address on the network that leads to Redis. */
  get localAddress(): string {
    return (this.pub as Client).stream.localAddress!;
  }

  /** Colyseus's own waits for an answer from Redis, which may be down. */
  override shutdown(): void {
    for (const client of [this.pub, this.sub]) {
      if (client.status === "ready") client.quit().catch(() => client.disconnect());
      else client.disconnect();
    }
  }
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
    // Commands wait out an outage. Colyseus does not await many of them, so one that failed would end the process.
    maxRetriesPerRequest: null,
  };
}
