// Makes a class with five weeks of made-up work, and saves the pictures of its cards and its grid.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { randomInt, range, seeded } from "@tilerace/engine";
import { openDatabase } from "../apps/server/src/database/connection.ts";
import { chromiumOptions, DESKTOP } from "./driving/chromium.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { becomeGuest } from "./driving/rooms.ts";
import { launchServer, ROOT } from "./driving/server.ts";
import { newGuest } from "./hosting/headless-race.ts";

const PUPILS = ["Ana", "小明", "ليلى", "Tom", "Zoë", "Kofi", "Priya"];
const WEEKS = 5;
const WEEK = 7 * 24 * 60 * 60_000;
const PAIRS_A_BOARD = 11;

/** Each week has one homework of three boards. Pupils improve, and some practise more than others. */
async function addWork(dataDir, { id, pupils, teachers }) {
  const db = await openDatabase({ dataDir, databaseUrl: undefined });
  const random = seeded("pictures");
  for (const weeksAgo of range(WEEKS)) {
    const [occasion, at] = [`week${weeksAgo}`, Date.now() - weeksAgo * WEEK];
    const homework = { id: occasion, code: "BBBBBB", title: "", game: "link", format: "challenge" } as const;
    const rest = { owner: teachers[0].id, rounds: 3, seeds: "[]", createdAt: at - WEEK, endedAt: at, deadline: at };
    await db
      .insertInto("occasions")
      .values({ ...homework, ...rest })
      .execute();
    await db.insertInto("assignments").values({ occasion, class: id, phase: "over" }).execute();

    for (const [index, { id: player }] of pupils.entries()) {
      const isDone = random() > (index === 3 ? 0.6 : 0.08);
      const status = isDone ? "done" : "not-started";
      const mark = { status, boards: isDone ? 3 : 0, boardsLeft: 0, correct: 0, mistakes: 0 } as const;
      await db
        .insertInto("marks")
        .values({ occasion, player, ...mark })
        .execute();
      for (const board of range(isDone ? 5 + randomInt(5, random) : 2)) {
        const answers = { correct: PAIRS_A_BOARD, mistakes: randomInt(2 + weeksAgo + (index % 4), random) };
        const played = { player, id: `${occasion} ${board}`, deck: "deck", source: "practice", at } as const;
        await db
          .insertInto("playedBoards")
          .values({ ...played, ...answers })
          .execute();
      }
    }
  }
  await db.destroy();
}

async function save(name, shot, height) {
  await saveSideBySide(join(ROOT, `docs/pictures/class-${name}.webp`), [shot], height);
}

const dataDir = mkdtempSync(join(tmpdir(), "tilerace-class-"));
const server = await launchServer({ DATA_DIR: dataDir, PUBLIC_URL: "https://tiles.example.org/" });
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ ...DESKTOP, deviceScaleFactor: 2 });
  const api = await becomeGuest(page, server.site, "Teacher");
  const view = await api.call("POST classes", { body: { name: "7B English", pupils: PUPILS } });

  const some = view.pupils.slice(0, 4).map(({ id }) => ["pupil", id]);
  await page.goto(`${server.site}class/${view.id}/cards?${new URLSearchParams(some)}`);
  await page.getByText("tiles.example.org/card").first().waitFor();
  await save("cards", await page.getByRole("article").first().locator("..").screenshot(), 480);

  await addWork(dataDir, view);
  for (const { link } of view.pupils) await newGuest(server.site).call("POST me/card", { body: { code: link } });
  await page.goto(`${server.site}class/${view.id}`);
  await save("grid", await page.locator("section", { has: page.getByRole("table") }).screenshot(), 640);
} finally {
  await browser.close();
  await server.stop();
  rmSync(dataDir, { recursive: true });
}
