import { createHmac } from "node:crypto";
import { AccessRequest, tidy, type ClosedSite } from "@tilerace/protocol";
import { parseCookie, stringifySetCookie } from "cookie";
import { Router, type Request, type Response } from "express";
import QuickLRU from "quick-lru";
import { addressOf } from "../limits/address.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { bodyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import { readJson } from "./requests.ts";
import type { Services } from "./services.ts";

const COOKIE = "tilerace-access";
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
const COOKIES_REMEMBERED = 20_000;

/** On a private server, no route after these is reached without the cookie that the access code earns. */
export function accessRoutes({ settings, guesses }: Services): Router {
  // A page may still ask for the code after the server has been opened to everyone.
  if (settings.accessCode === undefined) return Router().post("/access", (_, response) => void response.json({}));

  const code = asHeard(settings.accessCode);
  /** Signed with the code alone, so every process honours it, and a new code cancels it. */
  const signed = (nonce: string): string => `${nonce}.${createHmac("sha256", code).update(nonce).digest("base64url")}`;
  const admitted = new QuickLRU<string, true>({ maxSize: COOKIES_REMEMBERED });

  function isAdmitted(request: Request, response: Response): boolean {
    const cookie = parseCookie(request.get("cookie") ?? "")[COOKIE];
    if (!cookie) return false;
    if (admitted.get(cookie)) return true;

    // Anyone can sign with a code that they hope is right, so a cookie that is new here counts as a guess.
    const isGood = isSameSecret(cookie, signed(cookie.split(".")[0]!));
    if (!guesses.mayTell({ address: addressOf(request) }, cookie, isGood)) throw new Refused(429, "too-many-guesses");
    if (isGood) admitted.set(cookie, true);
    else setCookie(request, response, "", 0);
    return isGood;
  }

  return Router()
    .post("/access", readJson, (request, response) => {
      const typed = asHeard(bodyOf(request, AccessRequest).code);
      const isRight = isSameSecret(typed, code);
      if (!guesses.mayTell({ address: addressOf(request) }, typed, isRight)) throw new Refused(429, "too-many-guesses");
      if (!isRight) throw new Refused(403, "bad-access-code");

      const cookie = signed(secret());
      admitted.set(cookie, true);
      setCookie(request, response, cookie, COOKIE_SECONDS).json({});
    })
    .get("/site", (request, response, next) => {
      if (isAdmitted(request, response)) next("router");
      else response.json({ needsAccess: true } satisfies ClosedSite);
    })
    .use((request, response, next) => {
      if (!isAdmitted(request, response)) throw new Refused(403, "access-needed");
      next();
    });
}

/** A code is passed on by word of mouth, so case, stray spaces and a keyboard's full-width letters do not count. */
function asHeard(code: string): string {
  return tidy(code.normalize("NFKC")).toLowerCase().replaceAll(/[‘’]/g, "'");
}

/** With no path, it belongs to `api/` wherever a proxy has put that. Plain http would drop a Secure cookie. */
function setCookie({ secure }: Request, response: Response, value: string, maxAge: number): Response {
  const cookie = stringifySetCookie({ name: COOKIE, value, maxAge, httpOnly: true, sameSite: "lax", secure });
  return response.set("Set-Cookie", cookie);
}
