import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";

test("Save waits for the preview's question, whose answer outlasts an edit but not another list", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}decks/new`);
  const [list, save] = [page.getByLabel("Paste your list"), button(page, "Save 2 pairs")];
  const pairs = page.getByRole("list", { name: "Pairs" }).getByRole("listitem");
  const answer = (words) =>
    page.getByRole("group", { name: "Which two columns do you want?" }).getByRole("button", { name: words });

  await page.route("**/api/decks/preview*", (route) => route.abort(), { times: 1 });
  await list.fill("cat,gato,chat\ndog,perro,chein");
  await button(page, "Try again").click();
  await expect(save).toBeDisabled();
  await expect(page.getByText("3. chat · chein").last()).toBeVisible();
  await answer("cat = chat").click();
  await button(page, "Swap sides").click();
  await list.fill("cat,gato,chat\ndog,perro,chien");
  await expect(pairs).toHaveText(["chat=cat", "chien=dog"]);
  await expect(save).toBeEnabled();

  await list.fill("Numbers\none,uno,un\ntwo,dos,deux");
  await expect(pairs).toHaveText(["one=uno", "two=dos"]);
  await expect(save).toBeDisabled();
  await answer("one = uno").click();
  await save.click();
  await expect(page.getByRole("heading", { name: "Numbers" })).toBeVisible();
});
