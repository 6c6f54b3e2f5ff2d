import { once } from "node:events";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Request, Response } from "express";
import PQueue from "p-queue";
import { nextTurn } from "../limits/turns.ts";
import { askerOf } from "./input.ts";
import { Refused } from "./refusal.ts";

/** How many transfers run at once, and how many more may wait. A class asks for its replay in the same instant. */
export const PLACES = {
  player: { running: 4, waiting: 16 },
  address: { running: 24, waiting: 1000 },
  process: { running: 32, waiting: 1000 },
};
export const QUEUE_TIMEOUT: Millis = 60_000;
/** While others wait, a transfer must move so many bytes in so long, or give up its place. */
export const SLOWEST_PACE = { bytes: 80 * 1024, within: 5000 };

/**
 * The queue for whatever is large: a picture on its way in, a replay, a player's data. Each is streamed, so a place
 * costs little memory, and there are few places.
 */
export class Transfers {
  readonly #clock: Clock;
  /** Only those that are in use. */
  readonly #queues = new Map<string, PQueue>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Does the work once it has a place, or throws `server-busy`. */
  async run(request: Request, response: Response, work: () => Promise<void>): Promise<void> {
    if (request.socket.destroyed) return;
    const { address, key = address } = askerOf(request);
    const holders = [
      ["player", key],
      ["address", address],
      ["process", ""],
    ] as const;

    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort(new Refused(503, "server-busy"));
    const alarm = new Alarm(this.#clock);
    alarm.set(QUEUE_TIMEOUT, giveUp);
    response.once("close", giveUp);

    const enter = (places: PQueue[]): Promise<void> => {
      const next = holders[places.length];
      if (next) {
        const queue = this.#queueOf(next[0], next[1]);
        return queue.add(() => enter([...places, queue]), { signal: waiting.signal });
      }
      // An abort from here on would free the places while the work still runs.
      response.off("close", giveUp);
      this.#keepPace(request, response, alarm, () => places.some((queue) => queue.size > 0));
      return work();
    };

    try {
      await enter([]);
    } catch (error) {
      // A guest who has gone needs no answer, and their going is no fault.
      if (!(request.socket.destroyed && isHangUp(error))) throw error;
    } finally {
      alarm.clear();
    }
  }

  #queueOf(kind: keyof typeof PLACES, holder: string): PQueue {
    const name = `${kind} ${holder}`;
    let queue = this.#queues.get(name);
    if (!queue) {
      this.#queues.set(name, (queue = new PQueue({ concurrency: PLACES[kind].running })));
      queue.addEventListener("idle", () => this.#queues.delete(name), { once: true });
    }
    if (queue.size >= PLACES[kind].waiting) throw new Refused(503, "server-busy");
    return queue;
  }

  /** Time that the server takes for its own part is not held against the guest. */
  #keepPace(request: Request, response: Response, alarm: Alarm, isWanted: () => boolean): void {
    const { socket } = request;
    const moved = (): number => socket.bytesRead + socket.bytesWritten;
    const before = moved();
    alarm.set(SLOWEST_PACE.within, () => {
      const isGuestsTurn = !request.complete || response.writableNeedDrain;
      if (isGuestsTurn && isWanted() && moved() - before < SLOWEST_PACE.bytes) socket.destroy();
      else this.#keepPace(request, response, alarm, isWanted);
    });
  }
}

/** Makes each piece of a reply only when the last has gone out, and in its turn. */
export async function sendJsonInPieces(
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

/** As a download. The name may be a user's. */
export function sendFile(response: Response, name: string, bytes: Buffer): void {
  response.attachment(name.replaceAll(/[\\/:*?"<>|]/g, "_")).send(bytes);
}

function isHangUp(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return ["ABORT_ERR", "ECONNRESET", "ERR_STREAM_PREMATURE_CLOSE"].includes(code);
}

/** Something large that many ask for at once, such as a class's picture. Those who overlap share one copy. */
export class SharedCopies<Copy> {
  readonly #copies = new Map<string, { copy: Promise<Copy>; users: number }>();

  async use(id: string, load: () => Promise<Copy>, work: (copy: Copy) => Promise<unknown>): Promise<void> {
    const shared = this.#copies.get(id) ?? { copy: load(), users: 0 };
    this.#copies.set(id, shared);
    shared.users++;
    try {
      await work(await shared.copy);
    } finally {
      if (--shared.users === 0) this.#copies.delete(id);
    }
  }
}
