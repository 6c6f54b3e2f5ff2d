import { direct } from "../driving/chromium.ts";
import { ADMIN_SECRET, expect, test } from "../driving/fixtures.ts";
import { button, codeIn, joinRoom, openRoom, untilErased } from "../driving/rooms.ts";
import { newGuest } from "../hosting/headless-race.ts";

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
