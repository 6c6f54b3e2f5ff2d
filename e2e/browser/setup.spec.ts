import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { LAN_NAME, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { BUILT_COMMAND, launchServer } from "../driving/server.ts";

test("from an empty data folder to a named, private site with a downloaded backup, editing no file", async ({
  visitor,
}) => {
  const server = await launchServer({ CHAT: "off" });
  const site = server.site.replace("127.0.0.1", LAN_NAME);
  const setupLink = `${site}setup#${await server.setupSecret()}`;
  const [owner, friend] = [await visitor(), await visitor(PHONE)];
  try {
    await owner.goto(`${site}admin`);
    await expect(owner.getByText("open the setup link in the server’s log")).toBeVisible();
    await owner.goto(setupLink);
    await button(owner, "Become the operator").click();
    await owner.waitForURL(/\/admin\b/);
    await friend.goto(setupLink);
    await button(friend, "Become the operator").tap();
    await expect(friend.getByRole("alert")).toContainText("wrong, used or too old");

    await expect(owner.getByRole("switch", { name: "Chat" })).toBeDisabled();
    await expect(owner.getByText("Fixed by CHAT")).toBeVisible();
    const buffer = await sharp({ create: { width: 90, height: 60, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    await owner.getByLabel("Choose a logo").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
    await expect(button(owner, "Remove the logo")).toBeVisible();
    await owner.getByLabel("Name", { exact: true }).fill("Heron Club");
    await owner.getByLabel("Access code").fill("Blue Heron");
    await button(owner, "Save").click();
    await expect(owner).toHaveTitle("Admin · Heron Club");

    await friend.goto(site);
    await friend.getByLabel("Access code").fill("blue heron");
    await button(friend, "Continue").tap();
    const heading = friend.getByRole("heading", { name: "Heron Club" });
    await expect(heading.locator("img")).toHaveJSProperty("naturalWidth", 90);

    await button(owner, "Server").click();
    await button(owner, "Back up now").click();
    const made = owner.getByRole("listitem").filter({ hasText: "Made by hand" });
    const [download] = await Promise.all([owner.waitForEvent("download"), button(made, "Download").click()]);
    const file = test.info().outputPath("backup.sqlite");
    await download.saveAs(file);
    await button(owner, "Audit").click();
    await expect(owner.getByRole("listitem").filter({ hasText: "Downloaded" })).toContainText(/by \w+ \w+ \(\w{12}\)/);

    const DATA_DIR = test.info().outputPath("restored");
    execFileSync(BUILT_COMMAND[0], [BUILT_COMMAND[1], "restore", file, "--data-dir", DATA_DIR], { stdio: "pipe" });
    const restored = await launchServer({ DATA_DIR });
    const [page, about] = await Promise.all(
      ["", "api/site"].map(async (path) => (await fetch(restored.site + path)).text()),
    );
    await restored.stop();
    expect([page, about]).toEqual([expect.stringContaining("Heron Club"), '{"needsAccess":true}']);
    expect(restored.output.join()).not.toContain("setup#");
  } finally {
    await server.stop();
  }
});
