import { once } from "node:events";
import { createServer } from "node:http";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { beginRace, playMoves, seatRacers, SMALL, until } from "../hosting/headless-race.ts";

/** The first clears the board. Gives the match's id. */
async function playGame([winner, loser]) {
  await beginRace([winner, loser]);
  loser.race.act({ type: "give-up" });
  await playMoves(winner);
  await until(() => winner.race.saved && loser.race.saved);
  return winner.race.saved.match;
}

test("a match's page follows its series to the champion, and leads to a replay", async ({ site, visitor }) => {
  const { racers } = await seatRacers(direct(site), { settings: { ...SMALL, series: 2, title: "<i>Club final" } });
  const page = await visitor(PHONE);
  await page.goto(`${site}match/${await playGame(racers)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Club final");
  const score = page.getByRole("list", { name: "Score" }).getByRole("listitem");
  await expect(score).toHaveText(["Ann1", "Bo0"]);

  await playGame(racers);
  await expect(page.getByText("Champion: Ann")).toBeVisible({ timeout: 15_000 });
  await expect(score).toHaveText(["Ann2", "Bo0"]);
  await page.getByRole("link", { name: "Replay" }).last().tap();
  await expect(page).toHaveURL(`${site}replay/${racers[0].race.card.id}`);

  await page.goto(`${site}match/nothing`);
  await expect(page.getByRole("heading")).toHaveText("Match not found");
});

test("another site can frame an embed, which never becomes another screen", async ({ site, browser }) => {
  const frames = ["embed/replay/nothing", "decks"].map((path) => `<iframe src="${direct(site)}${path}"></iframe>`);
  const other = createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end(frames.join("")),
  );
  await once(other.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${other.address().port}/`);
    const [embed, refused] = page.mainFrame().childFrames();
    await expect(embed.getByRole("heading").first()).toBeVisible();
    expect(await refused.locator("#app").count()).toBe(0);

    // This is how the page sees a path that a proxy rewrote into an embed's.
    await page.route(/\/decks\/\.\./, async (route) =>
      route.fulfill({ response: await route.fetch({ url: `${direct(site)}embed/replay/nothing` }) }),
    );
    const heading = await embed.getByRole("heading").first().textContent();
    await page.goto(`${direct(site)}decks/..%2Fembed/replay/nothing`);
    await expect(page.getByRole("heading").first()).toHaveText(heading);
  } finally {
    await page.close();
    other.close();
  }
});
