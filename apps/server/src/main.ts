#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { readSettings, startServer, StartError } from "./index.ts";

// The build puts the page beside the bundle. Run from source, the page is Vite's to serve.
const builtPage = join(import.meta.dirname, "web");

try {
  const settings = readSettings(process.env);
  const server = await startServer(settings, {
    log: pino(),
    pageFolder: existsSync(builtPage) ? builtPage : undefined,
  });
  console.log(`Tilerace is ready at http://localhost:${server.port}${settings.basePath}/`);

  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => (stopping ??= server.stop().finally(() => process.exit())));
  }
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
