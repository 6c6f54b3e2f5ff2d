import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { range } from "@tilerace/engine";
import { GHOST_STEP_RATE, MAX_PICTURE_BYTES, readReplay } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import sharp from "sharp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { addPicture } from "../pictures/queries.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { storeLongRace } from "../testing/long-race.ts";
import { SLOTS, SharedCopies, MIN_SPEED, QUEUE_TIMEOUT, Transfers } from "./transfers.ts";

async function withDatabase(site, work) {
  const db = await openDatabase(site.place.settings);
  return work(db).finally(() => db.destroy());
}

/** A request on a connection of its own. Its reply is left unread. */
function begin(site, method, route, token, headers = {}) {
  const options = { method, agent: false, headers: { authorization: `Bearer ${token}`, ...headers } };
  const call = Object.assign(request(`${site.site}api/${route}`, options), { reply: undefined, isCut: false });
  call.on("response", (reply) => (call.reply = reply)).on("error", () => (call.isCut = true));
  onTestFinished(() => void call.destroy());
  return call;
}

/** Stops the server's clock, so that no transfer is judged slow until the test says so. */
function holdTime(site) {
  const advance = site.clock.advance;
  vi.spyOn(site.clock, "advance").mockImplementation(() => {});
  return advance;
}

test("a player's data is sent as it is read, to a few of their requests at a time", async () => {
  const site = await openSite();
  const token = nanoid();
  const { id: owner } = await site.guest(token).call("GET me");
  const webps = range(10).map((index) => randomBytes(2_000_000 + index));
  await withDatabase(site, async (db) => {
    for (const webp of webps)
      await addPicture(db, { owner, webp, createdAt: site.date.now }, site.place.settings.pictureQuota);
  });
  holdTime(site);

  const { running, waiting } = SLOTS.player;
  const calls = range(running + waiting + 3).map(() => begin(site, "GET", "me/data", token).end());
  const answered = (status) => calls.filter((call) => call.reply?.statusCode === status);
  await until(() => answered(200).length + answered(503).length >= running + 3);
  expect((await site.guest().call("GET me/data")).pictures).toEqual([]);
  expect([answered(200).length, answered(503).length]).toEqual([running, 3]);

  const { pictures } = JSON.parse((await answered(200)[0].reply.toArray()).join(""));
  const sent = pictures.map(({ dataUrl }) => Buffer.from(dataUrl.split(",")[1], "base64"));
  expect(webps.filter((webp) => sent.some((bytes) => bytes.equals(webp)))).toHaveLength(webps.length);
  await until(() => answered(200).length === running + 1);

  // The rest of a reply has not been made yet, so what is deleted now is not in it.
  const [, unread] = answered(200);
  await withDatabase(site, (db) => db.deleteFrom("pictures").execute());
  expect(JSON.parse((await unread.reply.toArray()).join("")).pictures.length).toBeLessThan(webps.length);

  for (const call of calls) call.destroy();
  await until(() =>
    site
      .guest(token)
      .call("GET me/data")
      .catch((error) => expect(error.reason).toBe("server-busy") && false),
  );
  expect(site.errors).toEqual([]);
});

test.each([
  ["has waited for a minute", (clock) => clock.advance(QUEUE_TIMEOUT)],
  ["has lost its client", (_, response) => response.emit("close")],
])("a transfer that %s leaves the queue", async (_, act) => {
  const clock = manualClock();
  const transfers = new Transfers(clock);
  const newResponse = () => Object.assign(new EventEmitter(), { req: { complete: true, socket: {} } });
  const start = (response = newResponse()) => transfers.start({ address: "here" }, response);
  const [end] = await Promise.all(range(SLOTS.player.running).map(() => start()));

  const response = newResponse();
  const waiting = start(response);
  act(clock, response);
  await expect(waiting).rejects.toMatchObject({ reason: "server-busy" });
  end();
  await expect(start()).resolves.toBeTypeOf("function");
});

describe("an upload", () => {
  const SLIDE = { settings: { game: "slide" } };
  const picture = () =>
    sharp({ create: { width: 60, height: 40, channels: 3, background: "red" } })
      .png()
      .toBuffer();

  async function host(site) {
    const token = nanoid();
    const api = site.guest(token);
    const code = await api.openRoom(SLIDE);
    await site.enter(api, code, "Host");
    const start = (headers) => begin(site, "POST", `rooms/${code}/picture`, token, headers);
    return {
      start,
      upload: async () =>
        api.call("POST rooms/:code/picture", { code, body: new Blob([await picture()]) }).then((reply) => reply.id),
    };
  }

  /** Gives the uploads that are on the disk. */
  function watchUploads() {
    const folder = mkdtempSync(join(tmpdir(), "tilerace-uploads-"));
    vi.stubEnv("TMPDIR", folder);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });
    return () => readdirSync(folder);
  }

  test("that is held open waits on the disk, and loses its slot only when others are waiting", async () => {
    const site = await openSite();
    const hosts = await Promise.all(range(SLOTS.address.running / SLOTS.player.running).map(() => host(site)));
    const [honest, uploads, advance] = [await host(site), watchUploads(), holdTime(site)];
    const hold = ({ start }) =>
      range(SLOTS.player.running).map(() => {
        const call = start({ "content-length": MAX_PICTURE_BYTES });
        call.write("x");
        return call;
      });

    const held = hold(hosts[0]);
    await until(() => uploads().length === held.length);
    advance(4 * MIN_SPEED.within);
    await expect(honest.upload()).resolves.toMatch(/^up-/);
    expect(held.filter((call) => call.isCut)).toEqual([]);

    held.push(...hosts.slice(1).flatMap(hold));
    await until(() => uploads().length === SLOTS.address.running);
    const queued = honest.upload();
    await until(() => {
      advance(MIN_SPEED.within / 50);
      return held.some((call) => call.isCut);
    });
    await expect(queued).resolves.toMatch(/^up-/);

    for (const call of held) call.destroy();
    await until(() => uploads().length === 0);
    expect(site.errors).toEqual([]);
  });

  test("that does not say its length is refused once it is too long", async () => {
    const site = await openSite();
    const call = (await host(site)).start({ "transfer-encoding": "chunked" });
    call.write(Buffer.alloc(MAX_PICTURE_BYTES + 1));
    const [reply] = await once(call, "response");
    expect([reply.statusCode, (await reply.toArray()).join("")]).toEqual([413, '{"reason":"picture-too-large"}']);
  });
});

test("the replay of 32 racers with 9,500 moves each is sent in pieces, opens, and its ghost races are rate-limited", async () => {
  const site = await openSite();
  const id = await withDatabase(site, (db) => storeLongRace(db, 9500));
  const short = await withDatabase(site, (db) => storeLongRace(db, 9500, 1));
  holdTime(site);

  const response = await fetch(`${site.site}api/replays/${id}`);
  const replay = readReplay(await response.text());
  expect(replay.reason).toBeUndefined();
  expect(replay.value.events).toHaveLength(32 * 9500 + 1);
  expect(response.headers.get("transfer-encoding")).toBe("chunked");

  const api = site.guest();
  await api.call("POST replays/:id/ghost", { id, body: { seat: 31 } });
  for (const _ of range(Math.floor(GHOST_STEP_RATE.burst / 9500) - 1))
    await api.call("POST replays/:id/ghost", { id: short, body: { seat: 0 } });
  await expect(api.call("POST replays/:id/ghost", { id: short, body: { seat: 0 } })).rejects.toThrow("too-fast");
}, 120_000);

test("overlapping replies share one copy, which is dropped after the last of them", async () => {
  const copies = new SharedCopies();
  const get = (response) => copies.get("id", async () => ({}), response);
  const end = (response) => once(response.destroy(), "close");
  const [slow, quick, late, last] = range(4).map(() => new PassThrough());

  const first = await get(slow);
  expect(await get(quick)).toBe(first);
  await end(quick);
  expect(await get(late)).toBe(first);
  await Promise.all([end(slow), end(late)]);
  expect(await get(last)).not.toBe(first);
});
