import { createHmac } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import type { Response } from "express";
import QuickLRU from "quick-lru";
import { isSameSecret } from "../secrets.ts";

interface CookieOptions {
  name: string;
  sameSite: "lax" | "strict";
  seconds: number;
  /** How many valid cookies this process remembers. */
  cacheSize: number;
}

export function claimOf(cookie: string): string {
  return cookie.split(".")[0]!;
}

/** A cookie `CLAIM.SIGNATURE`. A password is its only key, so every process accepts it until the password changes. */
export class SignedCookie {
  readonly #password: string;
  readonly #options: CookieOptions;
  readonly #known: QuickLRU<string, true>;

  constructor(password: string, options: CookieOptions) {
    this.#password = password;
    this.#options = options;
    this.#known = new QuickLRU({ maxSize: options.cacheSize });
  }

  /** Empty if the request has none. */
  read({ headers }: IncomingMessage): string {
    return parseCookie(headers.cookie ?? "")[this.#options.name] ?? "";
  }

  /** Anyone can sign with a guessed password, so an unseen cookie counts as a guess. `countGuess` may throw. */
  verify(cookie: string, countGuess: (isRight: boolean) => void): boolean {
    if (this.#known.get(cookie)) return true;
    const isRight = isSameSecret(cookie, this.#signed(claimOf(cookie)));
    countGuess(isRight);
    if (isRight) this.#known.set(cookie, true);
    return isRight;
  }

  issue(response: Response, claim: string): void {
    const cookie = this.#signed(claim);
    this.#known.set(cookie, true);
    this.#set(response, cookie, this.#options.seconds);
  }

  clear(response: Response): void {
    this.#set(response, "", 0);
  }

  #signed(claim: string): string {
    return `${claim}.${createHmac("sha256", this.#password).update(claim).digest("base64url")}`;
  }

  /** It has no path, so that it follows the route under any proxy's prefix. Plain http would drop a Secure cookie. */
  #set(response: Response, value: string, maxAge: number): void {
    const { name, sameSite } = this.#options;
    const { secure } = response.req;
    response.append("Set-Cookie", stringifySetCookie({ name, value, maxAge, httpOnly: true, sameSite, secure }));
  }
}
