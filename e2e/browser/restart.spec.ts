import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { labelsOn, linkPairs, ownBoard } from "../driving/boards.ts";
import { expect, SHORT_WAITS, test } from "../driving/fixtures.ts";
import { begin, expectSettings, giveUp, joinRoom, openRoom, resultRows } from "../driving/rooms.ts";
import { BUILT_COMMAND, launchServer, ROOT } from "../driving/server.ts";

/** The same build under another release's name. */
function nextRelease(folder) {
  cpSync(dirname(BUILT_COMMAND[1]), folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const page = join(folder, "web/index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/(name="release" content=")\w+/, "$1next"));
  return [process.execPath, join(folder, "server.mjs")];
}

test("browsers finish a race across a kill and an upgrade, and then load the new release", async ({ visitor }) => {
  const scratch = mkdtempSync(join(tmpdir(), "tilerace-restart-"));
  const DATA_DIR = join(scratch, "data");
  const command = nextRelease(join(scratch, "next"));
  let server = await launchServer({ DATA_DIR, ...SHORT_WAITS });
  try {
    const [ann, bo] = [await visitor(), await visitor()];
    const invitation = await openRoom(ann, server.site, "Ann", { board: { width: 6, height: 4 } });
    await joinRoom(bo, invitation, "Bo");
    await expectSettings(bo, "Link · 6 × 4");
    await begin([ann, bo]);
    await linkPairs(ann, { pairs: 4 });
    const board = await labelsOn(ownBoard(ann));
    const release = ann.locator("meta[name=release]");
    // A service worker that is cut off while it installs logs an error.
    for (const page of [ann, bo]) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

    await server.stop("SIGKILL");
    await expect(ann.getByText("Your seat and your moves are kept")).toBeVisible();
    server = await launchServer({ DATA_DIR, PORT: new URL(server.site).port }, { command });
    await expect(ann.getByRole("heading", { name: "The server is back" })).toBeVisible();
    expect(await labelsOn(ownBoard(ann))).toEqual(board);
    await expect(release).not.toHaveAttribute("content", "next");

    await giveUp(bo);
    await linkPairs(ann);
    await expect(release).toHaveAttribute("content", "next");
    expect((await resultRows(ann)).map(([place, name]) => place + name)).toEqual(["1Ann", "2Bo"]);
    await expect(ann.getByRole("link", { name: "Watch replay" })).toBeVisible();
  } finally {
    await server.stop();
    rmSync(scratch, { recursive: true });
  }
});
