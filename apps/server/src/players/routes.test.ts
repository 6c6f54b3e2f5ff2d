import { DEVICE_CODE_LIFETIME } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { hashOf } from "../secrets.ts";
import { openDatabase } from "../database/connection.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite } from "../testing/live-site.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a device code carries a player to another browser, once, however it is typed", async () => {
    const site = await openSite({}, dialect);
    const laptop = site.guest();
    const me = await laptop.call("PUT me", { body: { name: "Ann" } });
    const retypings = [
      (code) => code,
      (code) => ` ${code.toLowerCase().replace("-", " ")}\n`,
      (code) => `“${code.replace("-", "–")}”`,
      (code) => `${site.site}device/${code}?from=chat`,
    ];
    for (const retype of retypings) {
      const [phone, code] = [site.guest(), (await laptop.call("POST me/device-code")).pass];
      expect([
        await phone.call("POST me/link", { body: { pass: retype(code) } }),
        await phone.call("GET me"),
        await laptop.call("GET me"),
      ]).toEqual([me, me, me]);
      await expect(site.guest().call("POST me/link", { body: { pass: code } })).rejects.toMatchObject({
        reason: "bad-device-code",
      });
    }

    const { pass: stale } = await laptop.call("POST me/device-code");
    site.date.now += DEVICE_CODE_LIFETIME;
    await expect(site.guest().call("POST me/link", { body: { pass: stale } })).rejects.toMatchObject({
      reason: "bad-device-code",
    });
  });

  test("a recovery key lasts until there is a new one, and no secret is stored", async () => {
    const site = await openSite({}, dialect);
    const token = "a-token-that-is-long-enough";
    const ann = site.guest(token);
    const [old, key] = [(await ann.call("POST me/recovery-key")).pass, (await ann.call("POST me/recovery-key")).pass];
    site.date.now += 1000 * DEVICE_CODE_LIFETIME;
    const me = await ann.call("GET me");
    for (const _ of [1, 2])
      expect(await site.guest().call("POST me/recover", { body: { pass: key } })).toEqual({
        ...me,
        hasRecoveryKey: true,
        isKept: true,
      });
    await expect(site.guest().call("POST me/recover", { body: { pass: old } })).rejects.toMatchObject({
      reason: "bad-recovery-key",
    });

    const db = await openDatabase(site.place.settings);
    const stored = JSON.stringify(await db.selectFrom("credentials").selectAll().execute());
    await db.destroy();
    expect(stored).toContain(hashOf(token));
    expect(stored).not.toMatch(new RegExp(`${token}|${key.replaceAll("-", "-?")}`));
    expect(hashOf(token).toLowerCase()).not.toContain(me.id);
  });

  test("the Journey keeps the best stars of every device, is exported, and goes with its player", async () => {
    const site = await openSite({}, dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    await phone.call("POST me/link", { body: { pass: (await laptop.call("POST me/device-code")).pass } });
    await Promise.all([
      laptop.call("PUT me/journey", { body: { stars: [3, 1] } }).then((reply) => reply.stars),
      phone.call("PUT me/journey", { body: { stars: [1, 2, 1] } }).then((reply) => reply.stars),
    ]);
    expect((await laptop.call("PUT me/journey", { body: { stars: [] } })).stars).toEqual([3, 2, 1]);
    expect((await phone.call("GET me/data")).journey).toEqual([3, 2, 1]);
    await expect(phone.call("PUT me/journey", { body: { stars: [4] } })).rejects.toMatchObject({ reason: "malformed" });

    await laptop.call("DELETE me");
    await expect(phone.call("PUT me/journey", { body: { stars: [3, 2, 1] } })).rejects.toMatchObject({
      reason: "player-deleted",
    });
    expect((await laptop.call("PUT me/journey", { body: { stars: [] } })).stars).toEqual([]);
  });

  test("linking asks before it gives up a player with races, and deleting frees every device", async () => {
    const site = await openSite({}, dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    const player = await site.enter(
      phone,
      (await phone.call("POST daily/:game", { game: "link" })).code,
      "On the phone",
    );
    await site.start([player]);
    const { card } = await site.finish([player]);
    const data = await phone.call("GET me/data");
    expect(data).toMatchObject({
      profile: { name: "On the phone" },
      races: [{ id: card.id }],
      dailyAttempts: [{ game: "link" }],
    });

    const { pass: code } = await laptop.call("POST me/device-code");
    await expect(phone.call("POST me/link", { body: { pass: code } })).rejects.toMatchObject({
      reason: "would-lose-history",
    });
    expect(await phone.call("GET me/data")).toEqual(data);
    const { id } = await phone.call("POST me/link", { body: { pass: code, replace: true } });
    await expect(phone.call("GET players/:id", { id: data.profile.id })).rejects.toMatchObject({
      reason: "no-such-player",
    });

    await phone.call("DELETE me");
    await expect(phone.call("GET players/:id", { id })).rejects.toMatchObject({ reason: "no-such-player" });
    await expect(laptop.call("GET me")).rejects.toMatchObject({ reason: "player-deleted" });
    expect((await phone.call("GET me")).id).not.toBe(id);
  });
});
