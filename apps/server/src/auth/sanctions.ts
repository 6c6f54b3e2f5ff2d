import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { Name } from "@tilerace/protocol";
import type { Request, RequestHandler } from "express";
import type { Sanction } from "../moderation/sanction-queries.ts";
import { isReading, keyOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";

export const SANCTIONS_FRESH_FOR: Millis = 2000;
/** Rooms work while the database is down or slow, on the list as it last was. */
const LOOKUP_TIMEOUT: Millis = 250;

type Parts = Pick<Services, "store" | "clock" | "ignoreFailure" | "audit">;

/** The operator's bans and renames. The list is read again after each action, and when it has aged, as a restore can change it. */
export class Sanctions {
  readonly #services: Parts;
  #byKey = new Map<string, Sanction>();
  #readAt = -Infinity;
  #readAfter: number | undefined;
  #reading: Promise<unknown> | undefined;

  constructor(services: Parts) {
    this.#services = services;
  }

  /** A banned player can still read, download their data and delete it. */
  readonly refuseBanned: RequestHandler = async (request, _response, next) => {
    const isErasure = request.method === "DELETE" && request.path === "/me";
    if (!isErasure && (await this.#on(request))?.bannedAt) throw new Refused(403, "banned");
    next();
  };

  /** Goes after the body is parsed. */
  readonly replaceStruckName: RequestHandler = async (request, _response, next) => {
    const sanction = await this.#on(request);
    const body = request.body as { name?: unknown } | undefined;
    const name = sanction && Name.safeParse(body?.name).data;
    if (name && sanction.struckNames.includes(name)) body!.name = sanction.name;
    next();
  };

  async #on(request: Request): Promise<Sanction | undefined> {
    if (isReading(request)) return undefined;

    const { store, clock, ignoreFailure, audit } = this.#services;
    if (clock.now() - this.#readAt >= SANCTIONS_FRESH_FOR || this.#readAfter !== audit.latest) {
      this.#readAfter = audit.latest;
      this.#readAt = clock.now();
      const read = store.sanctions.readSanctions().then((byKey) => (this.#byKey = byKey));
      this.#reading = Promise.race([ignoreFailure(read), sleep(LOOKUP_TIMEOUT, undefined, { ref: false })]);
    }
    await this.#reading;
    return this.#byKey.size > 0 && request.get("authorization") ? this.#byKey.get(keyOf(request)) : undefined;
  }
}
