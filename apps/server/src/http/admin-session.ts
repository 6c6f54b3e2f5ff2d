import type { Millis } from "@tilerace/engine";
import { ADMIN_GUESS_RATE, SignInRequest } from "@tilerace/protocol";
import { Router, type Request } from "express";
import { addressOf } from "../limits/address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { isSameSecret, secret } from "../secrets.ts";
import { bodyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import { readJson } from "./requests.ts";
import type { Services } from "./services.ts";
import { SignedCookie } from "./signed-cookie.ts";

export const SESSION_LIFE: Millis = 12 * 60 * 60_000;
const COOKIE = { name: "tilerace-admin", sameSite: "strict", seconds: SESSION_LIFE / 1000, remembered: 1000 } as const;

/** No route after these is reached without the cookie that ADMIN_SECRET earns. Without a secret, none is at all. */
export function adminSession({ settings: { adminSecret }, clock, calendar, log }: Services): Router {
  if (adminSecret === undefined) {
    return Router().use(() => {
      throw new Refused(404, "admin-off");
    });
  }

  const cookies = new SignedCookie(adminSecret, COOKIE);
  const guesses = new RateLimiters(ADMIN_GUESS_RATE);

  /** Past the limit a right guess is withheld too, or it would stand out. Sessions that are open go on. */
  function judge(request: Request, isRight: boolean): void {
    const limiter = guesses.of(addressOf(request), clock.now());
    if (!limiter.covers(clock.now())) throw new Refused(429, "too-many-guesses");
    if (isRight) return;
    limiter.spend(clock.now());
    log.warn("A wrong secret was given for the operator's pages");
    throw new Refused(401, "bad-secret");
  }

  return Router()
    .post("/session", readJson, (request, response) => {
      judge(request, isSameSecret(bodyOf(request, SignInRequest).secret.trim(), adminSecret));
      cookies.issue(response, `${calendar.now() + SESSION_LIFE}-${secret()}`).json({});
    })
    .use((request, _response, next) => {
      const cookie = cookies.read(request);
      if (!(Number.parseInt(cookie) > calendar.now())) throw new Refused(401, "bad-secret");
      if (!cookies.verify(cookie, (isRight) => judge(request, isRight))) throw new Refused(401, "bad-secret");
      next();
    })
    .delete("/session", (_request, response) => void cookies.clear(response).json({}));
}
