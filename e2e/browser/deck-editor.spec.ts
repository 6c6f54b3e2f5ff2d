import sharp from "sharp";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const field = (page, row, side) => page.getByRole("textbox", { name: `Row ${row}, ${side} side` });
const pairsListed = (page) => page.getByRole("list", { name: "Pairs" }).getByRole("listitem");
const pairOf = (a, b) => ({ a: { text: a }, b: { text: b } });
const PETS = { name: "Pets", pairs: [pairOf("cat", "gato")] };

/** Holds back the requests that match, until the function that it gives is called. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.fallback()));
  return resolve;
}

test("no save overwrites newer work unasked, and a draft outlives its tab, its deck and a release", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  const { id } = await api.call("POST decks/pairs", { body: PETS });
  const second = await page.context().newPage();
  for (const tab of [page, second]) await tab.goto(`${site}deck/${id}/edit`);
  await field(second, 1, "Dark").fill("chat");
  await field(page, 1, "Dark").fill("Katze");
  await second.close();
  await button(page, "Save 1 pair").click();

  await link(page, "Edit").click();
  await expect(field(page, 1, "Dark")).toHaveValue("Katze");
  await button(page, "Continue").click();
  await expect(field(page, 1, "Dark")).toHaveValue("chat");
  await button(page, "Save 1 pair").click();
  await button(page, "Keep both: save mine as a copy").click();
  await expect(page.getByRole("heading", { name: "Pets (copy)" })).toBeVisible();
  await expect(pairsListed(page)).toHaveText(["cat=chat"]);
  expect((await api.call("GET decks/:id", { id })).pairs).toEqual([pairOf("cat", "Katze")]);

  // As the release before revisions stored it.
  const earlier = `{"place":"/deck/${id}/edit","way":"table","pasted":"","name":"Pets","pairs":[{"a":{"text":"cat"},"b":{"text":"gatto"}}],"languages":{"a":"en"}}`;
  await page.evaluate((draft) => sessionStorage.setItem("tilerace.deck.draft", draft), earlier);
  await page.goto(`${site}deck/${id}/edit`);
  await button(page, "Save 1 pair").click();
  await button(page, "Replace it with mine").click();
  await expect(pairsListed(page)).toHaveText(["cat=gatto"]);
  expect((await api.call("GET decks/:id", { id })).languages).toEqual({ a: "en" });

  const stranger = await visitor();
  await stranger.goto(`${site}deck/${id}/edit`);
  await expect(stranger.getByRole("heading", { name: "This deck is not yours" })).toBeVisible();
  await expect(link(stranger, "Make a copy")).toBeVisible();

  await link(page, "Edit").click();
  await field(page, 1, "Dark").fill("kot");
  await api.call("DELETE decks/:id", { id });
  await page.reload();
  await button(page, "Save 1 pair").click();
  await button(page, "Save as a new deck").click();
  await expect(pairsListed(page)).toHaveText(["cat=kot"]);
  await link(page, "All decks").click();
  await expect(page.getByRole("heading", { name: "Your decks" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Unsaved drafts" })).toBeHidden();
});

test("a list, a row and a picture are kept, whatever is pressed meanwhile", async ({ site, visitor }) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  const { id } = await api.call("POST decks/pairs", { body: PETS });
  const loadEditor = await hold(page, "**/editor-screen-*.js");
  await page.goto(`${site}decks`);
  await link(page, "New deck").click();
  await expect(page.getByRole("main")).toHaveText("Loading…");
  loadEditor();

  const list = "red\trojo\nblue\tazul\ngreen\tverde";
  await page.route("**/api/decks/preview*", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Paste your list").fill(list);
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Type in a table").click();
  await field(page, 1, "Light").fill("red");
  await field(page, 1, "Dark").fill("rojo");
  await button(page, "Save 1 pair").click();
  await button(page.getByRole("dialog", { name: "Save without the list?" }), "Cancel").click();
  await button(page, "Paste or drop a list").click();
  await expect(page.getByLabel("Paste your list")).toHaveValue(list);

  await page.goto(`${site}deck/${id}/edit`);
  await page.evaluate(() => {
    // Fills the browser's storage.
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await field(page, 1, "Light").fill("kitten");
  await expect(page.getByText("This browser cannot keep the draft")).toBeVisible();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await button(page, "Cancel").click();
  await button(page, "Yes, discard it").click();

  const read = await hold(page, "**/api/decks/preview*");
  await page.goto(`${site}decks/new`);
  await button(page, "Type in a table").click();
  await expect(page.getByText("Your list is being read.")).toBeVisible();
  read();
  await expect(field(page, 4, "Dark")).toHaveValue("verde");
  await expect(page.getByLabel("What you pasted")).toHaveValue(list);
  await button(page, "Delete row 3").click();
  await button(page, "Undo").click();

  const upload = await hold(page, "**/api/decks/picture");
  const buffer = await sharp({ create: { width: 90, height: 90, channels: 3, background: "#00f" } })
    .png()
    .toBuffer();
  await page
    .getByLabel("Add a picture: Row 3, Light side")
    .setInputFiles({ name: "blue.png", mimeType: "image/png", buffer });
  await button(page, "Paste or drop a list").click();
  await expect(page.getByText("1 row repeats another")).toBeVisible();
  await expect(button(page, "Save 3 pairs")).toBeDisabled();
  upload();
  await button(page, "Save 3 pairs").click();
  await expect(pairsListed(page)).toHaveText(["red=rojo", "blue=azul", "green=verde"]);
  await expect(pairsListed(page).nth(1).getByRole("img", { name: "picture" })).toBeVisible();
});
