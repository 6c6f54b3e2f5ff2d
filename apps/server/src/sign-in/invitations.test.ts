import { join } from "node:path";
import { INVITATION_DAYS } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";
import { openAdmin } from "../testing/operator.ts";

const accept = (api, secret) => api.call("POST invitation", { body: { secret } });
const statusFor = (api) => refusalOf(api.call("GET admin/status"));

describe.each(DIALECTS)("on %s", (dialect) => {
  test("each start has a setup link until one is used, and only one of them ever works", async () => {
    const site = await openSite({}, dialect);
    const first = site.setupSecret();
    await site.restart();
    const second = site.setupSecret();
    const guests = [site.guest(), site.guest(), site.guest()];
    expect([await statusFor(guests[0]), await refusalOf(accept(guests[0], "a".repeat(24)))]).toEqual([
      "bad-secret",
      "bad-invitation",
    ]);

    const outcomes = await Promise.all(
      [first, first, second].map((secret, index) => refusalOf(accept(guests[index], secret))),
    );
    expect(outcomes.filter((outcome) => outcome !== "bad-invitation")).toEqual(["accepted"]);
    expect(await Promise.all(guests.map(statusFor))).toEqual(
      outcomes.map((each) => each.replace("invitation", "secret")),
    );
    await site.restart();
    expect(site.setupSecret()).toBeUndefined();
  });

  test("an operator appoints and dismisses others, and the audit log names who did what", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const ids = [];
    for (const [api, name] of [
      [ann, "Ann"],
      [bo, "Bo"],
    ])
      ids.push((await api.call("PUT me", { body: { name } })).id);
    const act = (api, type, target) => api.call("POST admin/actions", { body: { type, target } });
    await accept(ann, site.setupSecret());

    await act(ann, "appoint", ids[1]);
    await bo.call("PUT admin/settings", { body: { chat: false } });
    await act(ann, "ban", ids[1]);
    expect(await statusFor(bo)).toBe("bad-secret");
    await act(ann, "unban", ids[1]);
    await act(bo, "dismiss", ids[0]);
    expect([await statusFor(ann), await statusFor(bo)]).toEqual(["bad-secret", "accepted"]);

    const log = async () =>
      (await bo.call("GET admin/audit")).map(({ type, operator }) => [type, operator?.name]).toReversed();
    expect(await log()).toEqual([
      ["appoint", undefined],
      ["appoint", "Ann"],
      ["settings", "Bo"],
      ["ban", "Ann"],
      ["unban", "Ann"],
      ["dismiss", "Bo"],
    ]);
    await ann.call("DELETE me");
    const after = await bo.call("GET admin/audit");
    expect(JSON.stringify(after)).not.toContain("Ann");
    expect(after.filter(({ operator }) => operator?.id === ids[0])).toHaveLength(3);
  });
});

test("with ADMIN_SECRET no link is printed, and the command's link cancels earlier ones and passes the access code", async () => {
  const { site, admin, tilerace } = await openAdmin("SQLite");
  site.date.now = Date.now();
  expect(site.setupSecret()).toBeUndefined();
  await admin.signIn();
  await admin.put("settings", { accessCode: "blue heron" });
  const newSecret = async () => /\/setup#(\w+)/.exec((await tilerace("setup-link")).out)[1];
  const [old, fresh] = [await newSecret(), await newSecret()];
  expect(await refusalOf(accept(site.guest(), old))).toBe("bad-invitation");

  const headers = { authorization: `Bearer ${"a".repeat(32)}`, "content-type": "application/json" };
  const accepted = await fetch(`${site.site}api/invitation`, {
    method: "POST",
    headers,
    body: JSON.stringify({ secret: fresh }),
  });
  const cookie = accepted.headers.get("set-cookie").split(";")[0];
  expect((await fetch(`${site.site}api/admin/status`, { headers: { ...headers, cookie } })).status).toBe(200);
});

test("an invitation makes one member and no operator, for seven days", async () => {
  const site = await openSite({ REQUIRE_SIGN_IN: "site" });
  const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
  await accept(ann, site.setupSecret());
  const [first, second] = [await ann.call("POST admin/invitations"), await ann.call("POST admin/invitations")];
  expect(await refusalOf(bo.openRoom())).toBe("sign-in-needed");
  expect(await accept(bo, first.secret)).toMatchObject({ isMember: true, isOperator: false });
  expect(await refusalOf(bo.openRoom())).toBe("accepted");

  expect(await refusalOf(accept(cy, first.secret))).toBe("bad-invitation");
  site.date.now += INVITATION_DAYS * 24 * 60 * 60_000;
  expect(await refusalOf(accept(cy, second.secret))).toBe("bad-invitation");
});

test("a restore does not bring back an operator who has been dismissed", async () => {
  const { site, admin, tilerace } = await openAdmin("SQLite");
  const [ann, bo] = [site.guest(), site.guest()];
  const ids = [(await ann.call("GET me")).id, (await bo.call("GET me")).id];
  for (const target of ids) await admin.act({ type: "appoint", target });
  const file = join(site.place.environment.DATA_DIR, "saved.sqlite");
  await tilerace("backup", file);
  await admin.act({ type: "dismiss", target: ids[1] });
  expect((await tilerace("restore", file, "--replace")).code).toBe(0);
  expect([await statusFor(ann), await statusFor(bo)]).toEqual(["accepted", "bad-secret"]);
});
