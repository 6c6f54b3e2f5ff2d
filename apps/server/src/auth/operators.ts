import type { Seconds } from "@tilerace/engine";
import type { Route } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "../http/refusal.ts";
import { isReadOnly } from "../http/request-limits.ts";
import type { BaseServices } from "../http/services.ts";
import type { Actor } from "../moderation/audit-queries.ts";
import { hashOf } from "../secrets.ts";
import { operatorSessions, type OperatorSessions } from "./operator-sessions.ts";
import { bearerOf } from "./requester.ts";
import type { RoleCache } from "./roles.ts";
import { SiteCookie } from "./site-cookie.ts";

const DOWNLOAD_COOKIE_LIFETIME: Seconds = 30;

/** An operator is a player with that role, or whoever has signed in with ADMIN_SECRET. */
export class Operators {
  readonly sessions: OperatorSessions;
  readonly #roles: RoleCache;
  /** Holds the token for a moment, so that the browser itself can stream a large file to disk. */
  readonly #downloadCookie: SiteCookie;

  constructor(services: BaseServices, roles: RoleCache) {
    this.sessions = operatorSessions(services);
    this.#roles = roles;
    this.#downloadCookie = new SiteCookie("download", services.settings.basePath, "api/admin");
  }

  /** A player's role comes first, as the audit log can then name them. */
  async find(request: Request, { despite = [], reply }: Partial<Route>): Promise<Actor | undefined> {
    const isDownload = isReadOnly(request) && reply !== undefined && "mediaTypes" in reply;
    const token = bearerOf(request) ?? (isDownload ? this.#downloadCookie.read(request) : "");
    const { operator, isStale } = token ? await this.#roles.read(hashOf(token), 0) : {};
    const mayBeStale = despite.includes("outage");
    if (operator && (!isStale || mayBeStale)) return { source: "page", operator };
    if (await this.sessions.isSignedIn(request, mayBeStale)) return { source: "page" };
    if (operator) throw new Refused(503, "database-down");
    return undefined;
  }

  setDownloadCookie(request: Request, response: Response): void {
    this.#downloadCookie.set(response, bearerOf(request) ?? "", DOWNLOAD_COOKIE_LIFETIME);
  }
}
