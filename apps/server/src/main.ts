#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./cli/program.ts";

// The build puts the page beside the bundle. Run from source, the page is Vite's to serve.
const builtPage = join(import.meta.dirname, "web");

const exitCode = await runCommand(process.argv.slice(2), {
  environment: process.env,
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  // Not `process.argv[1]`, which under `npm start` is the launcher.
  command: import.meta.filename,
  pageFolder: existsSync(builtPage) ? builtPage : undefined,
});
// A start that failed may have left a connection trying again.
if (exitCode !== 0) process.exit(exitCode);
