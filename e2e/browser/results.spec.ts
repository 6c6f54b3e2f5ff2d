import { randomUUID } from "node:crypto";
import { Api } from "@tilerace/client";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button, results } from "../driving/rooms.ts";
import { beginRace, joinAs, newGuest, playMoves, until } from "../hosting/headless-race.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ivy"];
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Headless racers, of whom the first is the host. */
async function openRoom(site, settings, names) {
  const token = randomUUID();
  const host = new Api(direct(site), token);
  const code = await host.openRoom({ settings });
  const racers = [];
  for (const name of names) {
    racers.push(joinAs(racers.length === 0 ? host : newGuest(direct(site)), code, name));
    await until(() => racers.at(-1).me);
  }
  return { token, racers, link: `${site}r/${code}` };
}

/** Each racer makes so many moves, or gives up if they have none to make, and then the host ends the race. */
async function race(racers, moves) {
  await beginRace(racers);
  for (const [seat, racer] of racers.entries()) {
    if (moves[seat] === 0) racer.race.act({ type: "give-up" });
    else await playMoves(racer, { moves: moves[seat] });
    await until(() => racers[0].race.confirmed.racers[racer.race.seat].lastNumber >= Math.max(1, moves[seat]));
  }
  racers[0].send({ type: "end" });
  await until(() => racers.every((racer) => racer.race.saved));
}

const podiumOn = (page) =>
  page
    .locator("[data-part=podium] bdi")
    .evaluateAll((names) => names.map((name) => `${name.closest("li").dataset.place} ${name.textContent}`));

test("four who tie are on the podium and in its picture, and a projector shows all nine places", async ({
  site,
  visitor,
}) => {
  const { racers, link } = await openRoom(site, { board: { width: 6, height: 4 } }, NAMES);
  await race(racers, [6, 6, 6, 6, 5, 4, 3, 2, 1]);
  const [projector, phone] = [await visitor(PROJECTOR), await visitor(PHONE)];
  await projector.goto(`${link}/projector`);
  await phone.goto(`${link}/watch`);
  for (const page of [projector, phone]) {
    await expect.poll(() => podiumOn(page)).toEqual(["1 Ann", "1 Bo", "1 Cy", "1 Di"]);
    for (const name of await page.locator("[data-part=podium] bdi").all())
      await expect(name).toBeInViewport({ ratio: 1 });
  }
  await expect(projector.getByRole("list", { name: "Awards" })).toBeVisible();
  for (const name of NAMES) await expect(projector.getByRole("rowheader", { name })).toBeInViewport({ ratio: 1 });

  await phone.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    window.written = [];
    prototype.fillText = new Proxy(Reflect.get(prototype, "fillText"), {
      apply: (fill, context, parts) => (window.written.push(parts[0]), Reflect.apply(fill, context, parts)),
    });
  });
  await Promise.all([phone.waitForEvent("download"), button(phone, "Share").tap()]);
  const written = await phone.evaluate(() => window.written);
  expect(NAMES.filter((name) => written.includes(name))).toEqual(NAMES.slice(0, 4));
  for (const racer of racers) racer.leave();
});

test("a Party's podium stays when the host changes the game, and its report has the same result", async ({
  site,
  visitor,
}) => {
  const { token, racers, link } = await openRoom(site, { party: true }, NAMES.slice(0, 2));
  for (const moves of [
    [1, 0],
    [1, 0],
    [1, 0],
    [1, 0],
    [0, 1],
  ])
    await race(racers, moves);
  const page = await visitor();
  await becomeGuest(page, site, "Ann", token);
  await page.goto(`${link}/projector`);
  await expect(results(page)).toBeVisible();

  racers[0].send({ type: "configure", settings: { game: "slide", rules: { items: false } } });
  await expect(page.getByText("Next race: Slide")).toBeVisible();
  await expect(page.locator("[data-part=verdict]")).toContainText("Ann wins the Party!");
  expect(await podiumOn(page)).toEqual(["1 Ann", "2 Bo"]);
  await expect(page.getByRole("list", { name: "Party points after 5 of 5" })).toHaveText(/Ann60.*Bo\+1515/);

  await page.goto(`${site}contests`);
  await page.getByRole("link", { name: /^Party/ }).click();
  await expect(page.getByRole("row")).toContainText(["Place", "1Ann60", "2Bo15"]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download XLSX").click()]);
  expect(download.suggestedFilename()).toMatch(/^Party.*\.xlsx$/);
  for (const racer of racers) racer.leave();
});
