import { networkInterfaces } from "node:os";
import { styleText } from "node:util";
import type { Millis } from "@tilerace/engine";
import { INVITATION_DAYS } from "@tilerace/protocol";
import { renderUnicodeCompact } from "uqr";
import { isInContainer, lanUrlsOf } from "../site/lan.ts";
import { tuneCollector } from "../operations/collector.ts";
import { createLog } from "../operations/log.ts";
import { startServer, type RunningServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { nameOf } from "../database/connection.ts";
import { noteDatabase, refuseIfMoved } from "./database-note.ts";

/** Docker kills a process ten seconds after asking it to stop. */
const STOP_TIMEOUT: Millis = 7000;
const ANSWERS_AT_LOCALHOST = [undefined, "0.0.0.0", "::", "127.0.0.1", "localhost"];

export async function serve(
  settings: Settings,
  print: (text: string) => void,
  files: { pageFolder?: string; command?: string } = {},
): Promise<void> {
  refuseIfMoved(settings);
  tuneCollector();
  const log = createLog(settings);
  // Node would end the process, and every race with it.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A promise failed with no handler"));
  const starting = startServer(settings, { log, ...files });

  function giveUp(): never {
    log.error("The database or Redis did not answer in time. Races resume at the next start");
    process.exit(1);
  }

  async function stop(signal: string): Promise<never> {
    log.info({ signal }, "Stopping");
    // SQLite has no network to hang on, and its last vacuum may rightly take longer.
    if (settings.databaseUrl) setTimeout(giveUp, STOP_TIMEOUT);
    try {
      await (await starting).stop();
    } catch (error) {
      log.error({ err: error }, "The server did not stop cleanly");
      process.exit(1);
    }
    process.exit(0);
  }

  // Ctrl-C arrives twice: from the terminal, and passed on by the launcher. And the first process of a container
  // ignores a signal that it does not listen for, so this does not wait for the start.
  let stopping: Promise<never> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void (stopping ??= stop(signal)));

  const server = await starting;
  const { port } = server;
  const warning = noteDatabase(settings);
  print(bannerOf(settings, server, isInContainer() ? undefined : lanUrlsOf(networkInterfaces(), settings, port)));
  const database = settings.databaseUrl ? "PostgreSQL" : "SQLite";
  const redis = settings.redisUrl !== undefined;
  log.info({ port, database, at: nameOf(settings), redis, node: process.versions.node }, "Started");
  if (warning) log.warn(warning);
}

/** Where to open the game. `lanUrls` is undefined inside a container. Scripts look for the address in the first line. */
export function bannerOf(
  settings: Settings,
  { port, site, setupSecret }: Omit<RunningServer, "stop">,
  lanUrls: string[] | undefined,
): string {
  const { publicUrl } = settings;
  const lines = [`Tilerace is ready at ${localAddressOf(settings, port)}`];

  for (const url of lanUrls ?? []) lines.push(`On your network:     ${url}`);
  if (publicUrl) lines.push(`For invitations:     ${publicUrl}`);
  else if (!lanUrls) lines.push("Inside a container, the address for other devices is unknown. Set PUBLIC_URL to it.");
  if (site.accessCode) lines.push("Visitors need the access code.");
  if (site.requireSignIn.includes("site")) lines.push("Visitors must sign in.");

  const forPhones = publicUrl ?? lanUrls?.[0];
  if (forPhones) lines.push("", ...qrCodeOf(forPhones));
  if (setupSecret) lines.push("", setupText(settings, port, setupSecret));
  return lines.join("\n");
}

export function setupText(settings: Settings, port: number, secret: string): string {
  const lines = [
    `To become this site's operator, open this link within ${INVITATION_DAYS} days. It works once, for whoever has it.`,
    `${settings.publicUrl ?? localAddressOf(settings, port)}setup#${secret}`,
  ];
  if (!settings.publicUrl) lines.push("If you open the site at another address, put that before /setup.");
  return lines.join("\n");
}

/** Where this machine reaches the server. */
export function localAddressOf({ host, basePath }: Settings, port: number): string {
  const name = ANSWERS_AT_LOCALHOST.includes(host) ? "localhost" : host!.replace(/.*:.*/, "[$&]");
  return `http://${name}:${port}${basePath}/`;
}

/** The blocks are the code's light parts, so a terminal with a light theme has to be told the colours. */
function qrCodeOf(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return rows.map((row) => styleText(["whiteBright", "bgBlack"], row));
}
