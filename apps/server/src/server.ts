import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { systemClock, type Clock, type Instant, type RefusalReply } from "@tilerace/protocol";
import type { Logger } from "pino";
import { Calendar } from "./competition/calendar.ts";
import { createApp } from "./http/app.ts";
import { AuditWatch } from "./operations/audit-watch.ts";
import { Health } from "./operations/health.ts";
import { startRetention } from "./operations/retention.ts";
import { releaseOf } from "./release.ts";
import { startMatchmaker, type Matchmaker } from "./sockets/matchmaker.ts";
import { openTransport } from "./sockets/transport.ts";
import { StartError, type Settings } from "./settings.ts";
import { openDatabase } from "./store/database.ts";

export interface ServerParts {
  log: Logger;
  pageFolder?: string;
  clock?: Clock;
  /** The date and time. */
  now?: () => Instant;
}

export interface RunningServer {
  port: number;
  stop(): Promise<void>;
}

/** One port for the page, the API and the sockets. */
export async function startServer(settings: Settings, parts: ServerParts): Promise<RunningServer> {
  const { log, pageFolder, clock = systemClock, now = Date.now } = parts;
  const db = await openDatabase(settings);
  const calendar = new Calendar(settings.timeZone, now);
  const health = new Health(db, { clock, log });
  const http = createServer(notYet);
  const transport = openTransport(http, settings, clock, log);
  let matchmaker: Matchmaker | undefined;
  let audit: AuditWatch | undefined;
  let stopRetention: (() => Promise<void>) | undefined;

  async function stop(): Promise<void> {
    http.close();
    health.stop();
    audit?.stop();
    await matchmaker?.close();
    transport.shutdown();
    http.closeAllConnections();
    await stopRetention?.();
    await db.destroy();
  }

  try {
    // The port comes first: a second server that is started by mistake must fail before it takes the first one's rooms.
    const port = await listen(http, settings);
    const release = pageFolder && releaseOf(pageFolder);
    matchmaker = await startMatchmaker(settings, { db, http, transport, clock, now, log, release });
    const { directory, erasures } = matchmaker;
    audit = new AuditWatch({ db, clock, log, tell: (news) => directory.tell(news) });
    await audit.check();
    const app = createApp({ settings, directory, db, health, audit, erasures, calendar, clock, log, pageFolder });
    http.off("request", notYet).on("request", app);
    stopRetention = startRetention(settings, { db, clock, now, log });
    return { port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The answer to every request until the rooms are back from the journal. */
const notYet: RequestListener = (_request, response) => {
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
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new StartError(cause) : error;
  }
  return (http.address() as AddressInfo).port;
}
