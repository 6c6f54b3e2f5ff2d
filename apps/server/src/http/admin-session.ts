import { createHmac } from "node:crypto";
import type { Millis } from "@tilerace/engine";
import { ADMIN_GUESS_RATE, SignInRequest } from "@tilerace/protocol";
import { parseCookie, stringifySetCookie } from "cookie";
import { Router, type Request, type Response } from "express";
import QuickLRU from "quick-lru";
import { addressOf } from "../limits/address.ts";
import { Allowances } from "../limits/allowance.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { bodyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import { readJson } from "./requests.ts";
import type { Services } from "./services.ts";

const COOKIE = "tilerace-admin";
export const SESSION_LIFE: Millis = 12 * 60 * 60_000;
const SESSIONS_REMEMBERED = 1000;

/** No route after these is reached without the cookie that ADMIN_SECRET earns. Without a secret, none is at all. */
export function adminSession({ settings: { adminSecret }, clock, calendar, log }: Services): Router {
  if (adminSecret === undefined) {
    return Router().use(() => {
      throw new Refused(404, "admin-off");
    });
  }

  /** Signed with the secret alone, so every process honours it, and a new secret cancels it. */
  const signed = (claim: string): string =>
    `${claim}.${createHmac("sha256", adminSecret).update(claim).digest("base64url")}`;
  const known = new QuickLRU<string, true>({ maxSize: SESSIONS_REMEMBERED });
  const guesses = new Allowances(ADMIN_GUESS_RATE);

  /** Past the limit a right guess is withheld too, or it would stand out. Sessions that are open go on. */
  function judge(request: Request, isRight: boolean): void {
    const allowance = guesses.of(addressOf(request), clock.now());
    if (!allowance.covers(clock.now())) throw new Refused(429, "too-many-guesses");
    if (isRight) return;
    allowance.spend(clock.now());
    log.warn("A wrong secret was given for the operator's pages");
    throw new Refused(401, "bad-secret");
  }

  return Router()
    .post("/session", readJson, (request, response) => {
      judge(request, isSameSecret(bodyOf(request, SignInRequest).secret.trim(), adminSecret));
      const cookie = signed(`${calendar.now() + SESSION_LIFE}-${secret()}`);
      known.set(cookie, true);
      setCookie(request, response, cookie, SESSION_LIFE / 1000).json({});
    })
    .use((request, _response, next) => {
      const cookie = parseCookie(request.get("cookie") ?? "")[COOKIE] ?? "";
      if (!(Number.parseInt(cookie) > calendar.now())) throw new Refused(401, "bad-secret");
      // Anyone can sign with a secret that they hope is right, so a cookie that is new here counts as a guess.
      if (!known.has(cookie)) {
        judge(request, isSameSecret(cookie, signed(cookie.split(".")[0]!)));
        known.set(cookie, true);
      }
      next();
    })
    .delete("/session", (request, response) => void setCookie(request, response, "", 0).json({}));
}

/** With no path, it belongs to `api/admin/` wherever a proxy has put that. Plain http would drop a Secure cookie. */
function setCookie({ secure }: Request, response: Response, value: string, maxAge: number): Response {
  const cookie = stringifySetCookie({ name: COOKIE, value, maxAge, httpOnly: true, sameSite: "strict", secure });
  return response.set("Set-Cookie", cookie);
}
