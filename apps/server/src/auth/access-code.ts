import type { IncomingMessage } from "node:http";
import { normalizeText } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "../http/refusal.ts";
import type { BaseServices } from "../http/services.ts";
import { addressOf } from "../limits/address.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { SignedCookie } from "./signed-cookie.ts";

const COOKIE = { name: "tilerace-access", sameSite: "lax", seconds: 365 * 24 * 60 * 60, cacheSize: 20_000 } as const;

/** A private site's access code. A public one accepts any code, as a page from when it was private may send one. */
export class AccessCode {
  readonly #services: BaseServices;
  #signer: { setting: string; cookies: SignedCookie } | undefined;

  constructor(services: BaseServices) {
    this.#services = services;
  }

  /** Whether the request has the cookie. An invalid cookie is cleared. */
  check(request: Request, response: Response): boolean {
    const cookies = this.#cookies;
    const isValid = this.#verify(request, addressOf(request));
    if (!isValid && cookies?.read(request)) cookies.clear(response);
    return isValid;
  }

  /** The same for a WebSocket, which has no response. */
  checkUpgrade(upgrade: IncomingMessage, address: string): boolean {
    try {
      return this.#verify(upgrade, address);
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  /** Trades the code for the cookie, or throws the refusal. */
  enter(request: Request, response: Response, typed: string): void {
    if (!this.#cookies) return;
    const guess = normalizeCode(typed);
    const isRight = isSameSecret(guess, normalizeCode(this.#services.site.current.accessCode));
    this.#countGuess(addressOf(request), guess, isRight);
    if (!isRight) throw new Refused(403, "bad-access-code");
    this.grant(response);
  }

  /** Sets the cookie. It has no path, so the route must lie directly under `api/`. */
  grant(response: Response): void {
    this.#cookies?.issue(response, secret());
  }

  withdraw(response: Response): void {
    this.#cookies?.clear(response);
  }

  /** Undefined on a public site. A new code makes every earlier cookie invalid. */
  get #cookies(): SignedCookie | undefined {
    const setting = this.#services.site.current.accessCode;
    if (setting === "") return undefined;
    if (this.#signer?.setting !== setting)
      this.#signer = { setting, cookies: new SignedCookie(normalizeCode(setting), COOKIE) };
    return this.#signer.cookies;
  }

  #verify(request: IncomingMessage, address: string): boolean {
    const cookies = this.#cookies;
    if (!cookies) return true;
    const cookie = cookies.read(request);
    const countGuess = (isRight: boolean): void => this.#countGuess(address, cookie, isRight || this.#isFormer(cookie));
    return cookie !== "" && cookies.verify(cookie, countGuess);
  }

  /** After a change of code, a whole school sends its old cookies, and those must not use up its guesses. */
  #isFormer(cookie: string): boolean {
    const { formerAccessCode } = this.#services.site;
    return (
      formerAccessCode !== "" &&
      new SignedCookie(normalizeCode(formerAccessCode), { ...COOKIE, cacheSize: 1 }).verify(cookie, () => {})
    );
  }

  #countGuess(address: string, guess: string, isRight: boolean): void {
    if (!this.#services.guesses.allow({ address }, guess, isRight)) throw new Refused(429, "too-many-guesses");
  }
}

/** A code is passed on by word of mouth, so case, stray spaces and a keyboard's full-width letters do not count. */
function normalizeCode(code: string): string {
  return normalizeText(code.normalize("NFKC")).toLowerCase().replaceAll(/[‘’]/g, "'");
}
