import { setTimeout as sleep } from "node:timers/promises";
import { boardOf, link } from "@tilerace/engine";
import { direct } from "../driving/chromium.ts";
import { ADMIN_SECRET, expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button, codeIn, joinRoom, openRoom, untilErased } from "../driving/rooms.ts";
import { beginRace, joinAs, newGuest, playMoves, seatRacers, until } from "../hosting/headless-race.ts";

test("a reported host is banned from /admin: within two seconds they are out, and their room is off Watch", async ({
  site,
  visitor,
}) => {
  const [troll, bo, admin] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(troll, site, "Troll", { listed: true });
  await joinRoom(bo, invitation, "Bo");
  await troll.getByLabel("Message").fill("<i>Go away</i>");
  await troll.getByLabel("Message").press("Enter");
  await button(bo, "Report this message").click();
  await button(bo, "Send the report").click();
  await expect(bo.getByText("The report has been sent.")).toBeVisible();
  const isOnWatch = async () =>
    (await newGuest(direct(site)).call("GET watch")).rooms.some(({ code }) => code === codeIn(invitation));
  expect(await isOnWatch()).toBe(true);

  await admin.goto(`${site}admin`);
  await admin.getByLabel("Secret").fill("a wrong one");
  await button(admin, "Sign in").click();
  await expect(admin.getByRole("alert")).toHaveText("That is not the operator’s secret.");
  await admin.getByLabel("Secret").fill(ADMIN_SECRET);
  await button(admin, "Sign in").click();
  await admin.getByRole("button", { name: /^Reports/ }).click();
  await expect(admin.getByText("<i>Go away</i>")).toBeVisible();
  await button(admin, "Rooms").click();
  await button(admin, `Who is in it: ${codeIn(invitation)}`).click();
  await button(admin, "Ban: Troll").click();
  await Promise.all([admin.waitForResponse("**/admin/actions"), button(admin, "Ban").click()]);

  const within = { timeout: 2000, intervals: [50] };
  await Promise.all([
    expect(troll.getByText("have banned this player")).toBeVisible(within),
    expect.poll(isOnWatch, within).toBe(false),
  ]);
  await expect(bo.getByRole("heading", { name: "1 racer" })).toBeVisible();
  await troll.reload();
  await expect(troll.getByText("have banned this player")).toBeVisible();

  await admin.reload();
  await admin.getByRole("button", { name: /^Reports/ }).click();
  await expect(admin.getByRole("listitem").filter({ hasText: "Go away" })).toContainText("Troll · banned");
  await expect(button(admin, "Unban: Troll")).toBeVisible();
  await button(admin, "Done: the report about Troll").click();
  await expect(admin.getByRole("dialog")).toContainText("the only copy of the line");
  await button(admin, "Done").click();
  await expect(admin.getByText("No report is open.")).toBeVisible();
  await button(admin, "Audit").click();
  await expect(admin.getByText('Banned "Troll".')).toBeVisible();
  await button(admin, "Sign out").click();
  await expect(admin.getByLabel("Secret")).toBeVisible();

  // The ban does not stop them from deleting their data.
  await troll.goto(`${site}me`);
  await button(troll, "Delete my data").click();
  await button(troll, "Yes, delete it all").click();
  await untilErased(troll);
});

test("a script is reported from its replay, and the operator sees the evidence and voids the race", async ({
  site,
  visitor,
}) => {
  const [reporter, admin] = [await visitor(), await visitor()];
  const settings = { board: { width: 8, height: 5 } };
  const { racers, code } = await seatRacers(direct(site), { settings, names: ["Scripty"] });
  racers.push(joinAs(await becomeGuest(reporter, site, "Victim"), code, "Victim"));
  const [script, victim] = racers;
  await until(() => victim.me);
  await beginRace(racers);
  await playMoves(victim, { moves: 3 });
  victim.race.act({ type: "give-up" });
  // A race that is too fast for a person counts for nothing anyway.
  await sleep(20 * link.minStepTime);
  await until(() => {
    const board = boardOf(script.race.race, script.race.seat);
    const [first] = link.legalMoves(board);
    if (first) script.race.act({ type: "move", tiles: link.tilesOf(board, first) });
    return script.race.saved;
  });
  const replay = `${site}replay/${script.race.card.id}`;
  for (const racer of racers) racer.leave();

  await reporter.goto(replay);
  await button(reporter, "Results & ghosts").click();
  await button(reporter, "Report cheating: Scripty").click();
  await button(reporter, "Send the report").click();
  await expect(reporter.getByText("The report has been sent.")).toBeVisible();
  await reporter.reload();

  await admin.goto(`${site}admin?tab=Reports`);
  await admin.getByLabel("Secret").fill(ADMIN_SECRET);
  await button(admin, "Sign in").click();
  await admin.getByRole("link", { name: "Evidence: Scripty" }).click();
  await expect(admin.getByRole("note")).toContainText("hints, with no measured accuracy");
  const figures = admin.getByRole("table", { name: "Figures" });
  await expect(figures.getByRole("row", { name: /^Reading order/ })).toHaveText("Reading order100%––");
  await expect(figures.getByRole("row", { name: /^Pace/ })).toHaveText(/^Pace\d\.\d\d\ss––$/);

  await admin.getByRole("slider", { name: "Move", exact: true }).press("End");
  await expect(admin.getByText(/^Move 20 of 20/)).toBeVisible();

  await admin.getByRole("link", { name: "Victim" }).click();
  await expect(figures.getByRole("row", { name: /^First move/ })).toBeVisible();
  await expect(figures.getByRole("row", { name: /^Pace/ })).toBeHidden();
  await admin.goBack();
  await admin.goBack();
  await button(admin, "Players").click();
  await admin.getByRole("link", { name: "Races: Scripty" }).click();
  await expect(figures).toContainText("Reading order100%");
  await admin.goBack();
  await expect(admin.getByRole("link", { name: "Races: Scripty" })).toBeVisible();
  await admin.getByRole("button", { name: /^Reports/ }).click();
  await admin.getByLabel("A replay's link").fill(`${replay}?t=3`);
  await button(admin, "See the evidence").click();

  await expect(button(admin, "Close the report: Scripty")).toBeVisible();
  await admin.getByRole("button", { name: /^Void this race/ }).click();
  await button(admin, "Void this race").click();
  await expect(admin.getByText("Voided the race.")).toBeVisible();
  await expect(admin.getByText("void", { exact: true })).toHaveCount(2);
  await admin.getByRole("link", { name: "All reports" }).click();
  await expect(admin.getByText("No report is open.")).toBeVisible();
  const notice = reporter.getByRole("complementary", { name: "An unfair race was voided" });
  await button(notice, "Close").click();
  await expect(notice).toBeHidden();
  await reporter.reload();
  await expect(reporter.getByRole("heading", { name: "Void: this race counts for nothing" })).toBeVisible();
});
