import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { MAX_PICTURE_BYTES } from "@tilerace/protocol";
import { pino } from "pino";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { encodePicture as encodeFile } from "./encode.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, until } from "../testing/live-site.ts";

const plain = (background = "red", width = 60, height = 40) =>
  sharp({ create: { width, height, channels: 4, background } });
const SLIDE = { settings: { game: "slide" } };

async function encodePicture(bytes) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
  writeFileSync(join(folder, "picture"), bytes);
  return encodeFile(join(folder, "picture"), { maxSide: 1600 }, pino({ level: "silent" })).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

/** Each channel as 0 or 1. */
async function colourAt(webp, left = 0, top = 0) {
  const pixel = await sharp(webp).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return [...pixel].map((channel) => Math.round(channel / 255));
}

describe("re-encoding", () => {
  test.each([
    ...["jpeg", "png", "webp", "gif", "avif"].map((format) => [format, () => plain().toFormat(format), [1, 0, 0]]),
    ["CMYK", () => plain().flatten().toColourspace("cmyk").jpeg(), [1, 0, 0]],
    ["16-bit", () => plain().toColourspace("rgb16").png(), [1, 0, 0]],
    ["transparent", () => plain("#0000").png(), [1, 1, 1]],
  ])("takes a %s picture", async (_, make, colour) => {
    const { value } = await encodePicture(await make().toBuffer());
    expect(await sharp(value).metadata()).toMatchObject({ format: "webp", width: 60, height: 40, hasAlpha: false });
    expect(await colourAt(value)).toEqual(colour);
  });

  test("turns a photo upright, shrinks it, and drops its metadata", async () => {
    const leftHalf = { input: await plain("blue", 1600, 800).png().toBuffer(), left: 0, top: 0 };
    const photo = plain("red", 3200, 800).composite([leftHalf]).withMetadata({ orientation: 6 });
    const upload = await photo
      .withExifMerge({ IFD0: { Artist: "Private" } })
      .jpeg()
      .toBuffer();
    const { value } = await encodePicture(upload);

    expect(await sharp(value).metadata()).toMatchObject({ width: 400, height: 1600, hasProfile: false });
    expect(await colourAt(value, 200, 10)).toEqual([0, 0, 1]);
    expect([upload.includes("Private"), value.includes("Private")]).toEqual([true, false]);
  });

  test.each([false, true])("takes a JPEG of 48 megapixels (progressive: %s)", async (progressive) => {
    const photo = sharp({ create: { width: 8000, height: 6000, channels: 3, background: "red" } });
    const { value } = await encodePicture(await photo.jpeg({ progressive, optimiseCoding: false }).toBuffer());
    expect(await sharp(value).metadata()).toMatchObject({ width: 1600, height: 1200 });
  });

  async function claimingSize(width, height, picture = plain().png()) {
    const png = await picture.toBuffer();
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(height, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    return png;
  }

  test.each([
    ["nothing", () => "", "not-a-picture"],
    ["SVG", () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "not-a-picture"],
    ["TIFF", () => plain().tiff().toBuffer(), "not-a-picture"],
    ["the head of a HEIC file", () => "\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic-picture"],
    ["half a PNG", async () => (await plain("red", 900, 900).png().toBuffer()).subarray(0, 2000), "broken-picture"],
    ["a row over 100 megapixels", () => claimingSize(10_000, 10_001), "too-many-pixels"],
    [
      "an interlaced 16-bit PNG of 48 megapixels",
      () => claimingSize(8000, 6000, plain().toColourspace("rgb16").png({ progressive: true })),
      "too-many-pixels",
    ],
    [
      "a PNG whose rows alone fill the memory",
      () => claimingSize(200_000, 200, plain().toColourspace("rgb16").png()),
      "too-many-pixels",
    ],
  ])("refuses %s", async (_, make, reason) => {
    expect(await encodePicture(Buffer.from(await make()))).toEqual({ ok: false, reason });
  });
});

async function hostRoom(site, request = SLIDE) {
  const api = site.guest();
  const code = await api.openRoom(request);
  const host = await site.enter(api, code, "Host");
  const upload = async (by = api) =>
    by
      .call("POST rooms/:code/picture", {
        code,
        body: new Blob([await plain().png().toBuffer()], { type: "text/plain" }),
      })
      .then((reply) => reply.id);
  return { api, code, host, upload };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a host's picture is raced on, kept for the replay, and deleted with its owner", async () => {
    const site = await openSite({}, dialect);
    const { api, code, host, upload } = await hostRoom(site);
    const guest = site.guest();
    const friend = await site.enter(guest, code, "Friend");
    await expect(upload(guest)).rejects.toMatchObject({ reason: "not-host" });
    const picture = await upload();
    expect(picture).toMatch(/^up-\w{24}$/);

    const refusals = [];
    host.events.on("refused", (reason) => refusals.push(reason));
    host.send({ type: "configure", settings: { board: { picture } } });
    host.send({ type: "configure", settings: { listed: true } });
    await until(() => refusals.length > 0);
    expect(refusals).toEqual(["listed-picture"]);

    for (const player of [host, friend]) player.send({ type: "ready", ready: true });
    await site.start([host, friend]);
    const { card } = await site.finish([host, friend]);
    const url = guest.urlOf("GET pictures/:id", { id: (await guest.replay(card.id)).settings.picture });
    const served = await fetch(url);
    expect(served.headers.get("content-type")).toBe("image/webp");
    expect(await colourAt(await served.bytes())).toEqual([1, 0, 0]);
    expect((await api.call("GET me/data")).pictures).toEqual([
      { id: picture, dataUrl: expect.stringMatching(/^data:image\/webp;base64,UklG/) },
    ]);

    await expect(guest.call("DELETE pictures/:id", { id: picture })).rejects.toMatchObject({ reason: "not-found" });
    await api.call("DELETE me");
    expect((await fetch(url)).status).toBe(404);
  });

  test("each player and each address have a quota, which deleting frees", async () => {
    const size = (await encodePicture(await plain().png().toBuffer())).value.length / 2 ** 20;
    const site = await openSite({ PLAYER_PICTURES_MB: `${2 * size}`, SERVER_PICTURES_MB: `${6 * size}` }, dialect);
    const [ann, bo] = [await hostRoom(site), await hostRoom(site)];

    const atOnce = await Promise.allSettled([ann.upload(), ann.upload(), ann.upload()]);
    expect(atOnce.flatMap((result) => result.reason?.reason ?? [])).toEqual(["player-quota"]);
    await bo.upload();
    await expect(bo.upload()).rejects.toMatchObject({ reason: "server-quota" });
    await ann.api.call("DELETE pictures/:id", { id: (await ann.api.call("GET me")).pictures[0] });
    await expect(bo.upload()).resolves.toMatch(/^up-/);
  });
});

test("a listed room takes no picture, and no room takes an oversized one", async () => {
  const site = await openSite();
  const listed = await hostRoom(site, { settings: { game: "slide", listed: true } });
  await expect(listed.upload()).rejects.toMatchObject({ reason: "listed-picture" });
  const settings = { game: "slide", listed: true, board: { picture: "up-1" } };
  await expect(listed.api.openRoom({ settings })).rejects.toMatchObject({ reason: "listed-picture" });

  const { api, code } = await hostRoom(site);
  const zeros = (bytes) =>
    api.call("POST rooms/:code/picture", { code, body: new Blob([Buffer.alloc(bytes)]) }).then((reply) => reply.id);
  await expect(zeros(MAX_PICTURE_BYTES)).rejects.toMatchObject({ reason: "not-a-picture" });
  await expect(zeros(MAX_PICTURE_BYTES + 1)).rejects.toMatchObject({ reason: "picture-too-large" });
});

test("the operator can turn uploads off", async () => {
  const { api, upload } = await hostRoom(await openSite({ UPLOADS: "off" }));
  expect((await api.call("GET site")).uploads).toBe(false);
  await expect(upload()).rejects.toMatchObject({ reason: "uploads-off" });
});
