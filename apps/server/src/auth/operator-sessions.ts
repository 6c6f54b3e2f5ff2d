import type { Millis } from "@tilerace/engine";
import { ADMIN_GUESS_RATE, SignInRequest } from "@tilerace/protocol";
import { Router, type Request } from "express";
import QuickLRU from "quick-lru";
import { addressOf } from "../limits/address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { hashOf, isSameSecret, secret } from "../secrets.ts";
import { withTimeout } from "./requester.ts";
import { bodyOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import { readJson } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { claimOf, SignedCookie } from "./signed-cookie.ts";

export const SESSION_LIFE: Millis = 12 * 60 * 60_000;
const COOKIE = { name: "tilerace-admin", sameSite: "strict", seconds: SESSION_LIFE / 1000, remembered: 1000 } as const;

/** No route after these is reached without the cookie that ADMIN_SECRET earns. Without a secret, none is at all. */
export function adminSession(services: Services): Router {
  const { settings, store, clock, calendar, log } = services;
  const { adminSecret } = settings;
  if (adminSecret === undefined) {
    return Router().use(() => {
      throw new Refused(404, "admin-off");
    });
  }

  const cookies = new SignedCookie(adminSecret, COOKIE);
  const guesses = new RateLimiters(ADMIN_GUESS_RATE);
  /** Whether each session had been signed out, as the database last said. */
  const lastKnown = new QuickLRU<string, boolean>({ maxSize: COOKIE.remembered });

  /** In a cluster, another process may have signed it out since, so an outage leaves only the status open. */
  async function hasEnded(request: Request, hash: string): Promise<boolean> {
    const mayRecall = settings.redisUrl === undefined || request.path === "/status";
    const answer =
      (await withTimeout(store.sessions.isSignedOut(hash), services)) ?? (mayRecall ? lastKnown.get(hash) : undefined);
    if (answer === undefined) throw new Refused(503, "database-down");
    lastKnown.set(hash, answer);
    return answer;
  }

  /** Past the limit a right guess is withheld too, or it would stand out. Sessions that are open go on. */
  function judge(request: Request, isRight: boolean): void {
    const limiter = guesses.of(addressOf(request), clock.now());
    if (!limiter.covers(clock.now())) throw new Refused(429, "too-many-guesses");
    if (isRight) return;
    limiter.spend(clock.now());
    log.warn("A wrong secret was given for the operator's pages");
    throw new Refused(401, "bad-secret");
  }

  return Router()
    .post("/session", readJson, (request, response) => {
      judge(request, isSameSecret(bodyOf(request, SignInRequest).secret.trim(), adminSecret));
      const claim = `${calendar.now() + SESSION_LIFE}-${secret()}`;
      lastKnown.set(hashOf(claim), false);
      cookies.issue(response, claim).json({});
    })
    .use(async (request, _response, next) => {
      const cookie = cookies.read(request);
      if (!(Number.parseInt(cookie) > calendar.now())) throw new Refused(401, "bad-secret");
      if (!cookies.verify(cookie, (isRight) => judge(request, isRight))) throw new Refused(401, "bad-secret");
      if (await hasEnded(request, hashOf(claimOf(cookie)))) throw new Refused(401, "bad-secret");
      next();
    })
    .delete("/session", async (request, response) => {
      const claim = claimOf(cookies.read(request));
      await store.sessions.signOut({ hash: hashOf(claim), expiresAt: Number.parseInt(claim) }, calendar.now());
      lastKnown.set(hashOf(claim), true);
      cookies.clear(response).json({});
    });
}
