import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { seedSeasons } from "../driving/seasons.ts";
import { BUILT_COMMAND, launchServer } from "../driving/server.ts";

const panel = (page, name) => page.locator("section").filter({ has: page.getByRole("heading", { name }) });

test("the ladder has a season, provisional ratings last, bots apart, and a winner whom a ban replaces", async ({
  visitor,
}) => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
  const ids = await seedSeasons(DATA_DIR);
  const server = await launchServer({ DATA_DIR });
  const { site } = server;
  try {
    const page = await visitor(PHONE);
    await page.goto(`${site}leaderboards/link`);
    const [ladder, winners] = [panel(page, "Ratings"), panel(page, "Past winners")];
    await expect(ladder.getByRole("rowheader")).toHaveText(["Ann", "Bo", "Cy", "Di", "Ed", "New"]);
    await expect(ladder.getByRole("row").last()).toHaveText(/^–New\d+\?5$/);
    await expect(winners.getByRole("rowheader")).toHaveText(["Ann"]);

    await button(page, "Bots").tap();
    await expect(ladder.getByRole("rowheader")).toHaveText(["Robo", "Tin"]);
    await ladder.getByRole("link", { name: "Robo" }).tap();
    await expect(page.getByText("This player is a program")).toBeVisible();
    await expect(page.getByText("Provisional 10 more rated races")).toBeVisible();

    await execa({ env: { DATA_DIR } })`${BUILT_COMMAND} ban ${ids.Ann}`;
    await page.goto(`${site}leaderboards/link`);
    await winners.getByRole("link", { name: "Bo" }).tap();
    await expect(panel(page, "Seasons won")).toContainText("Link");
    await expect(panel(page, "Head to head").getByRole("link")).toHaveCount(4);
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
});
