import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { systemClock, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import { Calendar } from "./competition/calendar.ts";
import { createApp } from "./http/app.ts";
import { openDirectory } from "./rooms/directory.ts";
import { StartError, type Settings } from "./settings.ts";
import { Archive } from "./store/archive.ts";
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
  const store = new Archive(db, { clock, now, log });
  const calendar = new Calendar(settings.timeZone, now);
  const http = createServer();
  const directory = await openDirectory(http, settings, { clock, log, store });
  http.on("request", createApp({ settings, directory, db, calendar, clock, log, pageFolder }));

  async function stop(): Promise<void> {
    await store.close();
    await directory.close();
    http.close();
    http.closeAllConnections();
    await db.destroy();
  }

  try {
    return { port: await listen(http, settings), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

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
