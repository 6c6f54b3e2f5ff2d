import { readFileSync } from "node:fs";
import { actionFor } from "@tilerace/engine";
import sharp from "sharp";
import { labelsOn, linkPairs, ownBoard, tilesOn } from "../driving/boards.ts";
import { expect, test } from "../driving/fixtures.ts";
import { begin, button, openRoom, results, seatHeadless } from "../driving/rooms.ts";
import { playMoves, SMALL, until } from "../hosting/headless-race.ts";

test.use({ isLively: true });

/** Ann hosts in the browser, and the others are ready without one. */
async function startWith(page, site, names, settings) {
  const invitation = await openRoom(page, site, "Ann", settings);
  const rivals = [];
  for (const name of names) rivals.push(await seatHeadless(invitation, name));
  for (const rival of rivals) rival.send({ type: "ready", ready: true });
  await begin([page]);
  await until(() => rivals.every((rival) => rival.race));
  return { invitation, rivals };
}

/** Lists whatever flies over the page, as its text or the name of its picture. */
async function watchFlights(page) {
  await page.evaluate(() => {
    window.flown = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.dataset?.part === "flying")
          window.flown.push(node.textContent || /(\w+)-[\w-]{8}\.webp/.exec(node.src)[1]);
      }
    }).observe(document.body, { childList: true });
  });
  return () => page.evaluate(() => window.flown);
}

/** Music is made of oscillators, and effects of samples. */
const countNotes = (page) =>
  page.addInitScript(() => {
    const Oscillator = OscillatorNode;
    window.notes = 0;
    window.OscillatorNode = class extends Oscillator {
      start(time) {
        window.notes++;
        super.start(time);
      }
    };
  });
const notesOn = (page) => page.evaluate(() => window.notes);

for (const { name, reducedMotion, points } of [
  { name: "a link sends its points flying", reducedMotion: "no-preference", points: ["+100"] },
  { name: "with less motion no points fly", reducedMotion: "reduce", points: [] },
]) {
  test(`${name}, and the combo's timer runs`, async ({ site, visitor }) => {
    const page = await visitor({ reducedMotion });
    await page.goto(`${site}play/link`);
    await expect(ownBoard(page)).toBeVisible();
    const flown = await watchFlights(page);
    const timer = page
      .locator("[data-part=fuse]")
      .evaluate((fuse) => fuse.getAnimations()[0].effect.getTiming().duration);
    await linkPairs(page, { pairs: 1 });
    expect([await flown(), await timer]).toEqual([points, 3000]);
    await expect(page.locator("[data-part=fuse], [data-part=flying]")).toHaveCount(0);
  });
}

test("in a large room the projector plays the music, and the racers do not", async ({ site, visitor }) => {
  const [ann, projector] = [await visitor(), await visitor()];
  await Promise.all([ann, projector].map(countNotes));
  const { invitation, rivals } = await startWith(ann, site, "BCDEFGHI".split(""), SMALL);
  await projector.goto(`${invitation}/projector`);
  await projector.getByRole("timer").click();
  await expect.poll(() => notesOn(projector)).toBeGreaterThan(8);
  expect(await notesOn(ann)).toBe(0);
  for (const rival of rivals) rival.leave();
});

test("music has a level of its own, which is remembered", async ({ site, visitor }) => {
  const page = await visitor();
  await countNotes(page);
  await page.goto(`${site}play/link`);
  await linkPairs(page, { pairs: 1 });
  await expect.poll(() => notesOn(page)).toBeGreaterThan(0);
  await button(page, "Board").click();
  await page.getByRole("slider", { name: "Music" }).fill("0");

  await page.reload();
  await linkPairs(page, { pairs: 1 });
  // The combo's timer takes three seconds to run out, which is time for a dozen notes.
  await expect(page.locator("[data-part=fuse]")).toHaveCount(0);
  expect(await notesOn(page)).toBe(0);
});

test("a result is a picture for the share sheet, or a download where there is none", async ({ site, visitor }) => {
  const page = await visitor();
  const { rivals } = await startWith(page, site, ["Bo"], SMALL);
  await linkPairs(page);
  await expect(page.getByText("First!")).toBeVisible();
  await playMoves(rivals[0]);
  await expect(results(page)).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Share").click()]);
  expect(await sharp(readFileSync(await download.path())).metadata()).toMatchObject({
    format: "png",
    width: 1080,
    height: 1080,
  });

  await page.evaluate(() =>
    Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) }),
  );
  await button(page, "Share").click();
  await expect
    .poll(() => page.evaluate(() => [window.shared?.files[0].type, window.shared?.text]))
    .toEqual(["image/png", `Ann wins! ${site}`]);
  rivals[0].leave();
});

test("a racer far behind gets a rocket, and a rival's extra pairs fly in and land", async ({ site, visitor }) => {
  const page = await visitor();
  const { rivals } = await startWith(page, site, ["Bo", "Cy"], { seed: "apple", rules: { items: "catch-up" } });
  const [bo, cy] = rivals;
  const flown = await watchFlights(page);
  await playMoves(bo, { moves: 8 });
  await until(() => cy.race.race.racers[1].steps === 8);
  await playMoves(cy, { moves: 2 });
  await playMoves(bo, { moves: 8 });
  await until(() => cy.race.confirmed.racers[1].steps === 16);

  await linkPairs(page, { pairs: 1 });
  await button(page, "Rocket").click();
  await expect.poll(() => tilesOn(ownBoard(page))).toBe(84 - 2 - 8);

  expect(cy.race.act(actionFor(cy.race.race, 2, "pairs", 0)).ok).toBe(true);
  await expect(page.getByRole("status")).toContainText("Extra pairs from Cy!");
  expect(await flown()).toContain("pairs");
  await linkPairs(page, { pairs: 3 });
  expect(await tilesOn(ownBoard(page))).toBe(74 - 6 + 4);
  const board = await labelsOn(ownBoard(page));
  await page.reload();
  expect(await labelsOn(ownBoard(page))).toEqual(board);
  for (const rival of rivals) rival.leave();
});

test("an attack goes to the rival who was pressed in the standings", async ({ site, visitor }) => {
  const page = await visitor();
  const { rivals } = await startWith(page, site, ["Bo", "Cy"], { seed: "apple", rules: { items: "catch-up" } });
  await playMoves(rivals[0], { moves: 1 });
  await page.getByRole("list", { name: "Standings" }).getByRole("button", { name: "Cy" }).click();
  await expect(button(page, "Aim at: Cy")).toBeVisible();
  await linkPairs(page, { pairs: 6 });
  await button(page, "Fog").click();
  await until(() => rivals[0].race.confirmed.racers[2].troubles.length === 1);
  expect(rivals[0].race.confirmed.racers[1].troubles).toEqual([]);
  for (const rival of rivals) rival.leave();
});
