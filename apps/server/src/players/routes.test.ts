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
    const me = await laptop.rename("Ann");
    const retypings = [
      (code) => code,
      (code) => ` ${code.toLowerCase().replace("-", " ")}\n`,
      (code) => `“${code.replace("-", "–")}”`,
      (code) => `${site.site}device/${code}?from=chat`,
    ];
    for (const retype of retypings) {
      const [phone, code] = [site.guest(), await laptop.newDeviceCode()];
      expect([await phone.linkDevice(retype(code)), await phone.me(), await laptop.me()]).toEqual([me, me, me]);
      await expect(site.guest().linkDevice(code)).rejects.toMatchObject({ reason: "bad-device-code" });
    }

    const stale = await laptop.newDeviceCode();
    site.date.now += DEVICE_CODE_LIFETIME;
    await expect(site.guest().linkDevice(stale)).rejects.toMatchObject({ reason: "bad-device-code" });
  });

  test("a recovery key lasts until there is a new one, and no secret is stored", async () => {
    const site = await openSite({}, dialect);
    const token = "a-token-that-is-long-enough";
    const ann = site.guest(token);
    const [old, key] = [await ann.newRecoveryKey(), await ann.newRecoveryKey()];
    site.date.now += 1000 * DEVICE_CODE_LIFETIME;
    const me = await ann.me();
    for (const _ of [1, 2]) expect(await site.guest().recover(key)).toEqual({ ...me, hasRecoveryKey: true });
    await expect(site.guest().recover(old)).rejects.toMatchObject({ reason: "bad-recovery-key" });

    const db = await openDatabase(site.place.settings);
    const stored = JSON.stringify(
      await db.selectFrom(["keys", "passes", "players"]).selectAll("keys").select("passes.hash as pass").execute(),
    );
    await db.destroy();
    expect(stored).toContain(hashOf(token));
    expect(stored).not.toMatch(new RegExp(`${token}|${key.replaceAll("-", "-?")}`));
    expect(hashOf(token).toLowerCase()).not.toContain(me.id);
  });

  test("the Journey keeps the best stars of every device, is exported, and goes with its player", async () => {
    const site = await openSite({}, dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    await phone.linkDevice(await laptop.newDeviceCode());
    await Promise.all([laptop.mergeJourney([3, 1]), phone.mergeJourney([1, 2, 1])]);
    expect(await laptop.mergeJourney([])).toEqual([3, 2, 1]);
    expect((await phone.myData()).journey).toEqual([3, 2, 1]);
    await expect(phone.mergeJourney([4])).rejects.toMatchObject({ reason: "malformed" });

    await laptop.deleteMe();
    await expect(phone.mergeJourney([3, 2, 1])).rejects.toMatchObject({ reason: "player-deleted" });
    expect(await laptop.mergeJourney([])).toEqual([]);
  });

  test("linking asks before it gives up a player with races, and deleting frees every device", async () => {
    const site = await openSite({}, dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    const player = await site.enter(phone, await phone.openDaily("link"), "On the phone");
    await site.start([player]);
    const { card } = await site.finish([player]);
    const data = await phone.myData();
    expect(data).toMatchObject({
      profile: { name: "On the phone" },
      races: [{ id: card.id }],
      dailyAttempts: [{ game: "link" }],
    });

    const code = await laptop.newDeviceCode();
    await expect(phone.linkDevice(code)).rejects.toMatchObject({ reason: "would-lose-history" });
    expect(await phone.myData()).toEqual(data);
    const { id } = await phone.linkDevice(code, true);
    await expect(phone.profile(data.profile.id)).rejects.toMatchObject({ reason: "no-such-player" });

    await phone.deleteMe();
    await expect(phone.profile(id)).rejects.toMatchObject({ reason: "no-such-player" });
    await expect(laptop.me()).rejects.toMatchObject({ reason: "player-deleted" });
    expect((await phone.me()).id).not.toBe(id);
  });
});
