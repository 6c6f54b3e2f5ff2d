import { statSync } from "node:fs";
import { Option, type Command, type OptionValues } from "commander";
import { readSettings, type SettingName, type Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { readTextFile } from "./text-file.ts";

const DEFAULT_FILE = ".env";
const MAX_FILE_BYTES = 2 ** 20;
const ASSIGNMENT = /^(?:(?:export|set)\s+)?(?<name>[a-z_]\w*)\s*=(?<rest>.*)$/i;
const QUOTED = /^\s*(?:"(.*?)"|'(.*?)'|“(.*?)”|‘(.*?)’)\s*(?:#.*)?$/;

/** For --help: what each flag takes, and what it does. A switch that is given no value is on. */
export const FLAG_HELP: Record<SettingName, [value: string, meaning: string]> = {
  PORT: ["<number>", "the one port for page, API and sockets"],
  HOST: ["<address>", "the address to listen on"],
  BASE_PATH: ["<path>", "serve under a path, such as /game"],
  PUBLIC_URL: ["<url>", "the address to put in invitations"],
  TRUST_PROXY: ["[proxies]", "how many proxies are in front, or their addresses"],
  DATA_DIR: ["<folder>", "where SQLite keeps its file"],
  DATABASE_URL: ["<url>", "use PostgreSQL instead"],
  REDIS_URL: ["<url>", "share rooms with other processes"],
  TZ: ["<zone>", "the time zone of the daily board"],
  ACCESS_CODE: ["<code>", "let in only those who know this"],
  REQUIRE_SIGN_IN: ["<scopes>", "keep these for members: site, rated, uploads"],
  OIDC_ISSUER: ["<url>", "sign in through this OpenID Connect provider"],
  OIDC_CLIENT_ID: ["<id>", "this site's id at the provider"],
  OIDC_CLIENT_SECRET: ["<secret>", "this site's secret at the provider"],
  OIDC_NAME: ["<name>", "what the sign-in button calls the provider"],
  CHAT: ["[on|off]", "chat in rooms"],
  PUBLIC_ROOMS: ["[on|off]", "rooms on the Watch page"],
  UPLOADS: ["[on|off]", "players' own pictures"],
  PLAYER_PICTURES_MB: ["<number>", "space for one player's pictures"],
  SERVER_PICTURES_MB: ["<number>", "space for all pictures"],
  PLAYER_DECKS_MB: ["<number>", "space for one player's decks"],
  SERVER_DECKS_MB: ["<number>", "space for all decks"],
  PLAYER_HISTORY_MB: ["<number>", "space for one player's solves, solo records and deck practice"],
  SERVER_HISTORY_MB: ["<number>", "space for those of all players"],
  REPLAY_DAYS: ["<number>", "delete older replays"],
  MAX_CONNECTIONS: ["<number>", "sockets on this process"],
  MAX_ROOMS: ["<number>", "rooms on this process"],
  ROOMS_PER_ADDRESS: ["<number>", "rooms from one address"],
  NEW_PLAYERS_PER_ADDRESS: ["<number>", "new players from one address in an hour"],
  CONNECTIONS_PER_ADDRESS: ["<number>", "sockets from one address"],
  COUNTDOWN_MS: ["<milliseconds>", "the countdown before a race"],
  RESUME_WAIT_MS: ["<milliseconds>", "how long a race waits for its racers after an outage"],
  TAKEOVER_MS: ["<milliseconds>", "how long a silent process of a cluster keeps its rooms"],
  LOG_LEVEL: ["<level>", "debug, info, warn, error or silent"],
  METRICS_TOKEN: ["<token>", "serve /metrics to the bearer of this"],
  ADMIN_SECRET: ["<secret>", "open /admin to whoever knows this"],
  SITE_NAME: ["<name>", "what the home page calls the site"],
  SITE_NOTICE: ["<text>", "a line for every visitor, on the home page"],
  BACKUPS: ["[on|off]", "the server's own backups"],
  BACKUP_HOURS: ["<number>", "make a backup this often"],
  BACKUP_KEEP: ["<number>", "how many of those backups to keep"],
  BACKUP_DIR: ["<folder>", "where to keep them"],
};

const flagFor = (name: string, [value, meaning]: [string, string]): Option =>
  new Option(`--${name.toLowerCase().replaceAll("_", "-")} ${value}`, meaning);

export function addSettingFlags(program: Command): void {
  program.optionsGroup(`Settings (--base-path is also BASE_PATH, in the environment or in ${DEFAULT_FILE}):`);
  // Node takes --env-file for itself, even after a script's name.
  program.option("--settings <file>", `read this file instead of ${DEFAULT_FILE}`);
  for (const [name, help] of Object.entries(FLAG_HELP)) program.addOption(flagFor(name, help));
}

/** A flag outranks the environment, which outranks the file. */
export function gatherSettings(
  flags: OptionValues,
  environment: Record<string, string | undefined>,
  warn: (warning: string) => void,
): Settings {
  const file =
    (flags.settings as string | undefined) ??
    (statSync(DEFAULT_FILE, { throwIfNoEntry: false })?.isFile() ? DEFAULT_FILE : undefined);
  const saved = file === undefined ? {} : parseSettingsFile(readTextFile(file, MAX_FILE_BYTES), file);
  for (const name of Object.keys(saved)) {
    if (!(name in FLAG_HELP)) warn(`${file}: ${name} is not a setting of Tilerace, and is ignored.`);
  }

  const values = Object.entries(FLAG_HELP).map(([name, help]) => {
    const flag = flags[flagFor(name, help).attributeName()] as string | true | undefined;
    return [name, flag?.toString() ?? (environment[name]?.trim() || saved[name])];
  });
  return readSettings(Object.fromEntries(values));
}

/**
 * Reads NAME=value lines. Node's parseEnv would skip a mistyped line in silence, cut a password at its "#" and put a
 * line break into "C:\new", and each of those starts a server that is not the one that was meant.
 */
function parseSettingsFile(text: string, file: string): Record<string, string> {
  const values: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;

    // The line may hold a secret, so only its number is shown.
    const where = `${file}, line ${index + 1}`;
    const { name, rest = "" } = ASSIGNMENT.exec(line.trim())?.groups ?? {};
    if (!name) throw new StartError(`${where}: expected NAME=value, or a comment that starts with #.`);

    const quoted = QUOTED.exec(rest)?.slice(1).join("");
    if (quoted === undefined && /^\s*["'“‘]/.test(rest)) {
      throw new StartError(`${where}: the value of ${name} starts with a quote, and does not end with it.`);
    }
    values[name.toUpperCase()] = quoted ?? rest.replace(/\s#.*/, "").trim();
  }
  return values;
}
