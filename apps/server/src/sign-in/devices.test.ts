import { MAX_DEVICES, SHARED_TOKEN_LIFETIME } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { openAdmin } from "../testing/operator.ts";

const recover = (api, pass) => api.call("POST me/recover", { body: { pass } });
const ownId = async (api) => (await api.call("GET me/credentials")).find(({ isCurrent }) => isCurrent).id;
const signOut = async (api, device = api) => api.call("DELETE me/credentials/:id", { id: await ownId(device) });

async function annOnTwoDevices(site) {
  const [laptop, phone] = [site.guest(), site.guest()];
  const { id } = await laptop.call("PUT me", { body: { name: "Ann" } });
  const { pass } = await laptop.call("POST me/recovery-key");
  await recover(phone, `${site.site}signin#${pass}`);
  return { id, laptop, phone, pass };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a device that is signed out leaves its room, and can do nothing more", async () => {
    const site = await openSite({}, dialect);
    const { id, laptop, phone, pass } = await annOnTwoDevices(site);
    const seated = await site.enter(phone, await phone.openRoom(), "Ann");
    const { pass: code } = await phone.call("POST me/device-code");

    expect(await refusalOf(signOut(site.guest(), phone))).toBe("not-found");
    await signOut(laptop, phone);
    await until(() => seated.status === "signed-out");
    const tries = [
      phone.call("GET me"),
      phone.call("DELETE me"),
      phone.call("POST me/recovery-key"),
      recover(phone, pass),
    ];
    expect(await Promise.all(tries.map(refusalOf))).toEqual(tries.map(() => "signed-out"));
    expect(await refusalOf(site.guest().call("POST me/link", { body: { pass: code } }))).toBe("bad-device-code");
    expect((await laptop.call("GET me")).id).toBe(id);
  });

  test("a stolen device takes along every way in that its holder could have, and never the owner's last", async () => {
    const site = await openSite({}, dialect);
    const linkedBy = async (device, api = site.guest()) => {
      site.date.now++;
      await api.call("POST me/link", { body: await device.call("POST me/device-code") });
      return api;
    };
    const answers = (...apis) => Promise.all(apis.map((api) => refusalOf(api.call("GET me"))));
    const laptop = site.guest();
    const [phone, tablet] = [await linkedBy(laptop), await linkedBy(laptop)];

    // The thief covers his tracks: the device that made his link signs itself out.
    const [second, third] = [await linkedBy(phone), site.guest()];
    const { pass } = await second.call("POST me/recovery-key");
    await recover(third, pass);
    await signOut(second);
    expect(await refusalOf(recover(third, pass))).toBe("accepted");

    await signOut(laptop, phone);
    expect(await answers(laptop, tablet, phone, third)).toEqual(["accepted", "accepted", "signed-out", "signed-out"]);
    expect(await refusalOf(recover(site.guest(), pass))).toBe("bad-recovery-key");

    // At a shared computer, the owner must have a link of her own before the rest can go.
    const library = site.guest();
    await recover(library, (await laptop.call("POST me/recovery-key")).pass);
    await library.call("PUT me/device", { body: { isShared: true } });
    expect(await refusalOf(signOut(library, laptop))).toBe("only-way-in");
    const own = await library.call("POST me/recovery-key");
    await signOut(library, laptop);
    expect(await answers(library, laptop, tablet)).toEqual(["accepted", "signed-out", "signed-out"]);
    expect(await refusalOf(recover(site.guest(), own.pass))).toBe("accepted");
  });

  test("the link in a lost device's history goes with it, unless it is signed out alone", async () => {
    const site = await openSite({}, dialect);
    for (const alone of [true, false]) {
      const { laptop, phone, pass } = await annOnTwoDevices(site);
      await laptop.call("DELETE me/credentials/:id", { id: await ownId(phone), alone });
      expect(await refusalOf(recover(site.guest(), pass))).toBe(alone ? "accepted" : "bad-recovery-key");
    }
  });

  test("the last lasting way in cannot be removed, and a shared computer's token is none", async () => {
    const site = await openSite({}, dialect);
    const { laptop, phone: library } = await annOnTwoDevices(site);
    await library.call("PUT me/device", { body: { isShared: true } });
    await signOut(laptop);
    const link = (await library.call("GET me/credentials")).find(({ kind }) => kind === "recovery");
    expect(link.isRemovable).toBe(false);
    expect(await refusalOf(library.call("DELETE me/credentials/:id", { id: link.id }))).toBe("only-way-in");
    expect(await refusalOf(signOut(site.guest()))).toBe("only-way-in");

    // Its tab keeps it alive, and nothing makes it a lasting one.
    for (const isShared of [true, true]) {
      site.date.now += SHARED_TOKEN_LIFETIME - 1;
      await library.call("PUT me/device", { body: { isShared } });
    }
    await library.call("PUT me/device", { body: { isShared: false } });
    site.date.now += SHARED_TOKEN_LIFETIME;
    expect(await refusalOf(library.call("PUT me/device", { body: { isShared: true } }))).toBe("signed-out");
  });

  test("a restore brings back no device that was signed out, no replaced link and no deleted player", async () => {
    const { site, backUp } = await openAdmin(dialect);
    const [ann, bo] = [await annOnTwoDevices(site), await annOnTwoDevices(site)];
    const restore = await backUp();

    await signOut(ann.laptop, ann.phone);
    await ann.laptop.call("POST me/recovery-key");
    // None of the devices that the backup knows is left when Bo deletes his data.
    const bosTablet = site.guest();
    await recover(bosTablet, bo.pass);
    for (const device of [bo.laptop, bo.phone]) await signOut(device);
    await bosTablet.call("DELETE me");

    await restore();
    expect(await refusalOf(ann.phone.call("GET me"))).toBe("signed-out");
    expect(await refusalOf(recover(site.guest(), ann.pass))).toBe("bad-recovery-key");
    expect((await ann.laptop.call("GET me")).id).toBe(ann.id);
    expect(await refusalOf(ann.laptop.call("GET players/:id", { id: bo.id }))).toBe("no-such-player");
  });

  test("a restore erases those who were erased, whichever devices they had, and brings back no used code", async () => {
    const { site, backUp } = await openAdmin(dialect);
    const [ann, bo] = [await annOnTwoDevices(site), await annOnTwoDevices(site)];
    const code = await ann.laptop.call("POST me/device-code");
    for (const device of [bo.laptop, bo.phone]) await signOut(device);
    const restore = await backUp();

    await site.guest().call("POST me/link", { body: code });
    // The backup has the phone as Ann's, and Bo with no device.
    await recover(ann.phone, bo.pass);
    await ann.phone.call("DELETE me");

    await restore();
    expect([
      await refusalOf(ann.laptop.call("GET me")),
      await refusalOf(recover(site.guest(), bo.pass)),
      await refusalOf(site.guest().call("POST me/link", { body: code })),
    ]).toEqual(["accepted", "bad-recovery-key", "bad-device-code"]);
    expect((await ann.laptop.call("GET me")).id).toBe(ann.id);
  });
});

test("a recovery key is no token, and its owner's name is told only to whoever has it", async () => {
  const site = await openSite();
  const { id, pass } = await annOnTwoDevices(site);
  expect((await site.guest(pass.replaceAll("-", "")).call("GET me")).id).not.toBe(id);
  const whose = (typed) => site.guest().call("POST sign-in/pass", { body: { pass: typed } });
  expect(await whose(pass)).toEqual({ id, name: "Ann" });
  expect(await refusalOf(whose("B".repeat(24)))).toBe("bad-recovery-key");
});

test("a shared computer's token stays one when it signs in", async () => {
  const site = await openSite();
  const [{ pass }, library] = [await annOnTwoDevices(site), site.guest()];
  await library.call("GET me");
  await library.call("PUT me/device", { body: { isShared: true } });
  await recover(library, pass);
  site.date.now += SHARED_TOKEN_LIFETIME;
  expect(await refusalOf(library.call("GET me"))).toBe("signed-out");
});

test("past the limit, the device that was used longest ago is signed out", async () => {
  const site = await openSite();
  const { laptop, phone, pass } = await annOnTwoDevices(site);
  const seated = await site.enter(phone, await phone.openRoom(), "Ann");
  site.date.now += 2 * 60 * 60_000;
  await laptop.call("PUT me/device", { body: { isShared: false } });
  for (let count = 2; count <= MAX_DEVICES; count++) await recover(site.guest(), pass);
  expect(await refusalOf(phone.call("GET me"))).toBe("signed-out");
  await until(() => seated.status === "signed-out");
  expect((await laptop.call("GET me/credentials")).filter(({ kind }) => kind === "token")).toHaveLength(MAX_DEVICES);
});
