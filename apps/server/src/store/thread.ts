import { extname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Millis } from "@tilerace/engine";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { StartError } from "../start-error.ts";
import { StoreStopped } from "./faults.ts";
import { createStore, type Call, type Store } from "./store.ts";
import type { Failure, Reply, Request, WorkerData } from "./worker.ts";

/** It is beside this file, in the source and in the bundle. */
const PROGRAM = join(import.meta.dirname, `worker${extname(import.meta.filename)}`);
/** Nothing that a call allocates outlives it, so a larger young generation would only take memory. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 };
/** The delay doubles with each restart, until a worker has run for longer than the maximum. */
const [MIN_RESTART_DELAY, MAX_RESTART_DELAY]: [Millis, Millis] = [100, 10_000];
/** Node handles all the replies that have arrived before it reads any socket, so a burst of them would stall the races. */
export const MAX_CALLS_IN_FLIGHT = 2;
/** The journal's calls skip the queue, because a Grab race waits for them. */
const URGENT_MODULES = ["journal", "jobs"];

export interface ThreadParts {
  log: Logger;
  onBackup: (file: string) => void;
}

/** Runs the store's calls in a worker thread, and restarts it if it dies. Calls fail while there is none. */
export class StoreThread {
  readonly store: Store = createStore((call) =>
    URGENT_MODULES.includes(call.module)
      ? this.#call(call)
      : this.#queue.add(() => setImmediate().then(() => this.#call(call))),
  );

  readonly #data: WorkerData;
  readonly #parts: ThreadParts;
  readonly #queue = new PQueue({ concurrency: MAX_CALLS_IN_FLIGHT });
  readonly #pending = new Map<number, { resolve: (value: unknown) => void; reject: (error: Error) => void }>();
  #worker: Worker | undefined;
  /** Undefined while the worker takes calls. */
  #stopped: StoreStopped | undefined;
  #restartsOnExit = false;
  #restartTimer: NodeJS.Timeout | undefined;
  #restartDelay = MIN_RESTART_DELAY;
  #lastId = 0;

  constructor(data: WorkerData, parts: ThreadParts) {
    this.#data = data;
    this.#parts = parts;
  }

  /** Throws if the database cannot be opened. */
  async start(): Promise<void> {
    await this.#spawn();
    this.#restartsOnExit = true;
  }

  /** Waits for the calls that have been made. */
  async close(): Promise<void> {
    this.#restartsOnExit = false;
    clearTimeout(this.#restartTimer);
    await this.#queue.onIdle();
    const closing = this.#stopped ? undefined : this.#send("close");
    this.#stopped = new StoreStopped();
    try {
      await closing;
    } finally {
      await this.#worker?.terminate();
    }
  }

  async #spawn(): Promise<void> {
    const startedAt = performance.now();
    let cause: unknown;
    const worker = new Worker(PROGRAM, { workerData: this.#data, resourceLimits: RESOURCE_LIMITS })
      .on("message", (reply: Reply) => this.#onReply(reply))
      .on("error", (error) => (cause = error))
      .on("exit", () => this.#onExit(cause, performance.now() - startedAt));
    this.#worker = worker;
    try {
      await this.#send("open");
      this.#stopped = undefined;
    } catch (error) {
      cause ??= error;
      await worker.terminate();
      throw error;
    }
  }

  #call(call: Call): Promise<unknown> {
    return this.#stopped ? Promise.reject(this.#stopped) : this.#send(call);
  }

  #send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#worker!.postMessage({ id, request });
      this.#pending.set(id, { resolve, reject });
    });
  }

  #onReply(reply: Reply): void {
    if ("backupFile" in reply) return this.#parts.onBackup(reply.backupFile);
    // Under `node --watch`, Node posts messages of its own on this port.
    if (!("id" in reply)) return;
    const { resolve, reject } = this.#pending.get(reply.id)!;
    this.#pending.delete(reply.id);
    if (reply.failure) reject(errorOf(reply.failure));
    else resolve(reply.value);
  }

  #onExit(cause: unknown, uptime: Millis): void {
    this.#stopped = new StoreStopped(cause);
    for (const { reject } of this.#pending.values()) reject(this.#stopped);
    this.#pending.clear();
    if (!this.#restartsOnExit) return;

    this.#parts.log.error({ err: this.#stopped }, "The database's thread has stopped, and will be restarted");
    if (uptime > MAX_RESTART_DELAY) this.#restartDelay = MIN_RESTART_DELAY;
    const dead = this.#worker;
    // A worker that cannot open the database exits, which leads here again. One that cannot be created has no exit.
    const onFailure = (error: unknown): void => (this.#worker === dead ? this.#onExit(error, 0) : undefined);
    this.#restartTimer = setTimeout(() => void this.#spawn().catch(onFailure), this.#restartDelay);
    this.#restartDelay = Math.min(2 * this.#restartDelay, MAX_RESTART_DELAY);
  }
}

function errorOf({ message, stack, code, cause, isStartError }: Failure): Error {
  const Kind = isStartError ? StartError : Error;
  return Object.assign(new Kind(message, cause && { cause: errorOf(cause) }), { stack, code });
}
