import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base } from "./fixtures.ts";
import { BUILT_COMMAND, launchServer, ROOT } from "./server.ts";

export const test = base.extend({
  /** A server of the test's own, which comes back on the same port and data. It waits for every racer's return. */
  async restartable({ playwright: _playwright }, use) {
    const scratch = mkdtempSync(join(tmpdir(), "tilerace-restart-"));
    // The countdown is longer than the journal's tick, so that a race is written down before its boards show.
    const settings = { COUNTDOWN_MS: "2000", RESUME_WAIT_MS: "60000", DATA_DIR: join(scratch, "data") };
    let server = await launchServer(settings);
    const { site } = server;
    await use({
      site,
      kill: () => server.stop("SIGKILL"),
      async restart({ isUpgrade = false } = {}) {
        const command = isUpgrade ? nextRelease(join(scratch, "next")) : BUILT_COMMAND;
        server = await launchServer({ ...settings, PORT: new URL(site).port }, { command });
      },
    });
    await server.stop();
    rmSync(scratch, { recursive: true });
  },
});

/** The same build under another release's name. */
function nextRelease(folder) {
  cpSync(dirname(BUILT_COMMAND[1]), folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const page = join(folder, "web/index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/(name="release" content=")\w+/, "$1next"));
  return [process.execPath, join(folder, "server.mjs")];
}

/** A page in a room installs no service worker, so this gives it the one that a returning player has. */
export const workerInstalled = (page) =>
  page.evaluate(async () => {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
  });
