import { StoredGuest, Token } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { bearerOf } from "./requester.ts";
import { SiteCookie } from "./site-cookie.ts";

// After seven days without a visit, Safari wipes what scripts have stored, but not HttpOnly cookies. So a browser has
// a copy of its guest in one. The server only hands that cookie back: no route accepts it in place of a token.

/** The most that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The cookie with the token goes only to its own route. The other goes to every page, even from another site's link. */
const guestCookie = (basePath: string): SiteCookie => new SiteCookie("guest", basePath, "api/browser/guest");
const knownCookie = (basePath: string): SiteCookie => new SiteCookie("known", basePath, "", "lax");

export function setGuestCookies(request: Request, response: Response, basePath: string, guest: StoredGuest): void {
  const value = Buffer.from(`${bearerOf(request)}.${JSON.stringify(guest)}`).toString("base64url");
  guestCookie(basePath).set(response, value, COOKIE_SECONDS);
  knownCookie(basePath).set(response, "1", COOKIE_SECONDS);
}

/** Undefined if the cookie is missing or damaged. */
export function readGuestCookie(request: Request, basePath: string): (StoredGuest & { token: string }) | undefined {
  const text = Buffer.from(guestCookie(basePath).read(request), "base64url").toString();
  const [, token, json] = /^([^.]*)\.(.*)$/s.exec(text) ?? [];
  try {
    return { ...StoredGuest.parse(JSON.parse(json!)), token: Token.parse(token) };
  } catch {
    return undefined;
  }
}

/** The page asks for its guest only if there is one, so that a first visit waits for nothing. */
export function hasGuestCookie(request: Request, basePath: string): boolean {
  return knownCookie(basePath).read(request) !== "";
}
