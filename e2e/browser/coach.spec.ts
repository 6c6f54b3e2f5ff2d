import { boardOf, findPath, link, pick, seeded } from "@tilerace/engine";
import { linkPairs } from "../driving/boards.ts";
import { direct } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";
import { beginRace, joinAs, newGuest, playMoves, until } from "../hosting/headless-race.ts";

/** Races on a large board as someone who links round the edge only when nothing else is open. Gives the last race's id. */
async function raceBlindly(api, site, races) {
  const code = await api.openRoom({ settings: { board: { width: 19, height: 11 } } });
  const racer = joinAs(api, code, "Ann");
  await until(() => racer.me);
  const rival = joinAs(newGuest(direct(site)), code, "Bo");
  await until(() => rival.me);
  const random = seeded("blind");
  for (let played = 0; played < races; played++) {
    await beginRace([racer, rival]);
    await playMoves(racer, { moves: 1 });
    rival.race.act({ type: "give-up" });
    for (let board; !link.isSolved((board = boardOf(racer.race.race, racer.race.seat)));) {
      const isInside = ({ x, y }) => x >= 0 && y >= 0 && x < board.width && y < board.height;
      const open = link.legalMoves(board);
      const inside = open.filter((move) => findPath(board, ...move).every(isInside));
      const tiles = link.tilesOf(board, pick(inside.length > 0 ? inside : open, random));
      expect(racer.race.act({ type: "move", tiles }).ok).toBe(true);
    }
    await until(() => racer.race.saved);
  }
  const { card, seat } = racer.race;
  for (const player of [racer, rival]) player.leave();
  return `race=${card.id}&seat=${seat}`;
}

test("Link's coach shows a pause, waits for enough races, names a blind spot and drills it", async ({
  visitor,
  site,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  await page.clock.install();
  await page.goto(`${site}play/link?seed=coach&size=4x4`);
  await linkPairs(page, { pairs: 2 });
  await page.clock.fastForward(30_000);
  await linkPairs(page);
  await page.clock.fastForward(2000);
  await page.getByRole("link", { name: "Review" }).click();

  await expect(page.getByText(/3\d\.\d s of looking/)).toBeVisible();
  const pairs = page.getByRole("list", { name: "Open pairs" }).getByRole("listitem");
  await expect(pairs.first()).toContainText("Easiest");
  await expect(pairs.filter({ hasText: "Played" })).toHaveCount(1);
  await expect(page.getByText("Too few moves to go on: 0 of")).toBeVisible();

  await page.goto(`${site}coach?${await raceBlindly(api, site, 5)}`);
  await expect(page.getByRole("heading", { name: "Coach · Ann" })).toBeVisible();
  await expect(page.getByText("Slow to see links round the edge.")).toBeVisible();

  await page.getByRole("link", { name: "Round the edge" }).click();
  for (let position = 1; position <= 10; position++) {
    await page.getByText(`${position}/10`).waitFor();
    await linkPairs(page, { pairs: 1 });
    await page.clock.fastForward(500);
  }
  await expect(page.getByText(/s a pair/)).toBeVisible();
  await button(page, "Again").click();
  await expect(page.getByText("1/10")).toBeVisible();
});
