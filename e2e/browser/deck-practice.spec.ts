import { direct } from "../driving/chromium.ts";
import { answerAll, confuse, listOf, pairsOn, pressTexts, WORDS } from "../driving/decks.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { newGuest } from "../hosting/headless-race.ts";

test("a pupil's practice is dealt by need, and reaches the server from a closed tab and after being offline", async ({
  site,
  visitor,
}) => {
  const teacher = newGuest(direct(site));
  const { id } = await teacher.call("POST decks", { name: "Words", body: new Blob([listOf(WORDS)]) });
  const { pupils } = await teacher.call("POST classes", { body: { name: "7B", pupils: ["Ana"] } });
  const ana = newGuest(direct(site));
  await ana.call("POST me/card", { body: { code: pupils[0].code } });
  const outcomes = async () => (await ana.call("GET me/data")).answers.map(({ outcome }) => outcome);
  const practice = `${site}play/link?deck=${id}&size=4x2`;

  let page = await visitor();
  const browser = page.context();
  await page.goto(pupils[0].link.replace(direct(site), site));
  await page.waitForURL(`${site}my-class`);
  await page.goto(practice);
  expect(await pairsOn(page, WORDS)).toEqual(WORDS.slice(0, 4));
  await confuse(page, WORDS[2], WORDS[0]);
  await answerAll(page, WORDS);
  await expect(page.getByText("1 pair is due for review.")).toBeVisible();
  await button(page, "Play again").click();
  await expect.poll(() => pairsOn(page, WORDS)).toEqual([WORDS[2], ...WORDS.slice(4, 7)]);

  await pressTexts(page, WORDS[2]);
  const other = await browser.newPage();
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => (await outcomes()).slice(5)).toEqual(["correct"]);

  page = other;
  await page.goto(practice);
  expect(await pairsOn(page, WORDS)).toEqual(WORDS.slice(4, 8));
  await page.route("**/api/**", (route) => route.abort());
  await answerAll(page, WORDS);
  await expect(page.getByText("Your answers are saved here")).toBeVisible();
  expect(await outcomes()).toHaveLength(6);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Nothing is due for review.")).toBeVisible();
  expect((await outcomes()).slice(6)).toEqual(["correct", "correct", "correct", "forced"]);
});
