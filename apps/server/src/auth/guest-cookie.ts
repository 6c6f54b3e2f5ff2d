import { StoredGuest, Token } from "@tilerace/protocol";
import { parseCookie, stringifySetCookie } from "cookie";
import type { Request, Response } from "express";
import { hashOf } from "../secrets.ts";
import { bearerOf } from "./requester.ts";

// After seven days without a visit, Safari wipes what scripts have stored, but not HttpOnly cookies. So a browser has
// a copy of its guest in one. The server only hands that cookie back: no route accepts it in place of a token.

/** The most that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The cookie with the token goes only to its own route. The other goes to every page, even from another site's link. */
export function setGuestCookies(request: Request, response: Response, basePath: string, guest: StoredGuest): void {
  const value = Buffer.from(`${bearerOf(request)}.${JSON.stringify(guest)}`).toString("base64url");
  const cookies = [
    { name: nameOf(request, basePath, "guest"), value, path: `${basePath}/api/browser/guest`, sameSite: "strict" },
    { name: nameOf(request, basePath, "known"), value: "1", path: `${basePath}/`, sameSite: "lax" },
  ] as const;
  // Plain http would drop a Secure cookie.
  const options = { maxAge: COOKIE_SECONDS, httpOnly: true, secure: request.secure };
  for (const cookie of cookies) response.append("Set-Cookie", stringifySetCookie({ ...cookie, ...options }));
}

/** Undefined if the cookie is missing or damaged. */
export function readGuestCookie(request: Request, basePath: string): (StoredGuest & { token: string }) | undefined {
  const text = Buffer.from(cookieOf(request, basePath, "guest"), "base64url").toString();
  const [, token, json] = /^([^.]*)\.(.*)$/s.exec(text) ?? [];
  try {
    return { ...StoredGuest.parse(JSON.parse(json!)), token: Token.parse(token) };
  } catch {
    return undefined;
  }
}

/** The page asks for its guest only if there is one, so that a first visit waits for nothing. */
export function hasGuestCookie(request: Request, basePath: string): boolean {
  return cookieOf(request, basePath, "known") !== "";
}

function cookieOf(request: Request, basePath: string, kind: "guest" | "known"): string {
  return parseCookie(request.get("cookie") ?? "")[nameOf(request, basePath, kind)] ?? "";
}

/** Each site has its own names, because two servers on one machine share their cookies whatever their ports. */
function nameOf({ host }: Request, basePath: string, kind: string): string {
  return `tilerace-${kind}-${hashOf(host + basePath).slice(0, 6)}`;
}
