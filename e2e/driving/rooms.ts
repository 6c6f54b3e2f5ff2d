import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { Api } from "@tilerace/client";
import { joinAs, newGuest, until } from "../hosting/headless-race.ts";
import { ownBoard } from "./boards.ts";
import { direct } from "./chromium.ts";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const results = (page) => page.getByRole("heading", { name: "Results" });

/** A duel's results have a second table, of its quarters. */
export const resultsTable = (page) => page.locator("[data-part=results] table").first();

/** An erased page loads again, and this notice comes only after that. */
export const untilErased = (page) => expect(page.getByText("Your data has been deleted")).toBeVisible();

export async function rename(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your name").press("Enter");
  await expect(page.getByRole("listitem").filter({ hasText: name }).first()).toBeVisible();
}

/** Answers the form of a lesson or homework with no class. */
export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

/** Opens a room from the home page, and gives its link. */
export async function hostRoom(page, site, name) {
  await page.goto(site);
  await button(page, "Race a friend").click();
  await rename(page, name);
  return page.url();
}

/** Makes a browser that has not been to the site yet a guest of this name. Gives the API as that guest. */
export async function becomeGuest(page, site, name, token = randomUUID()) {
  await page.context().addInitScript((guest) => {
    if (location.host) localStorage["tilerace.guest"] ??= guest;
  }, JSON.stringify({ token, name }));
  return new Api(direct(site), token);
}

/** Opens a room with these settings through the API, seats a new browser as its host, and gives its link. */
export async function openRoom(page, site, name, settings = {}) {
  const api = await becomeGuest(page, site, name);
  const invitation = `${site}r/${await api.openRoom({ settings })}`;
  await page.goto(invitation);
  await expect(page.getByLabel("Your name")).toHaveValue(name);
  return invitation;
}

export const codeIn = (invitation) => invitation.split("/").at(-1);

const siteOf = (invitation) => new URL("..", invitation).href;

/** Seats a new browser under this name. */
export async function joinRoom(page, invitation, name) {
  await becomeGuest(page, siteOf(invitation), name);
  await page.goto(invitation);
  await expect(page.getByLabel("Your name")).toHaveValue(name);
}

/** Seats a player with no browser, which costs far less. */
export async function seatHeadless(invitation, name) {
  const player = joinAs(newGuest(direct(siteOf(invitation))), codeIn(invitation), name);
  await until(() => player.me);
  return player;
}

export async function unfold(page, section) {
  const summary = page.locator("summary").getByText(section, { exact: true });
  if (!(await summary.evaluate((element) => element.closest("details").open))) await summary.click();
}

export async function chooseSize(page, width, height) {
  await unfold(page, "Board");
  await page.getByLabel("Width").selectOption(String(width));
  await page.getByLabel("Height").selectOption(String(height));
}

/** A change of settings unreadies everyone, so a guest waits to see it first. */
export async function expectSettings(page, text) {
  await expect(page.getByText(text).first()).toBeVisible();
}

export async function begin(pages, label = "Ready") {
  for (const page of pages) await button(page, label).click();
  for (const page of pages) await ownBoard(page).waitFor();
}

/** Reads a time such as 1:05.20. */
export async function secondsIn(clock) {
  const [minutes, seconds] = (await clock.textContent())
    .match(/\d+:[\d.]+/)[0]
    .split(":")
    .map(Number);
  return minutes * 60 + seconds;
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

/** The results' rows, each as the text of its cells. */
export async function resultRows(page) {
  await expect(results(page)).toBeVisible();
  return page
    .locator("[data-part=results] table:not([data-part=quarters]) tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map(
          (cell) => cell.querySelector("bdi")?.textContent ?? (cell.textContent || cell.querySelector("img").alt),
        ),
      ),
    );
}
