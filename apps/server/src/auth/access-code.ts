import { AccessRequest, normalizeText, type ClosedSite } from "@tilerace/protocol";
import { Router, type Request, type Response } from "express";
import { addressOf } from "../limits/address.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { bodyOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import { readJson } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { SignedCookie } from "./signed-cookie.ts";

const COOKIE = { name: "tilerace-access", sameSite: "lax", seconds: 365 * 24 * 60 * 60, remembered: 20_000 } as const;

/** On a private server, no route after these is reached without the cookie that the access code earns. */
export function accessRoutes({ settings, guesses }: Services): Router {
  // A page may still ask for the code after the server has been opened to everyone.
  if (settings.accessCode === undefined) return Router().post("/access", (_, response) => void response.json({}));

  const code = asHeard(settings.accessCode);
  const cookies = new SignedCookie(code, COOKIE);

  function countGuess(request: Request, guess: string, isRight: boolean): void {
    if (!guesses.allow({ address: addressOf(request) }, guess, isRight)) throw new Refused(429, "too-many-guesses");
  }

  function isAdmitted(request: Request, response: Response): boolean {
    const cookie = cookies.read(request);
    if (!cookie) return false;
    const isGood = cookies.verify(cookie, (isRight) => countGuess(request, cookie, isRight));
    if (!isGood) cookies.clear(response);
    return isGood;
  }

  return Router()
    .post("/access", readJson, (request, response) => {
      const typed = asHeard(bodyOf(request, AccessRequest).code);
      const isRight = isSameSecret(typed, code);
      countGuess(request, typed, isRight);
      if (!isRight) throw new Refused(403, "bad-access-code");

      cookies.issue(response, secret()).json({});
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
  return normalizeText(code.normalize("NFKC")).toLowerCase().replaceAll(/[‘’]/g, "'");
}
