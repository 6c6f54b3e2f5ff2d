import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { matchMaker, requestFromIPC, subscribeIPC } from "colyseus";
import type { Logger } from "pino";
import type { Writer } from "../../journal/writes.ts";
import type { Redis } from "./redis.ts";
import type { Heartbeats } from "./heartbeats.ts";

/** A write that has taken this long is also sent by another process, well before this one would be taken for dead. */
const LOCAL_WRITE_TIMEOUT: Millis = 1000;
/** A peer's write may have to wait until PostgreSQL has ended a transaction that this process left open. */
const PEER_WRITE_TIMEOUT: Millis = 8000;

/**
 * Writes the journal to PostgreSQL. If this process loses its connection, a peer writes for it, so that it keeps its
 * heartbeat and its races. Every write is safe to repeat, and one that arrives after a later one is refused.
 */
export class FailoverWriter implements Writer {
  /** Another process reaches PostgreSQL, and this one does not. */
  isInUse = false;

  readonly #parts: { direct: Writer; redis: Redis; heartbeats: Heartbeats; log: Logger };
  #peerIndex = 0;

  constructor(direct: Writer, redis: Redis, heartbeats: Heartbeats, log: Logger) {
    this.#parts = { direct, redis, heartbeats, log };
  }

  deltas: Writer["deltas"] = (...args) => this.#callWithFailover("deltas", args);
  batch: Writer["batch"] = (...args) => this.#callWithFailover("batch", args);
  evict: Writer["evict"] = (...args) => this.#callWithFailover("evict", args);
  isJournalled: Writer["isJournalled"] = (...args) => this.#callWithFailover("isJournalled", args);

  isWritable(): Promise<boolean> {
    return this.isInUse
      ? this.#callPeer<boolean>("isWritable", []).catch(() => false)
      : this.#parts.direct.isWritable();
  }

  /** Starts to accept writes from peers. */
  serve(): Promise<void> {
    return subscribeIPC(this.#parts.redis, channelOf(matchMaker.processId), (method, args) =>
      this.#callDirectly(method as keyof Writer, args),
    );
  }

  async #callWithFailover<Answer>(method: keyof Writer, args: unknown[]): Promise<Answer> {
    if (this.isInUse) return this.#callPeer<Answer>(method, args).catch(() => this.#callDirectly(method, args));

    const own = this.#callDirectly<Answer>(method, args);
    const waiting = new AbortController();
    const outcome = own.then(
      () => "done",
      () => "failed",
    );
    const status = await Promise.race([outcome, sleep(LOCAL_WRITE_TIMEOUT, "slow", waiting)]);
    waiting.abort();
    if (status === "done") return own;

    const other = this.#callPeer<Answer>(method, args);
    const again = this.#retryLocally(own, other, () => this.#callDirectly<Answer>(method, args));
    const isByPeer = await Promise.any([again, other].map((way) => way.then(() => way === other))).catch(() => false);
    if (isByPeer) void this.#failOver();
    return isByPeer ? other : again;
  }

  /** Retries the local write until the peer answers, because a request to a peer can be lost. */
  async #retryLocally<Answer>(
    own: Promise<Answer>,
    other: Promise<Answer>,
    retry: () => Promise<Answer>,
  ): Promise<Answer> {
    try {
      return await own;
    } catch (error) {
      const isPeerDone = await Promise.race([Promise.allSettled([other]), sleep(LOCAL_WRITE_TIMEOUT, false)]);
      if (isPeerDone) throw error;
      return this.#retryLocally(retry(), other, retry);
    }
  }

  /** Writes through a peer until this process reaches PostgreSQL again. */
  async #failOver(): Promise<void> {
    const { direct, log } = this.#parts;
    // A PostgreSQL that is only slow may answer the peer first.
    if ((await direct.isWritable()) || this.isInUse) return;
    this.isInUse = true;
    log.warn("This process does not reach PostgreSQL, and another writes its journal for it");
    while (!(await direct.isWritable())) await sleep(LOCAL_WRITE_TIMEOUT, undefined, { ref: false });
    log.info("This process writes its own journal again");
    this.isInUse = false;
  }

  #callDirectly<Answer>(method: keyof Writer, args: unknown[]): Promise<Answer> {
    return (this.#parts.direct[method] as (...args: unknown[]) => Promise<Answer>)(...args);
  }

  /** Uses the same peer until a call to it fails. */
  async #callPeer<Answer>(method: keyof Writer, args: unknown[]): Promise<Answer> {
    const { redis, heartbeats } = this.#parts;
    const peers = redis.isUp ? heartbeats.peers : [];
    if (peers.length === 0) throw new Error("No other process is in reach");
    const channel = channelOf(peers[this.#peerIndex % peers.length]!.id);
    try {
      return await requestFromIPC(redis, channel, method, args, PEER_WRITE_TIMEOUT);
    } catch (error) {
      this.#peerIndex++;
      throw error;
    }
  }
}

function channelOf(process: string): string {
  return `tilerace:writer:${process}`;
}
