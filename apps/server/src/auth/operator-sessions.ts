import type { Millis } from "@tilerace/engine";
import { ADMIN_GUESS_RATE } from "@tilerace/protocol";
import type { Request, Response } from "express";
import QuickLRU from "quick-lru";
import { Refused } from "../http/refusal.ts";
import type { BaseServices } from "../http/services.ts";
import { addressOf } from "../limits/address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { hashOf, isSameSecret, secret } from "../secrets.ts";
import { claimOf, SignedCookie } from "./signed-cookie.ts";

export const SESSION_LIFETIME: Millis = 12 * 60 * 60_000;
const COOKIE = {
  name: "tilerace-admin",
  sameSite: "strict",
  seconds: SESSION_LIFETIME / 1000,
  cacheSize: 1000,
} as const;

export interface OperatorSessions {
  signIn(request: Request, response: Response, typed: string): void;
  isSignedIn(request: Request, mayBeStale: boolean): Promise<boolean>;
  signOut(request: Request, response: Response): Promise<void>;
}

/** A session is a cookie signed with ADMIN_SECRET, whose claim starts with its expiry. Only sign-outs are stored. */
export function operatorSessions({
  settings,
  store,
  clock,
  calendar,
  log,
  unlessSlow,
}: BaseServices): OperatorSessions {
  const { adminSecret } = settings;
  if (adminSecret === undefined) return { signIn: refuseAsOff, isSignedIn: refuseAsOff, signOut: refuseAsOff };
  const cookies = new SignedCookie(adminSecret, COOKIE);
  const guesses = new RateLimiters(ADMIN_GUESS_RATE);
  /** The database's last answer for each session, for use during an outage. */
  const wasSignedOut = new QuickLRU<string, boolean>({ maxSize: COOKIE.cacheSize });

  /** Past the limit a right guess is refused too, or it would stand out. Open sessions go on. */
  function countGuess(request: Request, isRight: boolean): true {
    const limiter = guesses.of(addressOf(request), clock.now());
    if (!limiter.covers(clock.now())) throw new Refused(429, "too-many-guesses");
    if (isRight) return true;
    limiter.spend(clock.now());
    log.warn("A wrong secret was given for the operator's pages");
    throw new Refused(401, "bad-secret");
  }

  return {
    signIn(request, response, typed) {
      countGuess(request, isSameSecret(typed.trim(), adminSecret));
      const claim = `${calendar.now() + SESSION_LIFETIME}-${secret()}`;
      wasSignedOut.set(hashOf(claim), false);
      cookies.issue(response, claim);
    },
    async isSignedIn(request, mayBeStale) {
      const cookie = cookies.read(request);
      const isUnexpired = Number.parseInt(cookie) > calendar.now();
      if (!isUnexpired || cookies.verify(cookie, (isRight) => countGuess(request, isRight)) !== "right") return false;

      const hash = hashOf(claimOf(cookie));
      // In a cluster, another process may have signed the session out since the last answer.
      const lastAnswer = (): boolean | undefined =>
        mayBeStale || !settings.redisUrl ? wasSignedOut.get(hash) : undefined;
      const hasEnded = (await unlessSlow(store.sessions.isSignedOut(hash))) ?? lastAnswer();
      if (hasEnded === undefined) throw new Refused(503, "database-down");
      wasSignedOut.set(hash, hasEnded);
      return !hasEnded;
    },
    async signOut(request, response) {
      const claim = claimOf(cookies.read(request));
      await store.sessions.signOut({ hash: hashOf(claim), expiresAt: Number.parseInt(claim) }, calendar.now());
      wasSignedOut.set(hashOf(claim), true);
      cookies.clear(response);
    },
  };
}

function refuseAsOff(): never {
  throw new Refused(404, "admin-off");
}
