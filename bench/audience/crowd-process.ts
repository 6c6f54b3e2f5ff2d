import { setTimeout as sleep } from "node:timers/promises";
import { Receiver } from "@tilerace/client";
import { range, type Millis } from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import { serve } from "./child.ts";
import { LightApi } from "./light-api.ts";

const ARRIVAL_TIMEOUT: Millis = 60_000;

/** What one viewer has been sent. */
export interface Received {
  /** Since it last tuned in. */
  moves: number;
  pieces: number;
  tunings: number;
  failures: number;
  /** The id of the last line of chat. */
  line?: number;
  hasNames: boolean;
  /** The audience's size, as its last piece gave it. */
  counted: number;
}

const viewers: { api: LightApi; receiver: Receiver; got: Received }[] = [];

/** It makes a page's requests with the page's own code, but plays no move. */
function addViewer(site: string, code: string, number: number): void {
  const api = new LightApi(site, `127.1.${Math.floor(number / 250)}.${1 + (number % 250)}`);
  const got: Received = { moves: 0, pieces: 0, tunings: 0, failures: 0, hasNames: false, counted: 0 };
  const receiver = new Receiver(api, code, systemClock, {
    tuned: () => Object.assign(got, { tunings: got.tunings + 1, moves: 0 }),
    piece(_number, { races, viewers: counted }) {
      for (const { events } of races) for (const { type } of events) if (type === "move") got.moves++;
      got.pieces++;
      got.counted = counted;
    },
    failed: () => got.failures++,
    notes: ({ names }) => (got.hasNames = Object.keys(names).length > 0),
    chat: (lines) => (got.line = lines.at(-1)?.id),
    wantsChat: () => got.hasNames,
  });
  viewers.push({ api, receiver, got });
}

const COMMANDS = {
  /** They come evenly over `spread`. Gives the time until the last had its picture and its names. */
  async arrive(site: string, code: string, count: number, spread: Millis): Promise<Millis> {
    const start = performance.now();
    for (const number of range(count)) {
      const wait = start + (number * spread) / count - performance.now();
      if (wait > 0) await sleep(wait);
      addViewer(site, code, number);
    }
    while (!viewers.every(({ got }) => got.hasNames)) {
      if (performance.now() > start + spread + ARRIVAL_TIMEOUT) throw new Error("Some viewers never got in");
      await sleep(50);
    }
    return performance.now() - start;
  },

  /** All go at once. */
  leave(): Received[] {
    return viewers.splice(0).map(({ api, receiver, got }) => {
      receiver.stop();
      api.close();
      return got;
    });
  },
};

export type CrowdCommands = typeof COMMANDS;
serve(COMMANDS);
