import { normalizeText } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "../http/refusal.ts";
import { addressOf } from "../limits/address.ts";
import type { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { SignedCookie, type Verdict } from "./signed-cookie.ts";

const COOKIE = { name: "tilerace-access", sameSite: "lax", seconds: 365 * 24 * 60 * 60, cacheSize: 20_000 } as const;

export interface AccessCode {
  check(request: Request, response: Response): Verdict;
  /** Trades the code for the cookie, or throws the refusal. */
  enter(address: string, typed: string, response: Response): void;
}

/** A private server's ACCESS_CODE. A public one accepts any code, as a page from when it was private may send one. */
export function accessCodeOf(setting: string | undefined, guesses: BruteForceLimiter): AccessCode {
  if (setting === undefined) return { check: () => "right", enter: () => {} };
  const code = normalizeCode(setting);
  const cookies = new SignedCookie(code, COOKIE);

  return {
    check(request, response) {
      const cookie = cookies.read(request);
      if (!cookie) return "wrong";
      const verdict = cookies.verify(cookie, (isRight) =>
        guesses.allow({ address: addressOf(request) }, cookie, isRight),
      );
      if (verdict === "wrong") cookies.clear(response);
      return verdict;
    },
    enter(address, typed, response) {
      const guess = normalizeCode(typed);
      const isRight = isSameSecret(guess, code);
      if (!guesses.allow({ address }, guess, isRight)) throw new Refused(429, "too-many-guesses");
      if (!isRight) throw new Refused(403, "bad-access-code");
      cookies.issue(response, secret());
    },
  };
}

/** A code is passed on by word of mouth, so case, stray spaces and a keyboard's full-width letters do not count. */
function normalizeCode(code: string): string {
  return normalizeText(code.normalize("NFKC")).toLowerCase().replaceAll(/[‘’]/g, "'");
}
