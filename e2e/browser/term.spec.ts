import { readFileSync } from "node:fs";
import { range } from "@tilerace/engine";
import { signInAs } from "../../apps/server/src/testing/classes.ts";
import { rowsInCsv, rowsInXlsx } from "../../apps/server/src/testing/report-files.ts";
import { PHONE } from "../driving/chromium.ts";
import { listOf, pairsOn, WORDS } from "../driving/decks.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button, codeIn } from "../driving/rooms.ts";
import { openSchool, playHeadless, playInBrowser } from "../driving/school.ts";
import { until } from "../hosting/headless-race.ts";

const MONDAYS = ["2036-09-08", "2036-09-15", "2036-09-22"];
/** Ana and Omar have real browsers. Two of the others have one name in the pasted list. */
const NAMES = [
  "Ana Ruiz",
  "عمر سعيد",
  "王小明",
  "Sam Lee",
  "Sam Lee 2",
  ...range(23).map((index) => `Pupil ${index + 6}`),
];
const [ANA, OMAR] = [0, 1];
const HEADLESS = range(NAMES.length).slice(2);
const BOARDS = 2;

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const listed = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);

/** Every board that was played, with its figures counted from the plan alone. */
class Diary {
  boards = [];
  week = 0;

  /** The correction gives the confused pair away, and the last pair is forced. */
  note(pupil, code, pairs, { isConfused = false, pairs: matched = pairs.length }) {
    const mistakes = Number(isConfused);
    const correct = Math.min(matched, pairs.length - 1) - mistakes;
    const [isCleared, confusion] = [matched === pairs.length, isConfused && pairs.slice(0, 2)];
    this.boards.push({ pupil, code, week: this.week, correct, mistakes, isCleared, confusion });
  }

  markOf(pupil, code) {
    const boards = this.boards.filter((board) => board.pupil === pupil && board.code === code);
    const cleared = sum(boards, "isCleared");
    // A board that was cut short comes again. All its mistakes count, and the right answers of its last go.
    const lastGoes = boards.filter((board) => board.isCleared || board === boards.at(-1));
    const status = cleared === BOARDS ? "done" : boards.length > 0 ? "part-done" : "not-started";
    return { status, boards: cleared, correct: sum(lastGoes, "correct"), mistakes: sum(boards, "mistakes") };
  }

  /** `homework` has the codes of those that were due in these weeks. */
  tallyOf(pupil, weeks, homework) {
    const boards = this.boards.filter((board) => board.pupil === pupil && weeks.includes(board.week));
    const [correct, mistakes] = [sum(boards, "correct"), sum(boards, "mistakes")];
    const done = homework.filter((code) => this.markOf(pupil, code).status === "done").length;
    const accuracy = boards.length > 0 ? Math.floor((100 * correct) / (correct + mistakes)) : "";
    return {
      boards: boards.length,
      correct,
      mistakes,
      "accuracy %": accuracy,
      "homework done": done,
      "homework set": homework.length,
    };
  }
}

test("three weeks of a class of 28: each pupil is one row, and every figure equals a recount", async ({ visitor }) => {
  test.slow();
  const school = await openSchool();
  const [diary, site] = [new Diary(), school.address];
  let [teacher, api, deck, made, personalLink] = [];
  const homework = [];

  /** A computer that has been wiped. Its date is wrong by years. */
  const newBrowser = (options) => visitor({ timezoneId: "Europe/Madrid", ...options });
  function goToDay(week, weekday) {
    diary.week = week;
    school.setDate(new Date(Date.parse(`${MONDAYS[week]}T09:00+02:00`) + weekday * 86_400_000).toISOString());
  }
  /** Ana scans her card with a phone, and Omar types his code. */
  async function comeIn(pupil) {
    const page = await newBrowser(pupil === ANA ? PHONE : {});
    await page.goto(pupil === ANA ? made.pupils[ANA].link.replace(school.site, site) : `${site}card`);
    if (pupil === OMAR) await typeCode(page, made.pupils[OMAR].code.toLowerCase());
    await expect(heading(page, NAMES[pupil])).toBeVisible();
    return page;
  }
  async function typeCode(page, code) {
    await page.getByRole("textbox").fill(code);
    await button(page, "Sign in").click();
  }
  const play = async (page, pupil, code, plan) => diary.note(pupil, code, await playInBrowser(page, WORDS, plan), plan);
  /** Each has a new token every time, as on a wiped computer. */
  async function playAway(pupil, code, plans) {
    const pupilApi = await signInAs(school, made.pupils[pupil]);
    for (const plan of plans) diary.note(pupil, code, await playHeadless(school, pupilApi, code, plan), plan);
  }
  async function fillForm(way, title, length) {
    await teacher.goto(`${site}class/${made.id}`);
    await link(teacher, way).click();
    if (!teacher.url().includes("deck=")) await teacher.goto(`${teacher.url()}&deck=${deck.id}`);
    await teacher.getByLabel("Title").fill(title);
    await teacher.getByLabel(/^Number of (boards|rounds)$/).selectOption(String(length));
  }
  async function opened() {
    await teacher.waitForURL(/\/t\/\w+/);
    return codeIn(teacher.url());
  }

  async function lesson(way, inBrowsers, others) {
    const pages = await Promise.all(inBrowsers.map(comeIn));
    await fillForm(way, "Lesson", 1);
    await button(teacher, "Open the lesson").click();
    const code = await opened();
    for (const page of pages) await link(page, /^Join the lesson/).click();
    const playing = others.map((pupil) => playAway(pupil, code, [{ isConfused: pupil % 3 === 0 }]));
    await expect(listed(teacher, "Here")).toHaveCount(pages.length + others.length);
    await button(teacher, "Start round 1").click();
    const pairs = await pairsOn(pages[0], WORDS);
    await Promise.all([
      ...playing,
      ...pages.map((page, seat) => play(page, inBrowsers[seat], code, { isConfused: seat === 0 })),
    ]);
    await until(async () => (await api.call("GET tournaments/:code", { code })).phase === "over");
    for (const page of pages) await page.context().close();
    expect((await api.call("GET tournaments/:code", { code })).standings).toHaveLength(NAMES.length);
    return pairs;
  }

  async function setHomework(title) {
    await fillForm("Set homework", title, BOARDS);
    await button(teacher, "Set homework").click();
    homework.push(await opened());
    return homework.at(-1);
  }
  /** Of every five, one does nothing, one does a board, and three do both. */
  function othersDo(code, shift) {
    const plansOf = (pupil) =>
      range(Math.min(BOARDS, (pupil + shift) % 5)).map((board) => ({ isConfused: board === 0 && pupil % 4 === 0 }));
    return Promise.all(HEADLESS.map((pupil) => playAway(pupil, code, plansOf(pupil))));
  }
  async function doBoard(page, pupil, code, board, plan) {
    await button(page, `Play board ${board} of ${BOARDS}`).click();
    await play(page, pupil, code, plan);
    if (plan.pairs === undefined) await button(page, "Continue").click();
  }
  async function expectMarks(code) {
    const marks = range(NAMES.length).map((pupil) => diary.markOf(pupil, code));
    const shown = async () => (await api.call("GET tournaments/:code", { code })).standings.map((row) => row.homework);
    await expect.poll(shown).toMatchObject(marks);
    await teacher.goto(`${site}t/${code}`);
    for (const [label, status] of Object.entries({
      Done: "done",
      "Part done": "part-done",
      "Not started": "not-started",
    }))
      await expect(
        teacher.getByText(`${label} (${marks.filter((mark) => mark.status === status).length})`, { exact: true }),
      ).toBeVisible();
  }

  try {
    await test.step("week 1: the teacher makes the class, and holds a lesson that one pupil misses", async () => {
      goToDay(0, 0);
      teacher = await newBrowser();
      api = await becomeGuest(teacher, site, "Teacher");
      deck = await api.call("POST decks", { name: "Unit 1", body: new Blob([listOf(WORDS)]) });
      await teacher.goto(`${site}classes`);
      await teacher.getByLabel("Class name").fill("7B");
      await teacher.getByLabel("Paste your list").fill(NAMES.join("\n").replace("Sam Lee 2", "Sam Lee"));
      await button(teacher, "Make the class with 28 pupils").click();
      await button(teacher, "Keep my player").click();
      await button(teacher, "Make a personal link").click();
      personalLink = await teacher.getByRole("textbox", { name: "Personal link" }).inputValue();
      made = await api.call("GET classes/:id", (await api.call("GET classes")).classes[0]);
      await lesson("Start a lesson", [ANA, OMAR], HEADLESS.slice(0, -1));
    });

    await test.step("Ana's tab closes in the middle of her homework, and she finishes it two days later", async () => {
      const code = await setHomework("First");
      goToDay(0, 1);
      const others = othersDo(code, 0);
      const first = await comeIn(ANA);
      await link(first, "Start: First").click();
      await doBoard(first, ANA, code, 1, {});
      await doBoard(first, ANA, code, 2, { isConfused: true, pairs: 4 });
      await others;
      await first.context().close();
      await until(
        async () => (school.clock.advance(5000), (await api.call("GET tournaments/:code", { code })).heats === 0),
      );
      await expectMarks(code);
      await button(teacher, `Options for ${NAMES[ANA]}`).click();
      await expect(teacher.getByRole("dialog")).toContainText(/cut short/i);

      goToDay(0, 3);
      const second = await comeIn(ANA);
      await link(second, "Continue: First").click();
      await doBoard(second, ANA, code, 2, {});
      await expect(second.getByText("All done!")).toBeVisible();
      await expect(second.getByText(/Pupil \d|Sam Lee/)).toHaveCount(0);
      await second.context().close();
    });

    await test.step("week 2: the server restarts with homework open, and Omar loses his card", async () => {
      goToDay(1, 1);
      const code = await setHomework("Second");
      await school.restart();
      goToDay(1, 2);
      const others = othersDo(code, 2);
      const finder = await comeIn(OMAR);
      await teacher.goto(`${site}pupil/${made.pupils[OMAR].id}`);
      await button(teacher, "Replace the card").click();
      await button(teacher.getByRole("dialog"), "Make a new card").click();
      const replacement = await teacher.getByRole("article", { name: NAMES[OMAR] }).locator("code").innerText();
      await typeCode(finder, made.pupils[OMAR].code);
      await expect(finder.getByText("No card has this code")).toBeVisible();
      await finder.context().close();
      made.pupils[OMAR].code = replacement;
      await others;
    });

    await test.step("week 3: the teacher's browser is wiped too, and she lets Omar hand in late", async () => {
      await teacher.context().close();
      goToDay(2, 2);
      teacher = await newBrowser();
      await teacher.goto(personalLink);
      await button(teacher, "Continue as Teacher").click();
      await teacher.waitForURL((url) => !url.pathname.includes("signin"));
      const code = homework[1];
      await expectMarks(code);
      await expect(heading(teacher, "Closed")).toBeVisible();
      await button(teacher, `Options for ${NAMES[OMAR]}`).click();
      await button(teacher, "Extend the deadline").click();
      await teacher.getByLabel("Deadline", { exact: true }).fill("2036-09-26T18:00");
      await button(teacher, "Set the deadline").click();

      const omar = await comeIn(OMAR);
      await link(omar, "Start: Second").click();
      for (const board of [1, 2]) await doBoard(omar, OMAR, code, board, { isConfused: board === 2 });
      await expect(omar.getByText("All done!")).toBeVisible();
      await omar.context().close();
    });

    await test.step("Ana practises, and the class races on what it needs", async () => {
      const ana = await comeIn(ANA);
      // Omar's extension is not hers.
      await expect(listed(ana, "Past homework")).toHaveCount(2);
      await link(ana, "Practise: Unit 1").click();
      await play(ana, ANA, "practice", { isConfused: true });
      await until(async () => (await api.call("GET pupils/:id", made.pupils[ANA])).weeks.at(-1).boards === 1);
      await expect(link(ana, "My class")).toBeVisible();
      await ana.context().close();

      const [{ pair }] = (await api.call("GET classes/:id/missed", made)).missed;
      expect(await lesson("Race on what we need", [OMAR], HEADLESS)).toContainEqual([pair.a.text, pair.b.text]);
    });

    await test.step("the homework, the grid, its files and the missed pairs equal the diary", async () => {
      for (const code of homework) await expectMarks(code);
      // Each homework was due a week after it was set.
      const periods = [
        ...MONDAYS.map((name, week) => ({ name, weeks: [week], due: week > 0 ? [homework[week - 1]] : [] })),
        { name: "Total", weeks: [0, 1, 2], due: homework },
      ];
      const tallies = NAMES.map((_, pupil) => periods.map(({ weeks, due }) => diary.tallyOf(pupil, weeks, due)));
      const rows = tallies.map((ofPupil, pupil) => {
        const cells = ofPupil.flatMap((tally, at) =>
          Object.entries(tally).map(([title, value]) => [`${periods[at].name} ${title}`, String(value)]),
        );
        return { Name: NAMES[pupil], ...Object.fromEntries(cells) };
      });

      await teacher.goto(`${site}class/${made.id}`);
      async function download(format) {
        const [file] = await Promise.all([
          teacher.waitForEvent("download"),
          button(teacher, `Download ${format}`).click(),
        ]);
        return readFileSync(await file.path());
      }
      expect(rowsInCsv(await download("CSV"))).toEqual(rows);
      const asText = (row) => Object.fromEntries(Object.entries(row).map(([title, value]) => [title, String(value)]));
      expect((await rowsInXlsx(await download("XLSX"))).map(asText)).toEqual(rows);

      const grid = teacher.getByRole("table", { name: "Pupils by week" });
      await expect(grid.getByRole("rowheader")).toHaveText(NAMES);
      const figuresOf = (tally) => [
        ...(tally.boards > 0 ? [tally["accuracy %"], tally.boards] : []),
        ...(tally["homework set"] > 0 ? [tally["homework done"], tally["homework set"]] : []),
      ];
      const cells = await grid.getByRole("cell").allInnerTexts();
      expect(cells.map((text) => text.match(/\d+/g)?.map(Number) ?? [])).toEqual(tallies.flat().map(figuresOf));

      const confusions = Map.groupBy(
        diary.boards.filter((board) => board.confusion),
        ({ confusion }) => confusion[0][0],
      );
      const { missed } = await api.call("GET classes/:id/missed", made);
      expect(missed).toHaveLength(confusions.size);
      for (const { pair, mistakes, pupils, mixUps } of missed) {
        const boards = confusions.get(pair.a.text);
        expect([mistakes, pupils]).toEqual([boards.length, new Set(boards.map(({ pupil }) => pupil)).size]);
        const mixedUp = mixUps.flatMap((mixUp) => range(mixUp.count).map(() => mixUp.pair.a.text));
        expect(mixedUp.toSorted()).toEqual(boards.map(({ confusion }) => confusion[1][0]).toSorted());
      }
      await expect(listed(teacher, "What the class keeps missing").first()).toContainText(missed[0].pair.a.text);
      expect(school.errors).toEqual([]);
    });
  } finally {
    await school.stop();
  }
});
