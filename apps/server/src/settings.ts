import { join, resolve } from "node:path";
import type { Millis } from "@tilerace/engine";
import {
  COUNTDOWN,
  MAX_NOTICE_LENGTH,
  MAX_REPLAY_DAYS,
  MAX_SITE_NAME_LENGTH,
  MAX_SOCKETS_PER_PLAYER,
  normalizeText,
  SIGN_IN_SCOPES,
  type SignInScope,
  type SiteSettings,
} from "@tilerace/protocol";
import ipaddr from "ipaddr.js";
import * as z from "zod/mini";
import { isConnectionUrl, isRedisUrl, URL_ADVICE } from "./connection-url.ts";
import { StartError } from "./start-error.ts";

/** In bytes. */
export interface Quota {
  player: number;
  server: number;
  /** Of the address that a request came from, which gets only a share of the server's space. */
  addressTag?: string;
}

export interface Settings {
  port: number;
  /** Undefined listens on all interfaces. */
  host: string | undefined;
  /** Empty, or a path with a slash before it and none after. */
  basePath: string;
  /** The site's root as others reach it, with a slash at the end. */
  publicUrl: string | undefined;
  /** How many proxies stand in front of the server, or their addresses. */
  trustProxy: number | string[];
  dataDir: string;
  /** Undefined uses SQLite in `dataDir`. */
  databaseUrl: string | undefined;
  /** Undefined runs one process alone. */
  redisUrl: string | undefined;
  timeZone: string;
  /** The site's settings that are set here. The operator can change the others on the page. */
  fixed: Partial<SiteSettings>;
  provider: ProviderSettings | undefined;
  /** In bytes. */
  pictureQuota: Quota;
  deckQuota: Quota;
  historyQuota: Quota;
  limits: {
    connections: number;
    rooms: number;
    /** Undefined gives each player a share, to which an address is held only when the process is short of room. */
    roomsPerAddress: number | undefined;
    connectionsPerAddress: number | undefined;
    /** In an hour. */
    newPlayersPerAddress: number;
  };
  waits: {
    countdown: Millis;
    /** For racers who are not back after an outage. */
    resume: Millis;
    /** For a sign of life from another process of a cluster. */
    takeover: Millis;
  };
  logLevel: (typeof LOG_LEVELS)[number];
  /** Undefined serves no metrics. */
  metricsToken: string | undefined;
  adminSecret: string | undefined;
  /** Undefined makes none. */
  backups: Backups | undefined;
}

/** Of OpenID Connect. */
export interface ProviderSettings {
  issuer: string;
  clientId: string;
  /** Undefined for a public client. */
  clientSecret: string | undefined;
  /** What its button calls it. */
  name: string;
}

export const DEFAULT_SITE_SETTINGS: SiteSettings = {
  siteName: "",
  siteNotice: "",
  accessCode: "",
  requireSignIn: [],
  chat: true,
  publicRooms: true,
  uploads: true,
  replayDays: 0,
};

export interface Backups {
  every: Millis;
  keep: number;
  /** How long one may keep the data of a player who has been deleted. */
  days: number;
  folder: string;
}

const MEGABYTE = 2 ** 20;
const HOUR: Millis = 60 * 60_000;
const [MIN_SECRET_LENGTH, MIN_SIGNS] = [16, 6];
const NAMED_NETWORKS = ["loopback", "linklocal", "uniquelocal"];
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
/** These are or can hold a password, so a message never repeats them. */
const SECRET_SETTINGS = [
  "DATABASE_URL",
  "REDIS_URL",
  "ACCESS_CODE",
  "METRICS_TOKEN",
  "ADMIN_SECRET",
  "OIDC_CLIENT_SECRET",
];

const matching = (pattern: RegExp, rule: string): z.ZodMiniString<string> =>
  z.string().check(z.regex(pattern, { error: rule, abort: true }));

/** Only digits pass, as "5.000" means five to some people and five thousand to others. */
function wholeNumber(least: number, most = 1e9): z.ZodMiniType<number, string> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.pipe(
    z.string().check(z.refine(fits, `must be a whole number from ${least} to ${most}`)),
    z.transform(Number),
  );
}

function textOfAtMost(characters: number): z.ZodMiniType<string, string> {
  const fits = (text: string): boolean => text !== "" && Array.from(text).length <= characters;
  return z.string().check(z.overwrite(normalizeText), z.refine(fits, `must be 1 to ${characters} characters`));
}

const megabytes = z.pipe(matching(/^\d+(\.\d\d?)?$|^0\.\d+$/, "must be a number of megabytes"), z.transform(Number));
const onOrOff = z.stringbool("must be on or off");

const Environment = z.object({
  PORT: z._default(wholeNumber(0, 65_535), 2567),
  HOST: z.optional(z.string()),
  BASE_PATH: z._default(matching(/^[\w./~-]*$/, "must be a path such as /game"), ""),
  PUBLIC_URL: z.optional(z.url({ protocol: /^https?$/, error: "must be an address such as https://example.org/game" })),
  TRUST_PROXY: z._default(
    z
      .string()
      .check(z.refine((text) => proxiesIn(text) !== undefined, "must be a number of proxies, or their addresses")),
    "0",
  ),
  DATA_DIR: z._default(z.string(), "data"),
  DATABASE_URL: z.optional(
    matching(/^postgres(ql)?:\/\//i, "must start with postgres://").check(z.refine(isConnectionUrl, URL_ADVICE)),
  ),
  REDIS_URL: z.optional(matching(/^rediss?:\/\//i, "must start with redis://").check(z.refine(isRedisUrl, URL_ADVICE))),
  TZ: z._default(
    z.string().check(z.refine((text) => zoneOf(text) !== undefined, "must be a time zone such as Europe/Paris")),
    "UTC",
  ),
  ACCESS_CODE: z.optional(
    z.string().check(z.refine((text) => normalizeText(text) !== "", "must have something to type")),
  ),
  REQUIRE_SIGN_IN: z.optional(
    z.pipe(
      z
        .string()
        .check(z.refine((text) => scopesIn(text) !== undefined, `must be off, or any of ${SIGN_IN_SCOPES.join(", ")}`)),
      z.transform((text) => scopesIn(text)!),
    ),
  ),
  OIDC_ISSUER: z.optional(
    z.string().check(z.refine(isIssuer, "must be an https address with no query, or an http one on this machine")),
  ),
  OIDC_CLIENT_ID: z.optional(z.string()),
  OIDC_CLIENT_SECRET: z.optional(z.string()),
  OIDC_NAME: z.optional(textOfAtMost(MAX_SITE_NAME_LENGTH)),
  CHAT: z.optional(onOrOff),
  PUBLIC_ROOMS: z.optional(onOrOff),
  UPLOADS: z.optional(onOrOff),
  PLAYER_PICTURES_MB: z._default(megabytes, 20),
  SERVER_PICTURES_MB: z._default(megabytes, 1000),
  PLAYER_DECKS_MB: z._default(megabytes, 20),
  SERVER_DECKS_MB: z._default(megabytes, 1000),
  PLAYER_HISTORY_MB: z._default(megabytes, 50),
  SERVER_HISTORY_MB: z._default(megabytes, 2000),
  REPLAY_DAYS: z.optional(wholeNumber(1, MAX_REPLAY_DAYS)),
  MAX_CONNECTIONS: z._default(wholeNumber(1), 5000),
  MAX_ROOMS: z._default(wholeNumber(1), 2500),
  ROOMS_PER_ADDRESS: z.optional(wholeNumber(1)),
  NEW_PLAYERS_PER_ADDRESS: z.optional(wholeNumber(1)),
  CONNECTIONS_PER_ADDRESS: z.optional(wholeNumber(1)),
  COUNTDOWN_MS: z._default(wholeNumber(100, 60_000), COUNTDOWN),
  RESUME_WAIT_MS: z._default(wholeNumber(100, 100_000), 15_000),
  TAKEOVER_MS: z._default(wholeNumber(2000, 100_000), 5000),
  LOG_LEVEL: z._default(
    z.pipe(z.string().check(z.toLowerCase()), z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`)),
    "info",
  ),
  METRICS_TOKEN: z.optional(matching(/^[!-~]{16,}$/, "must be at least 16 ASCII characters, with no spaces")),
  ADMIN_SECRET: z.optional(
    z
      .string()
      .check(
        z.refine(
          (text) => text.length >= MIN_SECRET_LENGTH && new Set(text).size >= MIN_SIGNS,
          `must be at least ${MIN_SECRET_LENGTH} characters, and ${MIN_SIGNS} different ones`,
        ),
      ),
  ),
  SITE_NAME: z.optional(textOfAtMost(MAX_SITE_NAME_LENGTH)),
  SITE_NOTICE: z.optional(textOfAtMost(MAX_NOTICE_LENGTH)),
  BACKUPS: z._default(onOrOff, true),
  BACKUP_HOURS: z._default(
    z.pipe(
      matching(/^(?!0+(\.0*)?$)(\d{1,3}(\.\d\d?)?|0\.\d+)$/, "must be a number of hours, above 0 and below 1000"),
      z.transform(Number),
    ),
    24,
  ),
  BACKUP_KEEP: z._default(wholeNumber(1, 10_000), 7),
  BACKUP_DIR: z.optional(z.string()),
});

export type SettingName = keyof typeof Environment.shape;

/** A setting's default as it would be written. Empty if it has none. */
export function defaultTextOf(name: SettingName): string {
  const { chat, publicRooms, uploads } = DEFAULT_SITE_SETTINGS;
  const defaults = { CHAT: chat, PUBLIC_ROOMS: publicRooms, UPLOADS: uploads, ...Environment.parse({}) };
  const value = defaults[name] ?? "";
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} ${message}${SECRET_SETTINGS.includes(name) ? "" : `, but it is "${environment[name]}"`}.`;
    });
    throw new StartError(problems.join("\n"));
  }

  const { data } = parsed;
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new StartError("REDIS_URL needs DATABASE_URL: processes that share rooms must share a database too.");
  }

  const basePath = tidyPath(data.BASE_PATH);
  const publicUrl = data.PUBLIC_URL === undefined ? undefined : new URL(data.PUBLIC_URL);
  return {
    port: data.PORT,
    host: data.HOST,
    basePath,
    publicUrl: publicUrl && `${publicUrl.origin}${tidyPath(publicUrl.pathname) || basePath}/`,
    trustProxy: proxiesIn(data.TRUST_PROXY)!,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    timeZone: zoneOf(data.TZ)!,
    fixed: siteSettingsIn(data),
    provider: providerIn(data),
    pictureQuota: { player: data.PLAYER_PICTURES_MB * MEGABYTE, server: data.SERVER_PICTURES_MB * MEGABYTE },
    deckQuota: { player: data.PLAYER_DECKS_MB * MEGABYTE, server: data.SERVER_DECKS_MB * MEGABYTE },
    historyQuota: { player: data.PLAYER_HISTORY_MB * MEGABYTE, server: data.SERVER_HISTORY_MB * MEGABYTE },
    limits: {
      connections: data.MAX_CONNECTIONS,
      rooms: data.MAX_ROOMS,
      roomsPerAddress: data.ROOMS_PER_ADDRESS,
      // One address may fill the process with people who are all new.
      newPlayersPerAddress: data.NEW_PLAYERS_PER_ADDRESS ?? Math.max(data.MAX_CONNECTIONS, MAX_SOCKETS_PER_PLAYER),
      connectionsPerAddress: data.CONNECTIONS_PER_ADDRESS,
    },
    waits: { countdown: data.COUNTDOWN_MS, resume: data.RESUME_WAIT_MS, takeover: data.TAKEOVER_MS },
    logLevel: data.LOG_LEVEL,
    metricsToken: data.METRICS_TOKEN,
    adminSecret: data.ADMIN_SECRET,
    backups: data.BACKUPS
      ? {
          every: data.BACKUP_HOURS * HOUR,
          keep: data.BACKUP_KEEP,
          days: Math.ceil((data.BACKUP_HOURS * data.BACKUP_KEEP) / 24),
          folder: resolve(data.BACKUP_DIR ?? join(data.DATA_DIR, "backups")),
        }
      : undefined,
  };
}

function siteSettingsIn(data: z.output<typeof Environment>): Partial<SiteSettings> {
  const given: { [Name in keyof SiteSettings]: SiteSettings[Name] | undefined } = {
    siteName: data.SITE_NAME,
    siteNotice: data.SITE_NOTICE,
    accessCode: data.ACCESS_CODE,
    requireSignIn: data.REQUIRE_SIGN_IN,
    chat: data.CHAT,
    publicRooms: data.PUBLIC_ROOMS,
    uploads: data.UPLOADS,
    replayDays: data.REPLAY_DAYS,
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

function providerIn(data: z.output<typeof Environment>): ProviderSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = data;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId)
    throw new StartError("Sign-in through OpenID Connect needs both OIDC_ISSUER and OIDC_CLIENT_ID.");
  // Providers show this address beside the issuer's.
  const root = issuer.replace(/\/\.well-known\/openid-configuration\/?$/, "");
  return { issuer: root, clientId, clientSecret, name: data.OIDC_NAME ?? new URL(issuer).hostname };
}

/** Over plain http, anyone on the network could read the client's secret, and answer in the provider's place. */
function isIssuer(text: string): boolean {
  const url = URL.parse(text);
  const isLocal = url?.protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  return (isLocal || url?.protocol === "https:") && !/[?#]/.test(text);
}

/** "on" means the whole site. */
function scopesIn(text: string): SignInScope[] | undefined {
  const isOn = z.stringbool().safeParse(text).data;
  if (isOn !== undefined) return isOn ? ["site"] : [];
  return z.array(z.enum(SIGN_IN_SCOPES)).safeParse(
    text
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean),
  ).data;
}

function tidyPath(path: string): string {
  const segments = path.split("/").filter(Boolean);
  return segments.map((segment) => `/${segment}`).join("");
}

/** "true" means one proxy. To trust any number would let a client choose its own address. */
function proxiesIn(text: string): Settings["trustProxy"] | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  const isOn = z.stringbool().safeParse(text).data;
  if (isOn !== undefined) return Number(isOn);

  const list = text.split(/[\s,]+/).filter(Boolean);
  const isNetwork = (item: string): boolean =>
    NAMED_NETWORKS.includes(item) || ipaddr.isValid(item) || (ipaddr.isValidCIDR(item) && !item.endsWith("/0"));
  return list.every(isNetwork) ? list : undefined;
}

/** TZ is the system's variable too, where it may start with a colon or name a file. */
function zoneOf(text: string): string | undefined {
  const name = text.replace(/^:/, "");
  try {
    const timeZone = name.startsWith("/") ? undefined : name;
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone ?? "UTC";
  } catch {
    return undefined;
  }
}
