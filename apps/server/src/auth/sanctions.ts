import type { Millis } from "@tilerace/engine";
import type { BaseServices } from "../http/services.ts";
import type { Sanction } from "../moderation/sanction-queries.ts";
import { withTimeout } from "../timeout.ts";

/** A restore can change the list without an action by the operator. */
export const SANCTIONS_FRESH_FOR: Millis = 2000;
const RELOAD_TIMEOUT: Millis = 250;

/** A cache of the operator's bans and renames. While the database is down or slow, the last list stays in force. */
export class Sanctions {
  readonly #services: BaseServices;
  #byKey = new Map<string, Sanction>();
  #reload?: { at: Millis; latestAction: number | undefined; done: Promise<unknown> };

  constructor(services: BaseServices) {
    this.#services = services;
  }

  async find(key: string): Promise<Sanction | undefined> {
    const { store, clock, ignoreFailure, audit } = this.#services;
    const last = this.#reload;
    if (!last || clock.now() - last.at >= SANCTIONS_FRESH_FOR || last.latestAction !== audit.latest) {
      const read = ignoreFailure(store.sanctions.readSanctions().then((byKey) => (this.#byKey = byKey)));
      this.#reload = { at: clock.now(), latestAction: audit.latest, done: withTimeout(read, RELOAD_TIMEOUT) };
    }
    await this.#reload?.done;
    return this.#byKey.get(key);
  }
}
