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

const SESSION_SECONDS = 12 * 60 * 60;
export const SESSION_LIFETIME: Millis = SESSION_SECONDS * 1000;
const COOKIE = { name: "tilerace-admin", sameSite: "strict", seconds: SESSION_SECONDS, cacheSize: 1000 } as const;

export interface OperatorSessions {
  signIn(request: Request, response: Response, typed: string): void;
  /** With `mayBeStale`, a cached answer will do during an outage, even in a cluster. */
  isSignedIn(request: Request, mayBeStale: boolean): Promise<boolean>;
  signOut(request: Request, response: Response): Promise<void>;
}

/** A session is a cookie signed with ADMIN_SECRET, whose claim starts with its expiry. Only sign-outs are stored. */
export function operatorSessions(services: BaseServices): OperatorSessions {
  const { settings, store, clock, calendar, log, unlessSlow } = services;
  const { adminSecret } = settings;
  if (adminSecret === undefined) return { signIn: refuseAsOff, isSignedIn: async () => false, signOut: async () => {} };
  const cookies = new SignedCookie(adminSecret, COOKIE);
  const guesses = new RateLimiters(ADMIN_GUESS_RATE);
  /** The database's last answer for each session, for use during an outage. */
  const wasSignedOut = new QuickLRU<string, boolean>({ maxSize: COOKIE.cacheSize });

  /** Past the limit even the right secret is refused, or the refusal would reveal it. Open sessions are not affected. */
  function countGuess(request: Request, isRight: boolean): void {
    const limiter = guesses.of(addressOf(request), clock.now());
    if (!limiter.canSpend(clock.now())) throw new Refused(429, "too-many-guesses");
    if (isRight) return;
    limiter.spend(clock.now());
    log.warn("A wrong secret was given for the operator's pages");
    throw new Refused(401, "bad-secret");
  }

  const sessions: OperatorSessions = {
    signIn(request, response, typed) {
      countGuess(request, isSameSecret(typed.trim(), adminSecret));
      const claim = `${calendar.now() + SESSION_LIFETIME}-${secret()}`;
      wasSignedOut.set(hashOf(claim), false);
      cookies.issue(response, claim);
    },
    async isSignedIn(request, mayBeStale) {
      const cookie = cookies.read(request);
      const isUnexpired = Number.parseInt(cookie) > calendar.now();
      if (!isUnexpired || !cookies.verify(cookie, (isRight) => countGuess(request, isRight))) return false;

      const hash = hashOf(claimOf(cookie));
      let hasEnded = await unlessSlow(store.sessions.isSignedOut(hash));
      // In a cluster, another process may have signed the session out since the last answer.
      if (mayBeStale || !settings.redisUrl) hasEnded ??= wasSignedOut.get(hash);
      if (hasEnded === undefined) throw new Refused(503, "database-down");
      wasSignedOut.set(hash, hasEnded);
      return !hasEnded;
    },
    async signOut(request, response) {
      // An operator who came with a token may have no session.
      if (!(await sessions.isSignedIn(request, false))) return;
      const claim = claimOf(cookies.read(request));
      await store.sessions.signOut({ hash: hashOf(claim), expiresAt: Number.parseInt(claim) }, calendar.now());
      wasSignedOut.set(hashOf(claim), true);
      cookies.clear(response);
    },
  };
  return sessions;
}

function refuseAsOff(): never {
  throw new Refused(404, "admin-off");
}
