import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { matchMaker, requestFromIPC, subscribeIPC } from "colyseus";
import type { Logger } from "pino";
import type { Writer } from "../../journal/writes.ts";
import type { Redis } from "./redis.ts";
import type { Heartbeats } from "./heartbeats.ts";

/** A write that has taken this long is also sent by another process, well before this one would be taken for dead. */
const LOCAL_WRITE_TIMEOUT: Millis = 1000;
/** The other's write may have to wait until PostgreSQL has ended a transaction that this process left open. */
const PEER_WRITE_TIMEOUT: Millis = 8000;

export interface FailoverWriterParts {
  direct: Writer;
  redis: Redis;
  heartbeats: Heartbeats;
  log: Logger;
}

/**
 * The journal's way to PostgreSQL. If this process's own fails, another process writes for it, so that it keeps its
 * heartbeat and its races. Every write may be made twice, and one that arrives after a later one is refused.
 */
export class FailoverWriter implements Writer {
  /** Another process reaches PostgreSQL, and this one does not. */
  isInUse = false;

  readonly #parts: FailoverWriterParts;
  #turn = 0;

  constructor(parts: FailoverWriterParts) {
    this.#parts = parts;
  }

  pages: Writer["pages"] = (...given) => this.#eitherWay("pages", given);
  batch: Writer["batch"] = (...given) => this.#eitherWay("batch", given);
  evict: Writer["evict"] = (...given) => this.#eitherWay("evict", given);
  isJournalled: Writer["isJournalled"] = (...given) => this.#eitherWay("isJournalled", given);

  isWritable(): Promise<boolean> {
    return this.isInUse ? this.#byPeer<boolean>("isWritable", []).catch(() => false) : this.#parts.direct.isWritable();
  }

  /** Writes for the others, from now on. */
  serve(): Promise<void> {
    return subscribeIPC(this.#parts.redis, channelOf(matchMaker.processId), (method, given) =>
      this.#directly(method as keyof Writer, given),
    );
  }

  async #eitherWay<Answer>(method: keyof Writer, given: unknown[]): Promise<Answer> {
    if (this.isInUse) return this.#byPeer<Answer>(method, given).catch(() => this.#directly(method, given));

    const own = this.#directly<Answer>(method, given);
    const waiting = new AbortController();
    const outcome = own.then(
      () => "done",
      () => "failed",
    );
    const soFar = await Promise.race([outcome, sleep(LOCAL_WRITE_TIMEOUT, "slow", waiting)]);
    waiting.abort();
    if (soFar === "done") return own;

    const other = this.#byPeer<Answer>(method, given);
    const again = this.#keepTrying(own, other, () => this.#directly<Answer>(method, given));
    const isByPeer = await Promise.any([again, other].map((way) => way.then(() => way === other))).catch(() => false);
    if (isByPeer) void this.#awaitOwnWay();
    return isByPeer ? other : again;
  }

  /** A request to a peer can be lost, and the wait for its answer must not outlast an outage. */
  async #keepTrying<Answer>(
    own: Promise<Answer>,
    other: Promise<Answer>,
    retry: () => Promise<Answer>,
  ): Promise<Answer> {
    try {
      return await own;
    } catch (error) {
      const isPeerDone = await Promise.race([Promise.allSettled([other]), sleep(LOCAL_WRITE_TIMEOUT, false)]);
      if (isPeerDone) throw error;
      return this.#keepTrying(retry(), other, retry);
    }
  }

  /** Keeps to the detour until this process reaches PostgreSQL again. */
  async #awaitOwnWay(): Promise<void> {
    const { direct, log } = this.#parts;
    // A PostgreSQL that is only slow may answer the other first.
    if ((await direct.isWritable()) || this.isInUse) return;
    this.isInUse = true;
    log.warn("This process does not reach PostgreSQL, and another writes its journal for it");
    while (!(await direct.isWritable())) await sleep(LOCAL_WRITE_TIMEOUT, undefined, { ref: false });
    log.info("This process writes its own journal again");
    this.isInUse = false;
  }

  #directly<Answer>(method: keyof Writer, given: unknown[]): Promise<Answer> {
    return (this.#parts.direct[method] as (...given: unknown[]) => Promise<Answer>)(...given);
  }

  /** It keeps to one process for as long as that answers. */
  async #byPeer<Answer>(method: keyof Writer, given: unknown[]): Promise<Answer> {
    const { redis, heartbeats } = this.#parts;
    const peers = redis.isUp ? heartbeats.peers : [];
    if (peers.length === 0) throw new Error("No other process is in reach");
    try {
      return await requestFromIPC(
        redis,
        channelOf(peers[this.#turn % peers.length]!.id),
        method,
        given,
        PEER_WRITE_TIMEOUT,
      );
    } catch (error) {
      this.#turn++;
      throw error;
    }
  }
}

function channelOf(process: string): string {
  return `tilerace:writer:${process}`;
}
