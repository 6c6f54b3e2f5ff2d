import { readFileSync } from "node:fs";
import { range } from "@tilerace/engine";
import { linkPairs, ownBoard, tap, tilesOn } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { answerAll, confuse, listOf, pairsOn, WORDS } from "../driving/decks.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  becomeGuest,
  begin,
  button,
  codeIn,
  giveName,
  joinRoom,
  openRoom,
  resultRows,
  seatHeadless,
} from "../driving/rooms.ts";
import { enterAs } from "../hosting/headless-entrant.ts";
import { newGuest } from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const standings = (page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");

async function arrive(page, site, name, path) {
  await becomeGuest(page, site, name);
  await page.goto(site + path);
}

test("a lesson: a teacher on a phone, a projector, three browsers and 27 more pupils", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has a class's lesson");
  test.slow();
  const [teacher, wall] = [await visitor(PHONE), await visitor({ viewport: { width: 1280, height: 720 } })];
  const [mia, leo, late] = [await visitor(PHONE), await visitor(), await visitor()];
  const api = await becomeGuest(teacher, site, "Teacher");
  const deck = await api.call("POST decks", { name: "Week 3", body: new Blob([listOf(WORDS)]) });
  await teacher.goto(`${site}deck/${deck.id}`);
  await teacher.getByRole("link", { name: "Tournament or homework" }).tap();
  await teacher.getByLabel("Title").fill("七年级");
  await teacher.getByLabel("Number of rounds").selectOption("2");
  await button(teacher, "Open the tournament").tap();
  await teacher.waitForURL(/\/t\/\w{6}$/);
  const code = codeIn(teacher.url());

  // One comes by the link, and one types the code on the home page.
  await wall.goto(`${site}t/${code}/projector`);
  await expect(wall.getByText(code)).toBeInViewport();
  await mia.goto(`${site}t/${code}`);
  await expect(mia.getByLabel("Your name")).toHaveValue("");
  expect((await api.call("GET tournaments/:code", { code })).entrants).toBe(0);
  await giveName(mia, "Mia");
  await arrive(leo, site, "Smelly Leo", "");
  await leo.getByLabel("Room code").fill(code.toLowerCase());
  await button(leo, "Join").click();
  await expect(leo.getByLabel("Your name")).toHaveValue("Smelly Leo");
  await button(leo, "Join").click();
  let movesAllowed = 3;
  const pace = ({ player: { race } }) => (race.race.racers[race.seat].steps < movesAllowed ? 150 : Infinity);
  const names = ["=SUM(A1)", "小明", "Shithead", ...range(24).map((pupil) => `Pupil ${pupil}`)];
  const pupils = await Promise.all(names.map((name) => enterAs(direct(site), code, name, { pace, every: 1000 })));

  try {
    await expect(wall.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(29);
    await expect(wall.getByText("Shithead")).toHaveCount(0);
    await button(teacher, "Start round 1").tap();
    const [one, other] = await pairsOn(mia, WORDS);
    await confuse(mia, one, other, tap);
    await expect(standings(wall)).toHaveCount(29);
    for (const row of [0, 28]) await expect(standings(wall).nth(row)).toBeInViewport({ ratio: 0.9 });
    await expect(wall.getByRole("grid")).toHaveCount(2);

    await button(teacher, "Options for Smelly Leo").tap();
    await teacher.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Leo");
    await teacher.keyboard.press("Enter");
    // This line moves the dialog's Close button as it comes.
    await expect(teacher.getByRole("dialog").getByText("typed: Smelly Leo")).toBeVisible();
    await button(teacher, "Close").tap();
    for (const page of [wall, leo]) await expect(standings(page).getByText("Leo", { exact: true })).toBeVisible();

    await button(teacher, "Pause").tap();
    for (const page of [wall, mia, leo]) await expect(heading(page, "Paused")).toBeVisible();
    await expect(ownBoard(mia)).toHaveCount(0);
    await late.goto(`${site}t/${code}`);
    await giveName(late, "Zoë");
    await leo.reload();
    await expect(heading(leo, "Paused")).toBeVisible();
    await button(teacher, "Resume").tap();
    await expect(late.getByText("A round is on. You race in the next one.")).toBeVisible();

    // The pupils who are slow are waited for.
    await answerAll(leo, WORDS);
    await answerAll(mia, WORDS, tap);
    await expect(teacher.getByText("2 of 29 are done")).toBeVisible();
    movesAllowed = Infinity;
    await expect(heading(wall, "After round 1 of 2")).toBeVisible();
    await expect(standings(wall).first()).toHaveText("1Leo29 pts");
    await expect(mia.getByText("You: place 2 of 30")).toBeVisible();
    await expect(mia.getByRole("region", { name: "What you missed" })).toContainText(one.join("="));

    movesAllowed = 0;
    await button(teacher, "Start round 2").tap();
    for (const page of [leo, late]) await answerAll(page, WORDS);
    await answerAll(mia, WORDS, tap);
    await expect(teacher.getByText("3 of 30 are done")).toBeVisible();
    movesAllowed = Infinity;
    await expect(wall.getByText("Leo wins!")).toBeInViewport();
    await expect(leo.getByText("You: place 1 of 30")).toBeVisible();

    // The projector still follows the list, and the teacher can see and allow what was typed.
    await expect(standings(teacher).filter({ hasText: "typed: Shithead" })).toHaveCount(1);
    await button(teacher, "Options for Leo").tap();
    await button(teacher, "Use this name").tap();
    await expect(wall.getByText("Smelly Leo wins!")).toBeVisible();
    await teacher.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Leo");
    await teacher.keyboard.press("Enter");
    await expect(wall.getByText("Leo wins!", { exact: true })).toBeVisible();

    // The teacher raced in nothing, and finds it all on their own page.
    await teacher.goto(`${site}me`);
    await teacher.getByRole("link", { name: /七年级/ }).tap();
    await expect(teacher.getByRole("region", { name: "Pairs that were missed" })).toContainText(
      new RegExp(`${one.join("=")}confused with.+×1Mia`),
    );
    const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Download CSV").tap()]);
    const [header, ...rows] = readFileSync(await download.path(), "utf8")
      .trimEnd()
      .split("\r\n");
    expect(header).toMatch(
      /^\uFEFF"Place","Name","Points","Round 1 place".*"Round 2 note","Missed pairs","Name typed"$/,
    );
    expect(rows).toHaveLength(30);
    expect(rows[0]).toMatch(/^1,"Leo",59,1,29,[\d.]+,,1,30,[\d.]+,,,"Smelly Leo"$/);
    expect(rows[1]).toMatch(new RegExp(`^2,"Mia",56,.*,"${one.join(" = ")} \\(confused with .+\\)",$`));
    expect(rows.find((row) => row.includes("Zoë"))).toMatch(/,29,,,,,2,29,/);
    expect(rows.join()).toMatch(/"'=SUM\(A1\)"/);
    expect(rows.join()).toMatch(/"小明"/);
  } finally {
    await Promise.all(pupils.map((pupil) => pupil.stop()));
  }
});

test("a class's lesson shows who is here, and takes a pupil in with no form", async ({ site, visitor }) => {
  const [teacher, zoe] = [await visitor(), await visitor(PHONE)];
  const api = await becomeGuest(teacher, site, "Teacher");
  await api.call("POST decks", { name: "Week 3", body: new Blob([listOf(WORDS)]) });
  const pupils = ["Zoë Alexandra Fitzgerald-Montgomery", "小明", "Amir"];
  const made = await api.call("POST classes", { body: { name: "7B", pupils } });
  await api.call("POST tournaments", { body: { format: "rounds", class: made.id, title: "Yesterday" } });
  // With no deck in the address, the form takes her latest.
  await teacher.goto(`${site}t?class=${made.id}&format=rounds&need`);
  await expect(teacher.getByText(/still open.*Yesterday/)).toBeVisible();
  await button(teacher, "End the lesson").click();
  await button(teacher, "Yes, end the lesson").click();
  await expect(teacher.getByText("Yesterday")).toBeHidden();
  await expect(teacher.getByLabel("Race on what we need")).toBeChecked();
  await teacher.getByLabel("Number of rounds").selectOption("1");
  await button(teacher, "Open the lesson").click();
  const names = (page, list) => page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
  await expect(names(teacher, "Not here yet")).toHaveCount(3);
  await expect(teacher.getByText("On what the class needs")).toBeVisible();
  const wall = await teacher.context().newPage();
  await wall.goto(`${teacher.url()}/projector`);

  await zoe.goto(teacher.url());
  await zoe.getByRole("link", { name: "Sign in with your card" }).tap();
  await zoe.getByRole("textbox").fill(made.pupils[0].code);
  await zoe.keyboard.press("Enter");
  await expect(zoe.getByText("You are in!")).toBeVisible();
  await zoe.getByRole("link", { name: "Back to my class" }).tap();
  await zoe.locator(`a[href="t/${codeIn(teacher.url())}"]`).tap();
  await expect(zoe.getByText("You are in!")).toBeVisible();
  for (const page of [teacher, wall]) await expect(names(page, "Here")).toHaveText([pupils[0]]);
  await expect(names(wall, "Not here yet")).toHaveText(["Amir", "小明"]);

  await button(teacher, "Start round 1").click();
  await answerAll(zoe, WORDS, tap);
  await expect(wall.getByText(`${pupils[0]} wins!`)).toBeVisible();
  await expect(standings(teacher).filter({ hasText: /^–.*absent$/ })).toHaveCount(2);
  await expect(button(zoe, "Standings")).toBeVisible();
  expect(await zoe.locator("body").innerText()).not.toMatch(/Tournament|heat|Share/);
  await button(zoe, "Standings").tap();
  await expect(zoe.getByRole("link", { name: "Back to my class" })).toHaveAttribute("href", "my-class");
});

test("a knockout takes a phone to its match and then to the bracket, and a co-host's link starts it", async ({
  site,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has a lesson");
  const [phone, coHost] = [await visitor(PHONE), await visitor(PHONE)];
  const owner = newGuest(direct(site));
  const { code } = await owner.call("POST tournaments", {
    body: { format: "knockout", settings: { board: { width: 4, height: 4 } } },
  });
  let isHeld = true;
  const rivals = [];
  for (const name of ["Ann", "Bo"])
    rivals.push(await enterAs(direct(site), code, name, { pace: () => (isHeld ? Infinity : 50) }));
  try {
    await arrive(phone, site, "Cy", `t/${code}`);
    await coHost.goto(`${site}t/${code}?key=${(await owner.call("GET tournaments/:code", { code })).coHostKey}`);
    await expect(heading(coHost, "3 racers")).toBeVisible();
    await button(coHost, "Start").tap();

    // Back leaves the race, and Forward finds it again.
    await linkPairs(phone, { pairs: 1, press: tap });
    await phone.goBack();
    await phone.goForward();
    await expect.poll(() => tilesOn(ownBoard(phone))).toBe(14);
    await button(phone, "Give up").tap();
    await button(phone, "Yes, give up").tap();
    await button(coHost, "End now").tap();
    await button(coHost, "Yes, end it").tap();

    await expect(phone.getByText("You are out. Stay and watch!")).toBeVisible();
    await expect(phone.getByRole("grid", { name: "Ann's board" })).toBeVisible();
    await expect(phone.getByRole("group", { name: "Bracket" })).toContainText("FinalAnnBo");
    isHeld = false;
    await expect(phone.getByText("You: place 3 of 3")).toBeVisible();
    await expect(heading(phone, "Final standings")).toBeVisible();
  } finally {
    await Promise.all(rivals.map((rival) => rival.stop()));
  }
});

test("a change that would end a Party is made only after a question", async ({ site, visitor }) => {
  const ann = await visitor(PHONE);
  const bo = await seatHeadless(await openRoom(ann, site, "Ann", { party: true, start: "host" }), "Bo");
  bo.send({ type: "ready", ready: true });
  await expect(ann.getByRole("img", { name: "is ready" })).toBeVisible();
  await button(ann, "Start").tap();
  await expect(ownBoard(ann)).toBeVisible();
  await button(ann, "Host’s controls").tap();
  await button(ann, "+1 minute").tap();
  await expect(ann.getByText("A minute is added.")).toBeAttached();
  await button(ann, "End now").tap();
  await button(ann, "Yes, end it").tap();

  await button(ann, "Change the game").tap();
  await button(ann, "Slide").tap();
  await button(ann.getByRole("dialog", { name: "End the Party?" }), "Cancel").tap();
  await expect(button(ann, "Party")).toHaveAttribute("aria-pressed", "true");
  expect(bo.room.party.played).toBe(1);
  await button(ann, "Slide").tap();
  await button(ann, "Yes, change it").tap();
  await expect.poll(() => [bo.room.settings.game, bo.room.settings.party]).toEqual(["slide", undefined]);
  bo.leave();
});

test("the host of a room pauses, renames and stops a race from their phone", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(PHONE), await visitor()];
  await joinRoom(bo, await openRoom(ann, site, "Ann", { board: { width: 4, height: 4 } }), "Rude");
  await begin([ann, bo]);
  await expect(button(bo, "Host’s controls")).toHaveCount(0);
  await linkPairs(bo, { pairs: 2 });

  await button(ann, "Host’s controls").tap();
  await button(ann, "Pause").tap();
  await expect(heading(bo, "Paused")).toBeVisible();
  await button(ann, "Host’s controls").tap();
  await ann.getByLabel("Allow emotes").uncheck();
  await button(ann, "Options for Rude").tap();
  await ann.getByLabel("Name", { exact: true }).fill("Bo");
  await ann.keyboard.press("Enter");
  await button(ann.getByRole("dialog", { name: "Bo", exact: true }), "Close").tap();
  await button(ann.getByRole("dialog"), "Resume").tap();
  await expect.poll(() => tilesOn(ownBoard(bo))).toBe(12);
  await expect(button(bo, "Emotes")).toHaveCount(0);

  await button(ann, "Host’s controls").tap();
  await button(ann, "End now").tap();
  await button(ann, "Yes, end it").tap();
  expect((await resultRows(bo)).map((row) => row[1])).toEqual(["Bo", "Ann"]);

  await begin([ann, bo], "Rematch");
  await button(ann, "Host’s controls").tap();
  await button(ann, "Stop").tap();
  await button(ann, "Yes, stop it").tap();
  await expect(button(bo, "Ready")).toBeVisible();
  // The name was the room's, and not theirs.
  await bo.goto(`${site}me`);
  await expect(bo.getByLabel("Your name")).toHaveValue("Rude");
});
