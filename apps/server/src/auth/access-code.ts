import type { IncomingMessage } from "node:http";
import { normalizeText } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "../http/refusal.ts";
import { addressOf } from "../limits/address.ts";
import type { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { SignedCookie } from "./signed-cookie.ts";

const COOKIE = { name: "tilerace-access", sameSite: "lax", seconds: 365 * 24 * 60 * 60, cacheSize: 20_000 } as const;

export interface AccessCode {
  /** Whether the request has the cookie. An invalid cookie is cleared. */
  check(request: Request, response: Response): boolean;
  /** The same for a WebSocket, which has no response. */
  checkUpgrade(upgrade: IncomingMessage, address: string): boolean;
  /** Trades the code for the cookie, or throws the refusal. */
  enter(request: Request, response: Response, typed: string): void;
}

/** A private server's ACCESS_CODE. A public one accepts any code, as a page from when it was private may send one. */
export function accessCodeOf(setting: string | undefined, guesses: BruteForceLimiter): AccessCode {
  if (setting === undefined) return { check: () => true, checkUpgrade: () => true, enter: () => {} };
  const code = normalizeCode(setting);
  const cookies = new SignedCookie(code, COOKIE);

  function countGuess(address: string, guess: string, isRight: boolean): void {
    if (!guesses.allow({ address }, guess, isRight)) throw new Refused(429, "too-many-guesses");
  }

  return {
    check(request, response) {
      const cookie = cookies.read(request);
      const isValid =
        cookie !== "" && cookies.verify(cookie, (isRight) => countGuess(addressOf(request), cookie, isRight));
      if (cookie && !isValid) cookies.clear(response);
      return isValid;
    },
    checkUpgrade(upgrade, address) {
      const cookie = cookies.read(upgrade);
      try {
        return cookie !== "" && cookies.verify(cookie, (isRight) => countGuess(address, cookie, isRight));
      } catch (error) {
        if (error instanceof Refused) return false;
        throw error;
      }
    },
    enter(request, response, typed) {
      const guess = normalizeCode(typed);
      const isRight = isSameSecret(guess, code);
      countGuess(addressOf(request), guess, isRight);
      if (!isRight) throw new Refused(403, "bad-access-code");
      cookies.issue(response, secret());
    },
  };
}

/** A code is passed on by word of mouth, so case, stray spaces and a keyboard's full-width letters do not count. */
function normalizeCode(code: string): string {
  return normalizeText(code.normalize("NFKC")).toLowerCase().replaceAll(/[‘’]/g, "'");
}
