import Bowser from "bowser";
import type { Request } from "express";

/** Longer than any real browser's, and short enough for the parser's patterns. */
const MAX_USER_AGENT_LENGTH = 300;
const MAX_LABEL_LENGTH = 60;

/** Such as "Firefox · Android": enough for a player to tell their devices apart. */
export function labelOf(request: Request): string | null {
  const { browser, os } = Bowser.parse(request.get("user-agent")?.slice(0, MAX_USER_AGENT_LENGTH) || " ");
  return [browser.name, os.name].filter(Boolean).join(" · ").slice(0, MAX_LABEL_LENGTH) || null;
}

/** The origin of the page that sent a request. The router has refused the request if that is another site's. */
export function originOf(request: Request): URL | null {
  return URL.parse(request.get("origin") ?? `${request.protocol}://${request.host}`);
}
