import { direct } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { slowLink } from "../driving/slow-link.ts";
import { joinAs, newGuest, until } from "../hosting/headless-race.ts";

test("a latecomer goes in once a room is unlocked, and is told what did not work there", async ({ site, visitor }) => {
  const [page, api, line] = [await visitor(), newGuest(direct(site)), await slowLink(site)];
  const deck = await api.call("POST decks/pairs", {
    body: { name: "Pets", pairs: [{ a: { text: "cat" }, b: { text: "gato" } }] },
  });
  const code = await api.openRoom({ settings: { locked: true, board: { deck: deck.id } } });
  const host = joinAs(api, code, "Ann");
  await until(() => host.me);
  await page.goto(`${line.site}r/${code}`);
  await expect(page.getByText("The host has locked this room")).toBeVisible();
  host.send({ type: "configure", settings: { locked: false } });
  await expect(button(page, "Ready")).toBeVisible();
  await expect(page.getByText("The host has locked this room")).toBeHidden();

  await api.call("DELETE decks/:id", { id: deck.id });
  await expect(page.getByRole("alert")).toContainText("This deck has been deleted");

  await page.evaluate(() => void (document.execCommand = () => false));
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(new RegExp(`/r/${code}$`));
  await button(page, "Close").click();

  await page.getByLabel("Message").fill("hello");
  line.cut();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Message")).toHaveValue("");
  await expect(page.getByLabel("Message")).toHaveValue("hello", { timeout: 15_000 });
  host.leave();
  line.close();
});

test("a latecomer is entered once a tournament is unlocked, and is asked before leaving it", async ({
  site,
  visitor,
}) => {
  const [page, api] = [await visitor(), newGuest(direct(site))];
  const { code } = await api.call("POST tournaments", { body: { format: "rounds", settings: { locked: true } } });
  await page.goto(`${site}t/${code}`);
  await expect(page.getByText("The host has locked this room")).toBeVisible();
  await api.call("POST tournaments/:code/control", { code, body: { type: "configure", settings: { locked: false } } });
  await expect(button(page, "Leave the tournament")).toBeVisible();
  await expect(page.getByText("The host has locked this room")).toBeHidden();

  await api.request("POST", `tournaments/${code}/start`, {});
  await api.request("POST", `tournaments/${code}/control`, { type: "stop" });
  await expect(page.getByText("The host starts the next round.")).toBeVisible();
  await button(page, "Leave the tournament").click();
  await button(page, "Yes, leave").click();
  await expect(button(page, "Join")).toBeVisible();
});
