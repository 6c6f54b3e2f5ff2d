import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { systemClock, type Clock, type Instant, type RefusalReply, type SiteSettings } from "@tilerace/protocol";
import type { Logger } from "pino";
import { Calendar } from "./records/calendar.ts";
import { createApp } from "./http/app.ts";
import { createServices } from "./http/services.ts";
import { saveUnsavedFiles } from "./journal/unsaved-file.ts";
import { Lobby } from "./lobby/lobby.ts";
import { LobbySockets } from "./lobby/sockets.ts";
import { AuditWatch } from "./moderation/audit-watch.ts";
import type { AuditNotification } from "./notifications.ts";
import { BackupKeeper } from "./operations/backup-keeper.ts";
import { Health } from "./operations/health.ts";
import { startRetention } from "./operations/retention.ts";
import { lockDatabase } from "./database/server-lock.ts";
import { releaseOf } from "./release.ts";
import { startMatchmaker, type Matchmaker } from "./sockets/matchmaker.ts";
import { openSocketServer } from "./sockets/socket-server.ts";
import type { Settings } from "./settings.ts";
import { LiveSettings } from "./site/live-settings.ts";
import { StartError } from "./start-error.ts";
import { openStore, type OpenStore } from "./store/open.ts";

/** A crowd connects at once. Past Node's default of 511, each connection waits a second or more to try again. */
const LISTEN_BACKLOG = 4096;

export interface ServerParts {
  log: Logger;
  pageFolder?: string;
  clock?: Clock;
  /** The date and time. */
  now?: () => Instant;
  /** The script of the `tilerace` command, which makes and checks the backups. */
  command?: string;
}

export interface RunningServer {
  port: number;
  /** For the setup link. Undefined once the site has an operator. */
  setupSecret: string | undefined;
  /** As they were at the start. */
  site: SiteSettings;
  stop(): Promise<void>;
}

/** One port for the page, the API and the sockets. */
export async function startServer(settings: Settings, parts: ServerParts): Promise<RunningServer> {
  const { log, pageFolder, command, clock = systemClock, now = Date.now } = parts;
  const calendar = new Calendar(settings.timeZone, now);
  const http = createServer(answerStarting);
  const socketServer = openSocketServer(http, settings, clock, log);
  let unlock: (() => Promise<void>) | undefined;
  let opened: OpenStore | undefined;
  let site: LiveSettings | undefined;
  let health: Health | undefined;
  let matchmaker: Matchmaker | undefined;
  let audit: AuditWatch | undefined;
  let stopLobby: (() => Promise<void>) | undefined;
  let stopRetention: (() => Promise<void>) | undefined;
  let backups: BackupKeeper | undefined;

  async function stop(): Promise<void> {
    http.close();
    health?.stop();
    site?.stop();
    const backingUp = backups?.stop();
    audit?.stop();
    socketServer.lobby?.close();
    const leavingLobby = stopLobby?.();
    await matchmaker?.close();
    socketServer.shutdown();
    http.closeAllConnections();
    await stopRetention?.();
    await backingUp;
    await leavingLobby;
    await opened?.close();
    await unlock?.();
  }

  try {
    // A second server that is started by mistake must fail before it touches the first one's data.
    const port = await listen(http, settings);
    unlock = await lockDatabase(settings, log);
    opened = await openStore(settings, log, now);
    const { store } = opened;
    health = new Health(store, { clock, log });
    site = new LiveSettings(settings.fixed, { store, clock, log });
    await site.check();
    await saveUnsavedFiles(settings, store, log);
    const release = pageFolder && releaseOf(pageFolder);
    matchmaker = await startMatchmaker(settings, { store, site, http, socketServer, clock, now, log, release });
    const { directory, erasures } = matchmaker;
    const lobby = new Lobby({ store, directory, clock, log });
    stopLobby = () => lobby.stop();
    await directory.onBrowsersNotified((keys) => lobby.onNotification(keys));
    const notify = (notification: AuditNotification): void =>
      notification.type === "refunded" ? lobby.onNotification(notification.keys) : directory.notify(notification);
    audit = new AuditWatch({ store, clock, log, notify });
    await audit.check();
    backups = settings.backups && new BackupKeeper(settings, settings.backups, { store, clock, now, log, command });
    const services = createServices({
      settings,
      site,
      directory,
      store,
      health,
      backups,
      audit,
      erasures,
      lobby,
      calendar,
      clock,
      log,
    });
    await directory.onNotification((notification) => {
      if (notification.type === "signed-out") services.roles.forget(notification.key);
    });
    http.off("request", answerStarting).on("request", createApp(services, pageFolder));
    socketServer.lobby = new LobbySockets(services);
    stopRetention = startRetention(site, { store, clock, now, log });
    // Whoever knows ADMIN_SECRET is an operator already.
    const setupSecret = settings.adminSecret
      ? undefined
      : await services.ignoreFailure(store.invitations.setupLinkIfNeeded(now()));
    return { port, setupSecret, site: site.current, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Answers every request until the rooms have been restored from the journal. */
const answerStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Content-Type": "application/json", "Retry-After": "1" });
  response.end(JSON.stringify({ reason: "room-moving" } satisfies RefusalReply));
};

async function listen(http: Server, { port, host }: Settings): Promise<number> {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use by another program. Stop that program, or set PORT to another number.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or more.`,
    EADDRNOTAVAIL: `HOST is "${host}", which is not an address of this machine.`,
    ENOTFOUND: `HOST is "${host}", which is not a name that this machine knows.`,
  };
  try {
    await once(http.listen({ port, host, backlog: LISTEN_BACKLOG }), "listening");
  } catch (error) {
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new StartError(cause) : error;
  }
  return (http.address() as AddressInfo).port;
}
