import type { Millis } from "@tilerace/engine";
import { ADDRESS_REQUEST_RATE, DECK_RATE, REQUEST_RATE, type Clock, type Rate } from "@tilerace/protocol";
import type { Logger } from "pino";
import { AccessCode } from "../auth/access-code.ts";
import { Admission } from "../auth/admission.ts";
import { SiteMembers } from "../auth/site-members.ts";
import { Operators } from "../auth/operators.ts";
import { RoleCache } from "../auth/roles.ts";
import { sanctionCache, type FindSanction } from "../auth/sanctions.ts";
import { SharedReplies } from "../broadcast/shared-replies.ts";
import type { Store } from "../store/store.ts";
import type { ErasureWatcher } from "../erasure/watcher.ts";
import { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { RateLimiter } from "../limits/rate-limiter.ts";
import type { Lobby } from "../lobby/lobby.ts";
import { matchCache, type FindMatch } from "../matches/cache.ts";
import type { AuditWatch } from "../moderation/audit-watch.ts";
import type { BackupKeeper } from "../operations/backup-keeper.ts";
import type { Health } from "../operations/health.ts";
import type { Calendar } from "../records/calendar.ts";
import type { Directory } from "../room/directory.ts";
import type { Settings } from "../settings.ts";
import type { LiveSettings } from "../site/live-settings.ts";
import { withTimeout } from "../timeout.ts";
import type { Tournaments } from "../tournament/directory.ts";
import { createThrottle, type Throttle } from "./request-limits.ts";

/** While the database is down, every request would log the same warning. */
const WARNING_RATE: Rate = { perSecond: 0.1, burst: 5 };
const LOOKUP_TIMEOUT: Millis = 1000;

/** What the rest of the server gives to the HTTP layer. */
export interface AppParts {
  settings: Settings;
  site: LiveSettings;
  directory: Directory & Tournaments;
  audit: AuditWatch;
  erasures: ErasureWatcher;
  lobby: Lobby;
  store: Store;
  health: Health;
  /** Undefined with BACKUPS=off. */
  backups: BackupKeeper | undefined;
  calendar: Calendar;
  clock: Clock;
  log: Logger;
}

export interface BaseServices extends AppParts {
  guesses: BruteForceLimiter;
  /** For a look-up that a route can do without. A failure is logged, and gives undefined. */
  ignoreFailure: <Answer>(lookUp: Promise<Answer>) => Promise<Answer | undefined>;
  /** The same, and a slow answer gives undefined too, so that rooms work while the database hangs. */
  unlessSlow: BaseServices["ignoreFailure"];
}

/** What the routes work with. */
export interface Services extends BaseServices {
  accessCode: AccessCode;
  roles: RoleCache;
  siteMembers: SiteMembers;
  operators: Operators;
  findSanction: FindSanction;
  findMatch: FindMatch;
  admission: Admission;
  sharedReplies: SharedReplies;
  /** Strict for a player, and loose for an address, which may be a school. */
  throttleRequests: Throttle;
  throttleDecks: Throttle;
}

export function createServices(parts: AppParts): Services {
  const { site, clock, log } = parts;
  const warnings = new RateLimiter(WARNING_RATE);
  function warn(error: unknown): undefined {
    if (warnings.spend(clock.now())) log.warn({ err: error }, "A look-up failed, and its request went on without it");
  }
  const base: BaseServices = {
    ...parts,
    guesses: new BruteForceLimiter(clock),
    ignoreFailure: (lookUp) => lookUp.catch(warn),
    unlessSlow: (lookUp) => withTimeout(lookUp.catch(warn), LOOKUP_TIMEOUT),
  };
  const roles = new RoleCache(base);
  return {
    ...base,
    accessCode: new AccessCode(base),
    roles,
    siteMembers: new SiteMembers(base, roles),
    operators: new Operators(base, roles),
    findSanction: sanctionCache(base),
    findMatch: matchCache(parts),
    admission: new Admission(base),
    sharedReplies: new SharedReplies(clock, site),
    throttleRequests: createThrottle(clock, REQUEST_RATE, ADDRESS_REQUEST_RATE),
    throttleDecks: createThrottle(clock, DECK_RATE),
  };
}
