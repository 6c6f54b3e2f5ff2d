import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { labelsOn, ownBoard, paintAt, readBoard, tap, tilesOn } from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { answerAll, confuse, listOf, pairsOn, pressTexts, WORDS } from "../driving/decks.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, begin, button, giveName, hostRoom, joinRoom } from "../driving/rooms.ts";
import { ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const rowsIn = (region) => region.locator("[data-part=confusions] > li");
const pairsListed = (page) => page.getByRole("list", { name: "Pairs" }).getByRole("listitem");

test("a teacher pastes 20 pairs and hosts two phones, and the report names who confused what", async ({
  site,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has lessons in term.spec.ts");
  const [teacher, ann, bo] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  await teacher.goto(site);
  await teacher.getByRole("link", { name: "Your own words" }).click();
  await link(teacher, "New deck").click();
  await teacher.getByLabel("Deck name").fill("Week 3");
  await teacher.getByLabel("Paste your list").fill(listOf(WORDS));
  await expect(pairsListed(teacher)).toHaveText(WORDS.map((pair) => pair.join("=")));
  await button(teacher, "Save 20 pairs").click();
  await button(teacher, "Host a class").click();
  await expect(teacher).toHaveURL(/\/r\/\w+$/);

  // Ann's browser is new, and Bo's has his name. Neither is seated before saying so.
  await ann.goto(teacher.url());
  await expect(ann.getByLabel("Your name")).toHaveValue("");
  await joinRoom(bo, teacher.url(), "Bo");
  await button(ann, "Join").tap();
  await expect(ann.getByRole("alert")).toHaveText("A name needs 1 to 24 characters.");
  await expect(teacher.getByRole("heading", { name: "0 racers" })).toBeVisible();
  await giveName(ann, "Ann");
  await button(bo, "Join").tap();
  for (const phone of [ann, bo]) {
    await expect(phone.getByText("Link · Week 3").first()).toBeVisible();
    await button(phone, "Ready").tap();
  }
  await expect(teacher.getByText("2 of 2 are ready")).toBeVisible();
  await teacher.getByRole("button", { name: /^Start/ }).click();

  const first = await pairsOn(bo, WORDS);
  expect(first).toHaveLength(12);
  expect(await labelsOn(ownBoard(ann))).toEqual(await labelsOn(ownBoard(bo)));
  await confuse(bo, first[0], first[1], tap);
  await confuse(bo, first[2], first[3], tap);
  await bo.reload();
  for (const phone of [ann, bo]) await answerAll(phone, WORDS, tap);

  const mistakes = [0, 2].map((index) => `${first[index].join("=")}confused with${first[index + 1][1]}`);
  await expect(rowsIn(teacher.getByRole("region", { name: "What the room confused" }))).toHaveText(
    mistakes.map((row) => `${row}Bo`),
  );
  await expect(rowsIn(bo.getByRole("region", { name: "What you missed" }))).toHaveText(mistakes);
  await expect(ann.getByText("No mistakes!")).toBeVisible();
  await expect(ann.getByText("What the room confused")).toBeHidden();

  await link(bo, "Practise these").tap();
  expect(await pairsOn(bo, WORDS)).toEqual(first.slice(0, 4));
  await answerAll(bo, WORDS, tap);
  await button(bo, "Play again").tap();
  await expect(bo.locator("[data-part=results]")).toBeHidden();
  expect(await pairsOn(bo, WORDS)).toEqual(first.slice(0, 4));
  await bo.goBack();
  for (const phone of [ann, bo]) await button(phone, "Rematch").tap();
  await expect(teacher.getByText("2 of 2 are ready")).toBeVisible();
  await teacher.getByRole("button", { name: /^Start/ }).click();
  expect(new Set([...first, ...(await pairsOn(ann, WORDS))]).size).toBe(20);
});

test("a file's preview asks what it cannot tell, and the deck is edited, exported, copied and deleted", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}decks/new`);
  const buffer = Buffer.from(
    "Tiere;;\r\n1;door;Tür;porte\r\n2;=sum;<b>;somme\r\n3;cat;;chat\r\n4;street;Straße;rue\r\n",
    "latin1",
  );
  await page.getByLabel("Choose a file").setInputFiles({ name: "Woche 1.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Which two columns do you want?")).toBeVisible();
  await expect(pairsListed(page)).toHaveText(["door=Tür", "=sum=<b>", "street=Straße"]);
  await expect(page.locator("[data-part=skipped] li")).toHaveText([/Line 1a title/, /Line 4one side is missing/]);

  await expect(button(page, "Save 3 pairs")).toBeDisabled();
  await page.getByRole("button", { name: "Tьr" }).first().click();
  await expect(pairsListed(page).first()).toHaveText("door=Tьr");
  await page.getByText("Read it another way").click();
  await page.getByLabel("Dark side", { exact: true }).selectOption("3");
  await button(page, "Swap sides").click();
  await expect(page.getByLabel("Deck name")).toHaveAttribute("placeholder", "Tiere");
  await page.getByLabel("Deck name").fill("Woche 1");
  await button(page, "Save 4 pairs").click();
  await expect(page.getByRole("heading", { name: "Woche 1" })).toBeVisible();
  const address = page.url();

  await link(page, "Edit").click();
  const field = (row, side) => page.getByRole("textbox", { name: `Row ${row}, ${side} side` });
  await button(page, "Delete row 4").click();
  await field(4, "Dark").fill("red");
  await page.reload();
  await button(page, "Save 4 pairs").click();
  await expect(page.getByRole("alert")).toContainText("Row 4 has only one side");
  await expect(field(4, "Light")).toBeFocused();
  const red = await sharp({ create: { width: 900, height: 900, channels: 3, background: "#f00" } })
    .png()
    .toBuffer();
  await page
    .getByLabel("Add a picture: Row 4, Light side")
    .setInputFiles({ name: "red.png", mimeType: "image/png", buffer: red });
  await expect(button(page, "Remove the picture: Row 4, Light side")).toBeVisible();
  await button(page, "Save 4 pairs").click();
  await expect(pairsListed(page)).toHaveText(["porte=door", "somme==sum", "chat=cat", "=red"]);

  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export as CSV").click()]);
  expect(download.suggestedFilename()).toBe("Woche 1.csv");
  expect(readFileSync(await download.path(), "utf8")).toContain(`"somme","'=sum"`);

  const other = await visitor(PHONE);
  await other.goto(address);
  await link(other, "Practise alone").tap();
  const { labels, centres } = await readBoard(ownBoard(other));
  await expect
    .poll(async () => (await paintAt(other, centres[labels.indexOf("picture")])).map((level) => level > 200))
    .toEqual([true, false, false, true]);
  await other.goBack();
  await link(other, "Make a copy").tap();
  await button(other, "Save 4 pairs").tap();
  await expect(link(other, "Edit")).toBeVisible();

  await button(page, "Delete").click();
  await button(page, "Yes, delete this deck").click();
  await expect(page.getByRole("heading", { name: "Starter decks" })).toBeVisible();
  await other.goto(address);
  await expect(other.getByText("There is no such deck")).toBeVisible();
  await link(other, "All decks").tap();
  await expect(other.getByRole("link", { name: "Woche 1 (copy)" })).toBeVisible();
});

test("alone, a seed names a board, tiles are spoken, and a missed pair comes back until it is known", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  const many = [...WORDS, ...Array.from({ length: 200 }, (_, row) => [`w${row}`, `字${row}`])];
  const { id } = await api.call("POST decks", {
    name: "Many",
    body: new Blob([listOf([["English", "中文"], ...many])]),
  });
  // This browser has no voices, so it is lent an English one, and a Chinese one that would be sent the words.
  await page.addInitScript(() => {
    localStorage["tilerace.muted"] = "false";
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [
      { lang: "en-GB", localService: true, default: true },
      { lang: "zh-CN", localService: false, default: false },
    ];
    speechSynthesis.speak = (utterance) => window.spoken.push(utterance.text);
  });
  const play = async (query) => {
    await page.goto(`${site}play/link?deck=${id}${query}`);
    return labelsOn(ownBoard(page));
  };
  expect(await play("&seed=a")).toEqual(await play("&seed=a"));

  await play("&size=3x2");
  const [missed, other, third] = await pairsOn(page, many);
  await pressTexts(page, [other[0], third[0], third[1]]);
  expect(await tilesOn(ownBoard(page))).toBe(4);
  expect(await page.evaluate(() => window.spoken)).toEqual([other[0], third[0]]);
  await confuse(page, missed, other);

  const hands = [];
  while (hands.length < 3) {
    await answerAll(page, many);
    await button(page, "Play again").click();
    await expect(page.locator("[data-part=results]")).toBeHidden();
    hands.push(await pairsOn(page, many));
  }
  expect(hands.map((hand) => hand.includes(missed))).toEqual([true, true, false]);
  expect(new Set(hands.flat()).size).toBe(8);
});

test("a host picks a deck in the room and races a bot in Grab, and the replay shows its words", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await hostRoom(page, site, "Ann");
  await button(page, "Decks").click();
  await page.getByRole("button", { name: "Times tables" }).click();
  await button(page, "Grab").click();
  await expect(page.getByText("Link · Times tables · 6 × 4 · Grab")).toBeVisible();
  await button(page, "Gentle").click();
  await begin([page]);

  const sums = (await labelsOn(ownBoard(page))).filter((label) => label.includes("×"));
  await answerAll(
    page,
    sums.map((sum) => [sum, String(sum.split("×").reduce((product, factor) => product * factor, 1))]),
  );
  await link(page, "Watch replay").click();
  await page.getByRole("slider").fill("0");
  expect(await labelsOn(page.getByRole("grid").first())).toEqual(expect.arrayContaining(sums));
});

test("a workbook that is dropped on the page is read", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}decks/new`);
  await expect(page.getByLabel("Paste your list")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], "sample.xlsx"));
      return dropped;
    },
    [...readFileSync(join(ROOT, "docs/teaching/sample.xlsx"))],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(pairsListed(page).nth(1)).toHaveText("a half, as a fraction=1/2");
});
