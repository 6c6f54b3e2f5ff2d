import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { SANCTIONS_MAX_AGE } from "../auth/sanctions.ts";
import { eraseData } from "../database/copy.ts";
import { connect } from "../database/connection.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, until } from "../testing/live-site.ts";
import { runCommand } from "./program.ts";

const ROOT = join(import.meta.dirname, "../../../..");

async function tilerace(environment, ...args) {
  const said = { out: "", err: "" };
  const terminal = { environment, out: (text) => (said.out += text), err: (text) => (said.err += text) };
  // An empty file keeps a developer's own .env out of it.
  const code = await runCommand(["--settings", scratchFile("none.env", ""), ...args], terminal);
  return { code, ...said };
}

function scratchFile(name, content?) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("--version and --help answer without serving", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await tilerace({}, "--version")).toEqual({ code: 0, out: `${version}\n`, err: "" });
  expect((await tilerace({}, "--help")).out).toMatch(/--base-path[^]*backup[^]*remove-picture/);
});

test.each([
  [["bakup"], "unknown command 'bakup'"],
  [["--prot", "80"], "Did you mean --port?"],
  [["serve", "--port", "eighty"], 'PORT must be a whole number from 0 to 65535, but it is "eighty"'],
  [["drain"], "Only a process of a cluster can be drained"],
  [["verify", "no such.json"], "There is no file no such.json"],
  [["rename", "someone", "\u200B"], "A name needs 1 to 24 characters"],
])("%j fails, and says why", async (args, message) => {
  expect(await tilerace({}, ...args)).toEqual({ code: 1, out: "", err: expect.stringContaining(message) });
});

test("a backup from the wrong folder is refused, and makes nothing", async () => {
  const DATA_DIR = scratchFile("data");
  expect((await tilerace({ DATA_DIR }, "backup", join(DATA_DIR, "out"))).err).toContain("has no data at");
  expect(existsSync(DATA_DIR)).toBe(false);
});

describe("verify", () => {
  const text = readFileSync(join(ROOT, "packages/protocol/src/fixtures/v1-link-race.json"), "utf8");
  const verify = (content) => tilerace({}, "verify", scratchFile("replay.json", content));

  test("tells the result, however the file was saved", async () => {
    const plain = await verify(text);
    const winner = JSON.parse(text).seats.find((seat) => seat.place === 1);
    expect(plain.out).toContain(`1. ${winner.name}: ${(winner.time / 1000).toFixed(3)} s, ${winner.score} points`);

    const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const bytes of [windows, Buffer.from(windows, "utf16le")]) expect(await verify(bytes)).toEqual(plain);
  });

  test.each([
    ["has been changed", text.replace(/"score":\d/, '"score":99')],
    ["has more events or values than a race can have", text.replace('"events": [', `"events": [${"{},".repeat(4e6)}`)],
    ["is cut off", text.slice(0, 900)],
    ["is not a Tilerace replay", "[1, 2]"],
  ])("fails on a file that %s", async (fault, content) => {
    expect(await verify(content)).toEqual({ code: 1, out: "", err: expect.stringContaining(fault) });
  });
});

describe("deck", () => {
  test("prints the pairs, and says what it skipped and what it doubts", async () => {
    const { code, out, err } = await tilerace(
      {},
      "deck",
      scratchFile("list.txt", "cat,gato,chat\n\ncow\ndog,perro,chien"),
    );
    expect([code, JSON.parse(out).at(-1)]).toEqual([0, { a: { text: "dog" }, b: { text: "perro" } }]);
    expect(err).toMatch(
      /^Skipped line 3 \(missing-side\).*\nUnused columns: 3.\nDoubt \(columns\).*\n +Taken: cat = gato/,
    );
  });

  test("reads a file in the code page of the locale", async () => {
    const file = scratchFile("list.csv", Buffer.from("hand,r\xEAka", "latin1"));
    expect((await tilerace({ LANG: "pl_PL.UTF-8" }, "deck", file)).out).toContain("ręka");
  });

  test("takes an encoding", async () => {
    const file = scratchFile("list.csv", Buffer.from("niño,boy", "latin1"));
    expect((await tilerace({}, "deck", file)).err).toContain("give --encoding");
    expect(await tilerace({}, "deck", file, "--encoding", "windows-1252")).toMatchObject({
      out: expect.stringContaining("niño"),
      err: "",
    });
  });

  test.each([
    ["has no pairs", "cat\ndog\ncow"],
    ["is not a whole XLSX workbook", "PK\x03\x04"],
  ])("fails on a file that %s", async (fault, content) => {
    expect(await tilerace({}, "deck", scratchFile("list", content))).toEqual({
      code: 1,
      out: "",
      err: expect.stringContaining(fault),
    });
  });
});

describe.each(DIALECTS)("beside a running server on %s", (dialect) => {
  /** A site with a race between Ann and Bo, and a picture of Ann's. */
  async function busySite() {
    const site = await openSite({}, dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const code = await ann.openRoom({ settings: { board: { width: 4, height: 4 } } });
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    for (const racer of racers) racer.send({ type: "ready", ready: true });
    await site.start(racers);
    const race = (await site.finish(racers)).card.id;

    const photo = await sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const { id: picture } = await ann.call("POST rooms/:code/picture", { code, body: new Blob([photo]) });
    return { ...site, ann, bo, code, race, picture, run: commandFor(site) };
  }

  function commandFor({ place, clock }) {
    const environment = { DATA_DIR: scratchFile("data"), ...place.environment };
    return (...args) => tilerace(environment, ...args).finally(() => clock.advance(SANCTIONS_MAX_AGE));
  }

  test("a backup brings back replays, decks, pictures and identities", async () => {
    const file = scratchFile("my backup.sqlite");
    const first = await busySite();
    await first.ann.call("POST decks/pairs", {
      body: { name: "Red", pairs: [{ a: { picture: first.picture }, b: { text: "红" } }] },
    });
    const { pass: key } = await first.ann.call("POST me/recovery-key");
    const before = { replay: await first.bo.replay(first.race), data: await first.ann.call("GET me/data") };
    expect((await first.run("backup", file)).out).toBe(`Saved 1 race, 2 players, 1 deck and 1 picture to ${file}\n`);
    expect((await first.run("backup", file)).err).toContain("exists already");
    expect(readdirSync(join(file, ".."))).toEqual(["my backup.sqlite"]);

    const db = await connect(first.place.settings);
    await eraseData(db).finally(() => db.destroy());
    await expect(first.bo.replay(first.race)).rejects.toThrow("no-such-replay");
    const { out } = await first.run("restore", file, "--replace");
    expect(out).toContain("Restored 1 race, 2 players, 1 deck and 1 picture.\n");
    expect({ replay: await first.bo.replay(first.race), data: await first.ann.call("GET me/data") }).toEqual(before);
    expect((await first.guest().call("POST me/recover", { body: { pass: key } })).name).toBe("Ann");
  });

  test("a restore over races needs --replace, and keeps what it replaces", async () => {
    const file = scratchFile("backup.sqlite");
    const { run, ann } = await busySite();
    await run("backup", file);
    await ann.call("PUT me", { body: { name: "Annie" } });
    expect(await run("restore", file)).toMatchObject({ code: 1, err: expect.stringContaining("add --replace") });
    expect((await ann.call("GET me")).name).toBe("Annie");

    const [, kept] = /were there to (.*)\n/.exec((await run("restore", file, "--replace")).out);
    expect((await ann.call("GET me")).name).toBe("Ann");
    expect((await run("restore", kept, "--replace")).code).toBe(0);
    expect((await ann.call("GET me")).name).toBe("Annie");
  });

  test("a file that is no backup, or half of one, changes nothing", async () => {
    const { run, ann, race } = await busySite();
    const whole = scratchFile("backup.sqlite");
    await run("backup", whole);
    for (const [content, fault] of [
      ["", "is empty"],
      ["Dear diary. ".repeat(100), "is not a Tilerace backup"],
      [readFileSync(whole).subarray(0, 50_000), "is damaged or cut off"],
    ]) {
      expect((await run("restore", "--replace", scratchFile("bad.sqlite", content))).err).toContain(fault);
    }
    expect((await ann.replay(race)).id).toBe(race);
  });

  test("the first release's database restores", async () => {
    const run = commandFor(await openSite({}, dialect));
    const { out } = await run("restore", join(import.meta.dirname, "../database/fixtures/001.sqlite"));
    expect(out).toMatch(/^Restored [1-9]\d* races?, [1-9]/);
  });

  test("a banned player can read but not play, until the ban is lifted", async () => {
    const { run, site, ann, bo, code } = await busySite();
    const { id } = await bo.call("GET me");
    expect((await run("ban", `${site}player/${id}?from=chat`)).out).toBe('Banned "Bo".\n');
    await expect(bo.request("POST", `rooms/${code}/join`, { name: "Bo" })).rejects.toThrow("banned");
    await expect(bo.call("POST quick/:game", { game: "link" })).rejects.toThrow("banned");
    expect((await bo.call("GET me/data")).races).toHaveLength(1);
    expect(await ann.openRoom()).toHaveLength(6);

    await run("unban", id.toUpperCase());
    expect(await bo.openRoom()).toHaveLength(6);
    expect((await run("ban", "nobody")).err).toContain('There is no player "nobody"');
  });

  test("a rename reaches replays, and holds when the browser sends the old name", async () => {
    const site = await busySite();
    const { run, ann, bo, race } = site;
    expect((await run("rename", (await bo.call("GET me")).id, "Polite", "Panda")).out).toBe(
      'Renamed "Bo" to "Polite Panda".\n',
    );
    const back = await site.enter(bo, await bo.openRoom(), "Bo");
    expect(back.me.name).toBe("Polite Panda");
    expect((await ann.replay(race)).seats.map((seat) => seat.name)).toEqual(["Ann", "Polite Panda"]);

    back.send({ type: "rename", name: "Bob" });
    await until(async () => (await bo.call("GET me")).name === "Bob");
  });

  test("a removed deck is gone, and its maker is named", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    const { id } = await ann.call("POST decks", { name: "Rude", body: new Blob(["a,b"]) });
    expect((await commandFor(site)("remove-deck", `${site.site}deck/${id}`)).out).toContain(
      (await ann.call("GET me")).id,
    );
    await expect(ann.call("GET decks/:id", { id })).rejects.toThrow("no-such-deck");
  });

  test("a removed picture is gone, and its uploader is named", async () => {
    const { run, ann, picture } = await busySite();
    expect((await run("remove-picture", ann.urlOf("GET pictures/:id", { id: picture }))).out).toContain(
      (await ann.call("GET me")).id,
    );
    expect((await fetch(ann.urlOf("GET pictures/:id", { id: picture }))).status).toBe(404);
    expect((await run("remove-picture", picture)).code).toBe(1);
  });
});
