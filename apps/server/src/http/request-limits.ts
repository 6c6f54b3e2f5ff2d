import { ADDRESS_REQUEST_RATE, MAX_BODY_BYTES, REQUEST_RATE, type Clock } from "@tilerace/protocol";
import express, { Router, type Request, type RequestHandler } from "express";
import { RateLimiters } from "../limits/rate-limiter.ts";
import type { RequestSource } from "../limits/share.ts";
import { nextTurn } from "../limits/turns.ts";
import type { Admission } from "../auth/admission.ts";
import { askerOf, keyOf } from "./input.ts";
import { Refused } from "./refusal.ts";

/** No browser sends a request before the last is answered, and a program that does sends a few. */
export const MAX_PIPELINED = 16;

/** Nothing so short needs compressing, and a decompressor can take megabytes. */
export const readJson = express.json({ limit: MAX_BODY_BYTES, inflate: false });

/** Limits the rate of requests: closely for a player, and loosely for an address, which may be a school. */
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

export function limitRate(rates: RequestRates): RequestHandler {
  return async (request, _response, next) => {
    const { address, key = standInFor(request, address) } = askerOf(request);
    await rates.admit({ address, key });
    next();
  };
}

/** An address's requests with no token count as one player's, but for pictures: an `<img>` cannot send a token. */
function standInFor({ path }: Request, address: string): string | undefined {
  return path.startsWith("/pictures/") ? undefined : address;
}

/** Node starts on every request that a connection has sent, and keeps each reply until those before it are read. */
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

/** Stands before the JSON routes, and reads their bodies. */
export function readBodies(admission: Admission): Router {
  return Router()
    .use((request, _response, next) => {
      // Express would take in the whole body before it said so.
      if (Number(request.get("content-length")) > MAX_BODY_BYTES) throw new Refused(413, "too-large");
      next();
    })
    .use(readJson)
    .use("/me", async (request, _response, next) => {
      if (request.method !== "DELETE") await admission.admitPlayer(request, keyOf(request));
      next();
    });
}
