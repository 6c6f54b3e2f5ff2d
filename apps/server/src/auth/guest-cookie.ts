import { StoredGuest, Token } from "@tilerace/protocol";
import { parseCookie, stringifySetCookie } from "cookie";
import { Router, type Request, type Response } from "express";
import { hashOf } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { bodyOf, tokenOf } from "../http/input.ts";
import { readJson } from "../http/request-limits.ts";

// After seven days without a visit Safari wipes all that a script has stored, and spares a server's HttpOnly cookies.
// So a browser keeps a copy of its guest in one. The cookie is only ever handed back: no route takes it for a token.

/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const ROUTE = "/browser/guest";

type Site = Pick<Settings, "basePath">;

export function guestCookieRoutes({ settings }: { settings: Site }): Router {
  return Router()
    .put(ROUTE, readJson, (request, response) => {
      const text = `${tokenOf(request)}.${JSON.stringify(bodyOf(request, StoredGuest))}`;
      setCookies(request, response, settings, Buffer.from(text).toString("base64url")).json({});
    })
    .get(ROUTE, (request, response) => void response.json({ guest: guestIn(cookieOf(request, settings, "guest")) }));
}

/** The page asks for its guest only if there is one, so that a first visit waits for nothing. */
export function hasGuestCookie(request: Request, site: Site): boolean {
  return cookieOf(request, site, "known") !== "";
}

/** Undefined if the cookie is missing or damaged. */
function guestIn(cookie: string): (StoredGuest & { token: string }) | undefined {
  const [, token, json] = /^([^.]*)\.(.*)$/s.exec(Buffer.from(cookie, "base64url").toString()) ?? [];
  try {
    return { ...StoredGuest.parse(JSON.parse(json!)), token: Token.parse(token) };
  } catch {
    return undefined;
  }
}

/** The token goes to its own route alone. Every page is sent the other cookie, even from a link on another site. */
function setCookies(request: Request, response: Response, site: Site, value: string): Response {
  const cookies = [
    { name: nameOf(request, site, "guest"), value, path: `${site.basePath}/api${ROUTE}`, sameSite: "strict" },
    { name: nameOf(request, site, "known"), value: "1", path: `${site.basePath}/`, sameSite: "lax" },
  ] as const;
  // Plain http would drop a Secure cookie.
  const terms = { maxAge: COOKIE_SECONDS, httpOnly: true, secure: request.secure };
  return response.set(
    "Set-Cookie",
    cookies.map((cookie) => stringifySetCookie({ ...cookie, ...terms })),
  );
}

function cookieOf(request: Request, site: Site, kind: "guest" | "known"): string {
  return parseCookie(request.get("cookie") ?? "")[nameOf(request, site, kind)] ?? "";
}

/** Two servers on one machine share their cookies, whatever their ports. */
function nameOf({ host }: Request, { basePath }: Site, kind: string): string {
  return `tilerace-${kind}-${hashOf(host + basePath).slice(0, 6)}`;
}
