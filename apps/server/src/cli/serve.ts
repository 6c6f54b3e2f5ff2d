import { networkInterfaces } from "node:os";
import { isInContainer, lanUrlsOf } from "../http/site.ts";
import { createLog } from "../operations/log.ts";
import { startServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { bannerOf } from "./banner.ts";

export async function serve(settings: Settings, say: (text: string) => void, pageFolder?: string): Promise<void> {
  const log = createLog(settings);
  const server = await startServer(settings, { log, pageFolder });

  async function stop(signal: string): Promise<never> {
    log.info({ signal }, "Stopping");
    try {
      await server.stop();
    } catch (error) {
      log.error({ err: error }, "The server did not stop cleanly");
      process.exit(1);
    }
    process.exit(0);
  }

  // Ctrl-C arrives twice: from the terminal, and passed on by the launcher.
  let stopping: Promise<never> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void (stopping ??= stop(signal)));

  const { port } = server;
  say(bannerOf(settings, port, isInContainer() ? undefined : lanUrlsOf(networkInterfaces(), settings, port)));
  const database = settings.databaseUrl ? "PostgreSQL" : "SQLite";
  log.info({ port, database, redis: settings.redisUrl !== undefined, node: process.versions.node }, "Started");
}
