import { readFileSync } from "node:fs";
import { expect, test } from "../driving/fixtures.ts";
import { cellsOf } from "../driving/solves.ts";

/** One browser's three solves, Link, deck and level, as each version of the practice database has held them. */
const FIXTURES = ["storage-and-practice-1.json", "storage-and-practice-2.json"];

for (const fixture of FIXTURES)
  test(`the solves, records and stars in ${fixture} open whole`, async ({ site, visitor }) => {
    const stored = JSON.parse(readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), "utf8"));
    const page = await visitor({
      storageState: { cookies: [], origins: [{ origin: new URL(site).origin, ...stored }] },
    });
    await page.goto(`${site}practice?size=3x3`);
    const solves = page.getByRole("table").filter({ hasText: "Tiles/s" });
    await expect
      .poll(async () => (await cellsOf(solves)).map((row) => row.slice(0, 3)))
      .toEqual([
        ["3", "0:01.497", "20"],
        ["2", "0:03.461", "26"],
        ["1", "0:02.155", "24"],
      ]);

    await page.goto(`${site}journey`);
    await expect(page.getByRole("link", { name: /^Level 1 .*3 stars/ })).toBeVisible();
    await page.goto(`${site}me`);
    await expect(page.getByLabel("Your name")).toHaveValue("Daring Parrot");

    for (const key of ["tilerace.records", "tilerace.deck.progress"]) {
      const { value } = stored.localStorage.find(({ name }) => name === key);
      expect(JSON.parse(await page.evaluate((name) => localStorage[name], key))).toMatchObject(JSON.parse(value));
    }
  });
