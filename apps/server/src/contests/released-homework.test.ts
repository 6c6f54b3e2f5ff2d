import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { refusalOf } from "../testing/live-site.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";

// The release with migration 008 was killed in the middle of homework and of a Party, just after it had made a backup.
// Jo had done two of three boards, Kit was in the second, and Lee had not begun. The JSON has that release's own replies.

const fixture = (name) => join(import.meta.dirname, "../database/fixtures", name);
const before = JSON.parse(readFileSync(fixture("008-homework.json"), "utf8"));
const tokenOf = (name) => `the-token-of-${name}-in-the-fixture`;

async function expectAllKept(host) {
  const teacher = host.api(tokenOf("Ivy"));
  const { entrants, missed, title, id } = before.report;
  expect(await teacher.request("GET", `contests/${id}`)).toMatchObject({ entrants, missed, title });
  expect(await teacher.request("GET", `decks/${before.deck.id}`)).toEqual(before.deck);
  for (const { racer, file } of before.replays) {
    expect(readReplay(JSON.stringify(file)).ok).toBe(true);
    const { checksum: _checksum, seed: _seed, version: _version, ...race } = file;
    expect(await host.api(tokenOf(racer)).request("GET", `replays/${file.id}`)).toMatchObject(race);
  }
}

test("its database opens whole, and the homework and the Party go on", async () => {
  const host = await openHost();
  mkdirSync(host.settings.dataDir, { recursive: true });
  copyFileSync(fixture("008-homework.sqlite"), join(host.settings.dataDir, SQLITE_FILE));
  host.date.now = before.date;
  await host.start();
  await expectAllKept(host);

  const view = (name) => host.api(tokenOf(name)).call("GET tournaments/:code", { code: before.homework });
  expect(await view("Max")).toMatchObject({ phase: "running", role: "co-host" });
  const [first, second] = before.replays.map(({ file }) => file);
  expect(await refusalOf(host.api(tokenOf("Lee")).replay(first.id))).toBe("hidden-homework");

  async function playBoard(name) {
    const { races } = (await view(name)).me;
    const player = await host.join(tokenOf(name), await host.skipUntil(async () => (await view(name)).room), name);
    const { setup, racers } = (await host.skipUntil(() => player.race)).confirmed;
    await host.clearBoard(player);
    await host.skipUntil(async () => (await view(name)).me.races > races);
    return { board: setup.board, movesKept: racers[0].lastNumber };
  }
  expect(await playBoard("Kit")).toEqual({ board: second.board, movesKept: 2 });
  expect(await playBoard("Lee")).toEqual({ board: first.board, movesKept: 0 });
  await playBoard("Jo");
  const report = await host.api(tokenOf("Ivy")).request("GET", `contests/${before.report.id}`);
  const boardsDone = Object.fromEntries(report.entrants.map(({ name, marks }) => [name, marks.length]));
  expect(boardsDone).toEqual({ Jo: 3, Kit: 2, Lee: 1 });

  const ann = await host.join(tokenOf("Ann"), before.party, "Ann");
  expect(ann.room.party).toMatchObject({ played: 1, points: before.partyPoints });
  expect(host.errors()).toEqual([]);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("its backup restores whole", async () => {
    const host = await openHost(dialect);
    expect((await host.run("restore", fixture("008-backup.sqlite"))).code).toBe(0);
    host.date.now = before.date;
    await host.start();
    await expectAllKept(host);
    expect(host.errors()).toEqual([]);
  });
});
