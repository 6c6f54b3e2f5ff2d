import { join } from "node:path";
import { range } from "@tilerace/engine";
import { TRANSLATORS } from "../../packages/locales/src/read.ts";
import { linkPairs, ownBoard, readBoard, tap, tilesOn } from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { listOf, WORDS } from "../driving/decks.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button, chooseSize, codeIn, giveName, giveUp } from "../driving/rooms.ts";
import { BUILT_COMMAND, launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { slowLink } from "../driving/slow-link.ts";
import { newGuest } from "../hosting/headless-race.ts";

const { SCREENSHOTS } = process.env;

const TOURNAMENT_WORDS = {
  en: /\b(tournament|round|heat|entrant|racer|point|pt|place|standing|win)s?\b/i,
  "zh-Hans": /赛事|轮|小组|参赛|选手|积分|分数|\d ?分(?!钟)|名次|第 \d+ 名|获胜/,
  "zh-Hant": /賽事|輪|小組|參賽|選手|積分|分數|\d ?分(?!鐘)|名次|第 \d+ 名|獲勝/,
};

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const listed = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Runs in the page. It reports every text and label that is ever there, even folded away or for a moment. */
function reportTexts() {
  const report = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const seen = [document.title];
    while (texts.nextNode()) seen.push(texts.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder"])
      for (const element of document.querySelectorAll(`[${name}]`)) seen.push(element.getAttribute(name));
    for (const tag of document.querySelectorAll("meta[property^='og:']")) seen.push(tag.content);
    const fresh = seen.filter((text) => !(window.reported ??= new Set()).has(text) && window.reported.add(text));
    if (fresh.length > 0) void window.onTexts(fresh);
  };
  new MutationObserver(() => document.body && report()).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

for (const [language, forbidden] of Object.entries(TOURNAMENT_WORDS)) {
  test(`a class's homework is private, and never speaks of tournaments: ${language}`, async ({ site, visitor }) => {
    test.skip(IS_SHORT && language !== "en", "The short form has it in English");
    test.slow();
    const t = TRANSLATORS[language];
    const [teacher, zoe] = [
      await visitor({ ...PHONE, locale: language }),
      await visitor({ ...PHONE, locale: language }),
    ];
    const [teacherSaw, zoeSaw] = [[], []];
    for (const [page, saw] of [
      [teacher, teacherSaw],
      [zoe, zoeSaw],
    ]) {
      await page.context().exposeFunction("onTexts", (texts) => saw.push(...texts));
      await page.context().addInitScript(reportTexts);
    }
    const press = (page, key, values) => button(page, t(key, values)).tap();
    const follow = (page, key) => page.getByRole("link", { name: t(key), exact: true }).tap();
    const shoot = (page, name) =>
      SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `homework-${language}-${name}.png`), fullPage: true });
    const group = (status, all) =>
      teacher.getByText(t("homework.counted", { label: t(`homework.status.${status}`), all }), { exact: true });
    async function pressSides(...texts) {
      const { labels, centres } = await readBoard(zoe.getByRole("grid"));
      for (const text of texts) await tap(zoe, centres[labels.indexOf(text)]);
    }

    const api = await becomeGuest(teacher, site, "Teacher");
    const pairs = WORDS.slice(0, 4);
    const deck = await api.call("POST decks", { name: "Week 3", body: new Blob([listOf(pairs)]) });
    const pupils = ["Zoë Adams", ...range(199).map((pupil) => `Classmate ${pupil}`)];
    const made = await api.call("POST classes", { body: { name: "7B", pupils } });
    await teacher.goto(`${site}t?class=${made.id}&deck=${deck.id}&format=challenge`);
    await teacher.getByLabel(t("tournament.roundCount.challenge")).selectOption("2");
    await shoot(teacher, "form");
    await press(teacher, "homework.set");
    await expect(group("not-started", 200)).toBeVisible();
    const link = teacher.url();

    await zoe.goto(link);
    await shoot(zoe, "outside");
    await follow(zoe, "classEvent.useCard");
    await zoe.getByRole("textbox").fill(made.pupils[0].code);
    await zoe.keyboard.press("Enter");
    await press(zoe, "homework.playBoard", { board: 1, all: 2 });
    await pressSides(pairs[0][0], pairs[1][1]);
    await expect(zoe.getByRole("alert")).toBeVisible();
    await expect(zoe.getByRole("alert")).toBeHidden();
    for (const pair of pairs) await pressSides(...pair);
    await expect(heading(zoe, t("results.title"))).toBeVisible();
    await shoot(zoe, "results");
    await press(zoe, "homework.goOn");
    // One mistake and two right answers: the corrected pair and the last one say nothing.
    await expect(listed(zoe, t("homework.yourMark"))).toHaveText([
      t("homework.boardsDone", { done: 1, all: 2 }),
      t("homework.accuracyOf", { accuracy: "66%" }),
    ]);
    await shoot(zoe, "own");

    await press(zoe, "homework.playBoard", { board: 2, all: 2 });
    await expect(zoe.getByRole("grid")).toBeVisible();
    await press(teacher, "solo.pause");
    await expect(heading(zoe, t("solo.paused"))).toBeVisible();
    await press(teacher, "solo.resume");
    await press(zoe, "race.giveUp");
    await press(zoe, "race.giveUpYes");
    await press(zoe, "homework.goOn");
    await expect(zoe.getByText(t("homework.noneLeft"))).toBeVisible();
    await expect(group("part-done", 1)).toBeVisible();
    await shoot(teacher, "teacher");

    await press(teacher, "homework.close");
    await press(teacher, "homework.closeYes");
    await expect(heading(zoe, t("homework.closed"))).toBeVisible();
    await teacher.getByLabel(t("homework.find")).fill("zoe");
    await press(teacher, "room.optionsFor", { name: pupils[0] });
    await expect(teacher.getByRole("dialog")).toContainText(t("contests.outcomes.gave-up"));
    await press(teacher, "homework.extend");
    await teacher.getByLabel(t("homework.deadline"), { exact: true }).fill("2099-01-01T08:00");
    await press(teacher, "homework.setDeadline");
    await expect(teacher.getByRole("alert")).toHaveText(t("homework.refusals.too-much-time"));
    await shoot(teacher, "extend");
    await teacher.keyboard.press("Escape");
    await shoot(teacher, "pupil");
    await press(teacher, "homework.anotherTry");
    await press(teacher, "homework.anotherTryYes");
    await expect(button(zoe, t("homework.playBoard", { board: 1, all: 2 }))).toBeEnabled();

    await teacher.goto(`${link}/projector`);
    await expect(heading(teacher, t("classEvent.useCard"))).toBeVisible();
    await expect(teacher.getByText(pupils[0])).toHaveCount(0);
    await teacher.goto(`${site}contests`);
    await teacher.getByRole("link", { name: t("kind.homework") }).tap();
    await group("part-done", 1).tap();
    await expect(teacher.getByRole("row", { name: pupils[0] })).toContainText("66%");
    await shoot(teacher, "report");
    await api.call("DELETE classes/:id", { id: made.id });
    await teacher.goto(link);
    await expect(teacher.getByText(t("refusal.no-such-tournament"))).toBeVisible();

    expect(zoeSaw).toContain(t("race.giveUpText.homework"));
    expect(zoeSaw.filter((text) => text.includes("Classmate"))).toEqual([]);
    expect([...teacherSaw, ...zoeSaw].filter((text) => forbidden.test(text))).toEqual([]);
  });
}

test("homework outlasts a reload, a lost connection and a second tab, and each board has one try", async ({
  site,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has a closed tab in term.spec.ts");
  const line = await slowLink(site);
  const [teacher, mia] = [await visitor(), await visitor(PHONE)];
  await teacher.goto(site);
  await teacher.getByRole("link", { name: "Tournament" }).click();
  await button(teacher, "Homework").click();
  await teacher.getByLabel("Number of boards").selectOption("2");
  await chooseSize(teacher, 4, 4);
  await button(teacher, "Set homework").click();
  await expect(teacher.getByRole("heading", { name: /^Due / })).toBeVisible();

  // The teacher, on a wiped browser, is not taken for a pupil.
  const wiped = await visitor();
  await wiped.goto(teacher.url());
  await expect(wiped.getByRole("link", { name: "Sign in" })).toBeVisible();
  await mia.goto(`${line.site}t/${codeIn(teacher.url())}`);
  await giveName(mia, "Mia");
  await expect(listed(teacher, "Not started")).toHaveText(["Mia"]);
  await button(mia, "Play board 1 of 2").tap();
  await linkPairs(mia, { pairs: 2, press: tap });
  await expect.poll(() => tilesOn(ownBoard(mia))).toBe(12);
  await mia.reload();
  await expect.poll(() => tilesOn(ownBoard(mia))).toBe(12);
  line.cut();
  await expect(mia.getByText("Reconnecting")).toBeVisible();
  line.mend();
  await expect(mia.getByText("Reconnecting")).toBeHidden();
  await linkPairs(mia, { press: tap });
  await button(mia, "Continue").tap();
  await button(mia, "Play board 2 of 2").tap();
  await expect(ownBoard(mia)).toBeVisible();

  const tab = await mia.context().newPage();
  await tab.goto(mia.url());
  await expect(heading(mia, "Open in another tab")).toBeVisible();
  await giveUp(tab);
  await button(tab, "Continue").tap();
  await expect(tab.getByText("Ask your teacher for another try.")).toBeVisible();
  await expect(listed(teacher, "Part done")).toHaveText([/^Mia.*1 of 2$/]);

  await teacher.getByLabel("Show a ranking").click();
  await expect(tab.getByText("You: place 1 of 1")).toBeVisible();

  await button(teacher, "Close the homework").click();
  await button(teacher, "Yes, close it").click();
  await expect(heading(tab, "Closed")).toBeVisible();
  await expect(heading(teacher, "Closed")).toBeVisible();
  await teacher.getByRole("link", { name: "Full results" }).click();
  await expect(teacher.getByRole("row", { name: /Mia/ })).toContainText("gave up");
  line.close();
});

test("homework's deadline: a day more keeps its hour and is announced once added, a pause leaves it, and it reopens", async ({
  visitor,
}) => {
  // At 18:00 in London, two days before the clocks go back.
  const setDate = `data:text/javascript,Date.now = () => ${Date.parse("2027-10-29T17:00Z")}`;
  const server = await launchServer({}, { command: BUILT_COMMAND.toSpliced(1, 0, "--import", setDate) });
  const line = await slowLink(server.site);
  try {
    const teacher = await visitor({ ...PHONE, timezoneId: "Europe/London" });
    const api = await becomeGuest(teacher, server.site, "Teacher");
    const { code } = await api.call("POST tournaments", { body: { format: "challenge" } });
    await newGuest(server.site).call("POST tournaments/:code/join", { code, body: { name: "Mia" } });
    await api.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    await teacher.goto(`${line.site}t/${code}`);
    const due = (text) => expect(teacher.getByRole("heading", { name: text })).toBeVisible();
    const added = teacher.getByText("A day is added.");
    await due(/^Due Oct 30, 2027.* 6:00\sPM$/);

    line.cut();
    await button(teacher, "+1 day").tap();
    await expect(teacher.locator("[data-part=toast]")).toHaveCount(1);
    expect(await added.count()).toBe(0);
    line.mend();
    await button(teacher, "+1 day").tap();
    await expect(added).toBeVisible();
    await button(teacher, "Pause").tap();
    await due(/^Paused · Due Oct 31, 2027.* 6:00\sPM$/);

    await button(teacher, "Options for Mia").tap();
    await button(teacher, "Remove from the homework").tap();
    await button(teacher, "Cancel").tap();
    expect((await api.call("GET tournaments/:code", { code })).entrants).toBe(1);
    await button(teacher, "Remove from the homework").tap();
    await teacher.getByLabel("Also let nobody new in").check();
    await button(teacher, "Yes, remove").tap();
    await expect
      .poll(() => api.call("GET tournaments/:code", { code }))
      .toMatchObject({ entrants: 0, settings: { locked: true } });

    await api.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
    await button(teacher, "Reopen the homework").tap();
    await teacher.getByLabel("Deadline", { exact: true }).fill("2027-11-29T09:30");
    await button(teacher, "Set the deadline").tap();
    await due(/^Due Nov 29, 2027.* 9:30\sAM$/);
    await button(teacher, "+1 day").tap();
    await expect(teacher.getByText("That is too long.")).toBeVisible();
  } finally {
    line.close();
    await server.stop();
  }
});
