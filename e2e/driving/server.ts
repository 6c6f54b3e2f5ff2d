import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = join(import.meta.dirname, "../..");
export const BUILT_COMMAND = [process.execPath, join(process.env.TILERACE_BUILD ?? join(ROOT, "dist"), "server.mjs")];

/** Starts the built server as a process of its own, on a free port of loopback and with empty data unless told. */
export async function launchServer(
  environment: Record<string, string> = {},
  { command = BUILT_COMMAND, cwd = "" } = {},
) {
  const scratch = mkdtempSync(join(tmpdir(), "tilerace-"));
  const child = spawn(command[0]!, command.slice(1), {
    cwd: cwd || scratch,
    env: { ...process.env, PORT: "0", HOST: "127.0.0.1", DATA_DIR: join(scratch, "data"), ...environment },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const output: string[] = [];

  const ready = new Promise<string>((resolve) => {
    createInterface(child.stdout).on("line", (line) => {
      output.push(line);
      const address = /http:\/\/(?:localhost|127\.0\.0\.1):\d+\S*\//.exec(line)?.[0];
      if (address) resolve(address.replace("localhost", "127.0.0.1"));
    });
  });
  const site = await Promise.race([
    ready,
    exited.then(([code]) => Promise.reject(new Error(`The server ended with code ${code}`))),
  ]);

  return {
    site,
    output,
    pid: child.pid,
    /** Of the link that the first start prints. */
    async setupSecret() {
      while (!output.some((line) => line.includes('"Started"')))
        await Promise.race([once(child.stdout, "data"), exited]);
      return /\/setup#(\w+)/.exec(output.join("\n"))![1]!;
    },
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
      // A killed server's backup may still be writing there.
      rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

/** For a program that cannot be told to choose its own. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
