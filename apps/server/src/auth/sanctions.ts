import type { Millis } from "@tilerace/engine";
import type { BaseServices } from "../http/services.ts";
import type { Sanction } from "../moderation/sanction-queries.ts";
import { withTimeout } from "../timeout.ts";

/** The cache is reloaded after each action of the operator's, and also by age, because a restore can change the list. */
export const SANCTIONS_MAX_AGE: Millis = 2000;
const RELOAD_TIMEOUT: Millis = 250;

export type FindSanction = (key: string) => Promise<Sanction | undefined>;

/** Caches the operator's bans and renames. While the database is down or slow, the last list stays in force. */
export function sanctionCache({ store, clock, ignoreFailure, audit }: BaseServices): FindSanction {
  let byKey = new Map<string, Sanction>();
  let reload: { at: Millis; latestAction: number | undefined; done: Promise<unknown> } | undefined;
  return async (key) => {
    if (!reload || clock.now() - reload.at >= SANCTIONS_MAX_AGE || reload.latestAction !== audit.latest) {
      const read = ignoreFailure(store.sanctions.readSanctions().then((sanctions) => (byKey = sanctions)));
      reload = { at: clock.now(), latestAction: audit.latest, done: withTimeout(read, RELOAD_TIMEOUT) };
    }
    await reload.done;
    return byKey.get(key);
  };
}
