import { readFileSync } from "node:fs";
import { ADMIN_SECRET, expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";

test("the operator makes, checks and downloads a backup, and a plain LAN address raises no alarm", async ({
  site,
  visitor,
}) => {
  const admin = await visitor();
  await admin.goto(`${site}admin?tab=Server`);
  await admin.getByLabel("Secret").fill(ADMIN_SECRET);
  await button(admin, "Sign in").click();
  await expect(admin.getByText("No fault found. WebSockets work.")).toBeVisible();
  await expect(admin.getByText(/^[\d.]+ \wB free$/)).toBeVisible();

  await button(admin, "Back up now").click();
  const name = /\S+\.sqlite/.exec(await admin.getByText(/^Saved /).innerText())[0];
  await expect(admin.getByText("Last backup: just now")).toBeVisible();
  const row = admin.getByRole("listitem").filter({ has: admin.getByTitle(name) });
  await button(row, "Check").click();
  await expect(row.getByRole("status")).toContainText("This backup can be restored. It holds");

  const [download] = await Promise.all([
    admin.waitForEvent("download"),
    row.getByRole("button", { name: "Download" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(name);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^SQLite format 3/);
});
