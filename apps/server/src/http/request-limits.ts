import type { Clock, Rate } from "@tilerace/protocol";
import type { Request, RequestHandler } from "express";
import { RateLimiters } from "../limits/rate-limiter.ts";
import type { RequestSource } from "../limits/share.ts";
import { Refused } from "./refusal.ts";

/** No browser pipelines its requests, and a program that does sends only a few. */
export const MAX_PIPELINED = 16;

export function isReadOnly({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

/** Counts a request against its rate limits, or throws `too-fast`. */
export type Throttle = (source: RequestSource, cost?: number) => void;

/** The player's limit comes first, so that a player who is refused costs their address nothing. */
export function createThrottle(clock: Clock, perPlayer: Rate, perAddress?: Rate): Throttle {
  const [byPlayer, byAddress] = [new RateLimiters(perPlayer), perAddress && new RateLimiters(perAddress)];
  return ({ address, key }, cost) => {
    if (key !== undefined && !byPlayer.spend(key, clock.now(), cost)) throw new Refused(429, "too-fast");
    if (byAddress && !byAddress.spend(address, clock.now(), cost)) throw new Refused(429, "too-fast");
  };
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
