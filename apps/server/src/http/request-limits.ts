import { ADDRESS_REQUEST_RATE, REQUEST_RATE, type Clock } from "@tilerace/protocol";
import type { Request, RequestHandler } from "express";
import { RateLimiters } from "../limits/rate-limiter.ts";
import type { RequestSource } from "../limits/share.ts";
import { nextTurn } from "../limits/turns.ts";
import { Refused } from "./refusal.ts";

/** No browser pipelines its requests, and a program that does sends only a few. */
export const MAX_PIPELINED = 16;

export function isReading({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

/** Limits the rate of requests: strictly for a player, and loosely for an address, which may be a school. */
export class RequestRates {
  readonly #clock: Clock;
  readonly #byPlayer = new RateLimiters(REQUEST_RATE);
  readonly #byAddress = new RateLimiters(ADDRESS_REQUEST_RATE);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Waits for the request's turn, or throws the refusal. A player who is refused costs their address nothing. */
  async admit({ address, key }: RequestSource): Promise<void> {
    const now = this.#clock.now();
    const isPlayerWithin = key === undefined || this.#byPlayer.spend(key, now);
    if (!isPlayerWithin || !this.#byAddress.spend(address, now)) throw new Refused(429, "too-fast");
    await nextTurn();
  }
}

/** Serves pipelined requests in turn. Node would start them all at once, and buffer every reply. */
export function oneAtATime(): RequestHandler {
  const waiting = new WeakMap<object, number>();
  return ({ socket }, response, next) => {
    if (response.socket) return next();

    const count = (by: number): number => waiting.set(socket, (waiting.get(socket) ?? 0) + by).get(socket)!;
    if (count(1) > MAX_PIPELINED) return void socket.destroy();
    response.once("socket", () => {
      count(-1);
      // Node is still handing the connection over.
      process.nextTick(next);
    });
  };
}
