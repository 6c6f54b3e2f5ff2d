import { isDeepStrictEqual } from "node:util";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type LobbyMessage, type QueueSizes } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Directory } from "../room/directory.ts";
import type { Store } from "../store/store.ts";

/** How often it stores who is here, and looks at the queue. */
export const LOBBY_TICK: Millis = 1000;
/** A change of the queue is sent to this many in a tick, so that a busy queue costs a crowd of idle pages little. */
export const QUEUE_MESSAGES_PER_TICK = 200;
/** A restore, or being taken for dead, deletes what this process has stored, so it stores everyone again this often. */
const REWRITE_INTERVAL: Millis = 5 * 60_000;
const KEYS_PER_WRITE = 500;

/** One tab or program that is connected to the lobby. */
export interface Visitor {
  /** The hash of its token. */
  key: string;
  isRacing: boolean;
  watchesQueue: boolean;
  send(message: LobbyMessage): void;
}

export interface LobbyParts {
  store: Store;
  directory: Pick<Directory, "queue" | "status" | "notifyBrowsers">;
  clock: Clock;
  log: Logger;
}

/**
 * The pages that are open on this process, in a room or not. It tells each when to ask for its challenges, and
 * stores who is online. A visitor is known by its key alone, so connecting needs no look-up and creates no player.
 */
export class Lobby {
  readonly #parts: LobbyParts;
  readonly #next: Alarm;
  readonly #visitorsByKey = new Map<string, Set<Visitor>>();
  /** The keys whose presence has yet to be stored. */
  readonly #changed = new Set<string>();
  /** Each with the sizes that it was last sent, the longest ago first. */
  readonly #queueWatchers = new Map<Visitor, QueueSizes | undefined>();
  #sizes: QueueSizes | undefined;
  #rewriteAt: Millis = 0;
  #ticking: Promise<void> = Promise.resolve();
  #isStopped = false;

  constructor(parts: LobbyParts) {
    this.#parts = parts;
    this.#next = new Alarm(parts.clock);
    this.#scheduleTick();
  }

  /** Gives the function to call when the visitor goes or changes. */
  enter(visitor: Visitor): () => void {
    const { key } = visitor;
    const tabs = this.#visitorsByKey.get(key) ?? new Set();
    this.#visitorsByKey.set(key, tabs.add(visitor));
    this.#changed.add(key);
    if (visitor.watchesQueue) this.#queueWatchers.set(visitor, this.#sizes);
    if (visitor.watchesQueue && this.#sizes) visitor.send({ type: "queue", sizes: this.#sizes });

    return () => {
      tabs.delete(visitor);
      if (tabs.size === 0) this.#visitorsByKey.delete(key);
      this.#changed.add(key);
      this.#queueWatchers.delete(visitor);
    };
  }

  /** Tells every device of these players, on any process, that something of theirs has changed. */
  async notifyPlayers(players: string[]): Promise<void> {
    const { store, directory } = this.#parts;
    const keys = await Promise.all(players.map((player) => store.players.keysOf(player)));
    directory.notifyBrowsers(keys.flat());
  }

  /** Tells those of these keys that are connected here. */
  onNotification(keys: string[]): void {
    for (const key of keys) {
      const tabs = this.#visitorsByKey.get(key);
      // The change may be that they have chosen to be shown.
      if (tabs) this.#changed.add(key);
      for (const visitor of tabs ?? []) visitor.send({ type: "changed" });
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#next.clear();
    await this.#ticking;
  }

  #scheduleTick(): void {
    if (!this.#isStopped) this.#next.set(LOBBY_TICK, () => void (this.#ticking = this.#tick()));
  }

  async #tick(): Promise<void> {
    // The health check tells of an outage.
    const skip = (error: unknown): void => this.#parts.log.debug({ err: error }, "The lobby could not be updated");
    await Promise.all([this.#storePresence().catch(skip), this.#sendQueueSizes().catch(skip)]);
    this.#scheduleTick();
  }

  async #storePresence(): Promise<void> {
    const { store, directory, clock } = this.#parts;
    if (clock.now() >= this.#rewriteAt) {
      this.#rewriteAt = clock.now() + REWRITE_INTERVAL;
      for (const key of this.#visitorsByKey.keys()) this.#changed.add(key);
    }

    const keys = [...this.#changed];
    for (let first = 0; first < keys.length; first += KEYS_PER_WRITE) {
      const changed = keys.slice(first, first + KEYS_PER_WRITE);
      for (const key of changed) this.#changed.delete(key);
      try {
        const present = changed.filter((key) => this.#isFree(key));
        await store.lobby.writePresence(directory.status().id, changed, present);
      } catch (error) {
        for (const key of changed) this.#changed.add(key);
        throw error;
      }
    }
  }

  #isFree(key: string): boolean {
    const tabs = this.#visitorsByKey.get(key);
    return tabs !== undefined && ![...tabs].some((visitor) => visitor.isRacing);
  }

  async #sendQueueSizes(): Promise<void> {
    const latest = this.#queueWatchers.size > 0 ? await this.#parts.directory.queue.sizes() : undefined;
    if (!isDeepStrictEqual(latest, this.#sizes)) this.#sizes = latest;
    const sizes = this.#sizes;
    if (!sizes) return;

    let allowance = QUEUE_MESSAGES_PER_TICK;
    for (const [visitor, sent] of this.#queueWatchers) {
      if (sent === sizes || allowance-- === 0) break;
      this.#queueWatchers.delete(visitor);
      this.#queueWatchers.set(visitor, sizes);
      visitor.send({ type: "queue", sizes });
    }
  }
}
