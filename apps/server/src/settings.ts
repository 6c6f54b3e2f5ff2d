import { resolve } from "node:path";
import ipaddr from "ipaddr.js";
import * as z from "zod/mini";

/** A mistake in how the server was started. Its message is all that the operator needs. */
export class StartError extends Error {}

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
  timeZone: string;
  uploads: boolean;
  /** In bytes. */
  pictureQuota: { player: number; server: number };
}

const PORT_RULE = "must be a whole number from 0 to 65535";
const QUOTA_RULE = "must be a number of megabytes";
const MEGABYTE = 2 ** 20;
const NAMED_NETWORKS = ["loopback", "linklocal", "uniquelocal"];
/** These can hold a password, so a message never repeats them. */
const SECRET_SETTINGS = ["DATABASE_URL"];

const megabytes = z.pipe(z.coerce.number(QUOTA_RULE), z.number().check(z.gte(0, QUOTA_RULE)));

const Environment = z.object({
  PORT: z._default(
    z.pipe(z.coerce.number(PORT_RULE), z.int(PORT_RULE).check(z.gte(0, PORT_RULE), z.lte(65_535, PORT_RULE))),
    2567,
  ),
  HOST: z.optional(z.string()),
  BASE_PATH: z._default(z.string().check(z.regex(/^[\w./~-]*$/, "must be a path such as /game")), ""),
  PUBLIC_URL: z.optional(z.url({ protocol: /^https?$/, error: "must be an address such as https://example.org/game" })),
  TRUST_PROXY: z._default(
    z
      .string()
      .check(z.refine((text) => proxiesIn(text) !== undefined, "must be a number of proxies, or their addresses")),
    "0",
  ),
  DATA_DIR: z._default(z.string(), "data"),
  DATABASE_URL: z.optional(z.string().check(z.regex(/^postgres(ql)?:\/\//i, "must start with postgres://"))),
  TZ: z._default(
    z.string().check(z.refine((text) => zoneOf(text) !== undefined, "must be a time zone such as Europe/Paris")),
    "UTC",
  ),
  UPLOADS: z._default(z.stringbool("must be on or off"), true),
  PLAYER_PICTURES_MB: z._default(megabytes, 20),
  SERVER_PICTURES_MB: z._default(megabytes, 1000),
});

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
    timeZone: zoneOf(data.TZ)!,
    uploads: data.UPLOADS,
    pictureQuota: { player: data.PLAYER_PICTURES_MB * MEGABYTE, server: data.SERVER_PICTURES_MB * MEGABYTE },
  };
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
