import { createHmac } from "node:crypto";
import { parseCookie, stringifySetCookie } from "cookie";
import type { Request, Response } from "express";
import QuickLRU from "quick-lru";
import { isSameSecret } from "../secrets.ts";

interface CookieOptions {
  name: string;
  sameSite: "lax" | "strict";
  seconds: number;
  /** How many good ones this process keeps in mind. */
  remembered: number;
}

export function claimOf(cookie: string): string {
  return cookie.split(".")[0]!;
}

/** What a password earns. It is signed with the password alone, so every process honours it, and a new one cancels it. */
export class SignedCookie {
  readonly #password: string;
  readonly #options: CookieOptions;
  readonly #known: QuickLRU<string, true>;

  constructor(password: string, options: CookieOptions) {
    this.#password = password;
    this.#options = options;
    this.#known = new QuickLRU({ maxSize: options.remembered });
  }

  /** Empty if the request has none. It starts with its claim. */
  read(request: Request): string {
    return parseCookie(request.get("cookie") ?? "")[this.#options.name] ?? "";
  }

  /** Anyone can sign with a password that they hope is right, so a cookie that is new here is a guess. `onGuess` may throw. */
  verify(cookie: string, onGuess: (isRight: boolean) => void): boolean {
    if (this.#known.get(cookie)) return true;
    const isRight = isSameSecret(cookie, this.#signed(claimOf(cookie)));
    onGuess(isRight);
    if (isRight) this.#known.set(cookie, true);
    return isRight;
  }

  issue(response: Response, claim: string): Response {
    const cookie = this.#signed(claim);
    this.#known.set(cookie, true);
    return this.#set(response, cookie, this.#options.seconds);
  }

  clear(response: Response): Response {
    return this.#set(response, "", 0);
  }

  #signed(claim: string): string {
    return `${claim}.${createHmac("sha256", this.#password).update(claim).digest("base64url")}`;
  }

  /** With no path, it belongs to the route's folder wherever a proxy has put that. Plain http would drop a Secure cookie. */
  #set(response: Response, value: string, maxAge: number): Response {
    const { name, sameSite } = this.#options;
    const { secure } = response.req;
    return response.set("Set-Cookie", stringifySetCookie({ name, value, maxAge, httpOnly: true, sameSite, secure }));
  }
}
