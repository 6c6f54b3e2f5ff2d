import { once } from "node:events";
import { finished, type Writable } from "node:stream";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Response } from "express";
import PQueue from "p-queue";
import type { RequestSource } from "../limits/share.ts";
import { nextTurn } from "../limits/turns.ts";
import { Refused } from "./refusal.ts";

/** How many transfers run at once, and how many more may wait. A class asks for its replay in the same instant. */
export const SLOTS = {
  player: { running: 4, waiting: 16 },
  address: { running: 24, waiting: 1000 },
  process: { running: 32, waiting: 1000 },
};
export const QUEUE_TIMEOUT: Millis = 60_000;
/** While others wait, a transfer that is slower than this loses its connection. */
export const MIN_SPEED = { bytes: 80 * 1024, within: 5000 };

/** Queues large requests and replies, such as pictures, replays and a player's data, to bound their memory. */
export class Transfers {
  readonly #clock: Clock;
  /** Only those that are in use. */
  readonly #queues = new Map<string, PQueue>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Waits for a slot of the player, of the address and of the process, or throws. Gives the function that frees them. */
  async start({ address, key = address }: RequestSource, response: Response): Promise<() => void> {
    let end!: () => void;
    const ended = new Promise<void>((resolve) => (end = resolve));
    const waiting = new AbortController();
    const { signal } = waiting;
    const giveUp = (): void => waiting.abort(new Refused(503, "server-busy"));
    const alarm = new Alarm(this.#clock);
    alarm.set(QUEUE_TIMEOUT, giveUp);
    void ended.then(() => alarm.clear());
    response.once("close", giveUp);
    if (response.req.socket.destroyed) giveUp();

    const queues: PQueue[] = [];
    try {
      for (const [kind, holder] of Object.entries({ player: key, address, process: "" })) {
        const queue = this.#queueOf(kind as keyof typeof SLOTS, holder);
        queues.push(queue);
        await new Promise((taken, failed) => queue.add(() => (taken(undefined), ended), { signal }).catch(failed));
      }
    } catch (error) {
      end();
      throw error;
    }
    // An abort from here on would free the slots while the work still runs.
    response.off("close", giveUp);
    this.#watchSpeed(response, alarm, () => queues.some((queue) => queue.size > 0));
    return end;
  }

  #queueOf(kind: keyof typeof SLOTS, holder: string): PQueue {
    const name = `${kind} ${holder}`;
    let queue = this.#queues.get(name);
    if (!queue) {
      this.#queues.set(name, (queue = new PQueue({ concurrency: SLOTS[kind].running })));
      queue.addEventListener("idle", () => this.#queues.delete(name), { once: true });
    }
    if (queue.size >= SLOTS[kind].waiting) throw new Refused(503, "server-busy");
    return queue;
  }

  /** Time that the server spends on its own work does not count against the client. */
  #watchSpeed(response: Response, alarm: Alarm, areOthersWaiting: () => boolean): void {
    const { socket } = response.req;
    const moved = (): number => socket.bytesRead + socket.bytesWritten;
    const before = moved();
    alarm.set(MIN_SPEED.within, () => {
      const isWaitingOnClient = !response.req.complete || response.writableNeedDrain;
      if (isWaitingOnClient && areOthersWaiting() && moved() - before < MIN_SPEED.bytes) socket.destroy();
      else this.#watchSpeed(response, alarm, areOthersWaiting);
    });
  }
}

/** Sends JSON text with backpressure, and lets races run between its pieces. */
export async function sendInPieces(
  response: Response,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const closed = new AbortController();
  response.type("json").once("close", () => closed.abort());
  for await (const piece of pieces) {
    if (response.destroyed) return;
    if (!response.write(piece)) await once(response, "drain", { signal: closed.signal });
    await nextTurn();
  }
  response.end();
}

/** Replies that overlap share one copy of something large, such as a class's picture. */
export class SharedCopies<Copy> {
  readonly #copies = new Map<string, { copy: Promise<Copy>; users: number }>();

  get(id: string, load: () => Promise<Copy>, response: Writable): Promise<Copy> {
    const shared = this.#copies.get(id) ?? { copy: load(), users: 0 };
    this.#copies.set(id, shared);
    shared.users++;
    finished(response, () => --shared.users === 0 && this.#copies.delete(id));
    return shared.copy;
  }
}
