import type { Clock, Rate } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Calendar } from "../records/calendar.ts";
import type { AuditWatch } from "../moderation/audit-watch.ts";
import type { ErasureWatch } from "../erasure/erasure-watch.ts";
import type { Health } from "../operations/health.ts";
import { RateLimiter, type RateLimiters } from "../limits/rate-limiter.ts";
import type { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import type { Directory } from "../room/directory.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournament/directory.ts";
import type { Admission } from "../auth/admission.ts";
import type { RequestRates } from "./request-limits.ts";
import type { Transfers } from "./transfers.ts";
import type { Store } from "../store/store.ts";

/** While the database is down, every request would say the same. */
const WARNING_RATE: Rate = { perSecond: 0.1, burst: 5 };

/** What the routes work with. */
export interface Services {
  settings: Settings;
  directory: Directory & Tournaments;
  audit: AuditWatch;
  erasures: ErasureWatch;
  store: Store;
  health: Health;
  calendar: Calendar;
  clock: Clock;
  log: Logger;
  guesses: BruteForceLimiter;
  admission: Admission;
  rates: RequestRates;
  transfers: Transfers;
  /** By a player's key. */
  deckWork: RateLimiters;
  ignoreFailure: DoWithout;
}

/** Gives the answer of a look-up that a route can do without. If it fails, that is logged, and there is no answer. */
export type DoWithout = <Answer>(lookUp: Promise<Answer>) => Promise<Answer | undefined>;

export function doingWithout(log: Logger, clock: Clock): DoWithout {
  const warnings = new RateLimiter(WARNING_RATE);
  return (lookUp) =>
    lookUp.catch((error: unknown) => {
      if (warnings.spend(clock.now())) log.warn({ err: error }, "A look-up failed, and its request went on without it");
      return undefined;
    });
}
