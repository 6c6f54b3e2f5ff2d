import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ApiError } from "@tilerace/client";
import { range } from "@tilerace/engine";
import * as fc from "fast-check";
import { openDB } from "idb";
import { nanoid } from "nanoid";
import { describe, expect, test } from "vitest";
import { openDatabase as openServerDatabase } from "../../../server/src/database/connection.ts";
import { DIALECTS } from "../../../server/src/testing/database.ts";
import { openHost } from "../../../server/src/testing/host.ts";
import { openSite, refusalOf } from "../../../server/src/testing/live-site.ts";
import { withTime } from "./averages.ts";
import { changeSolves, openDatabase } from "./database.ts";
import { parseSolve, serializeSolve } from "./solves-file.ts";
import { syncHistory } from "./sync.ts";

/** A 3 × 3 that takes two steps. With one wait it is a DNF. */
function solveOf(id, waits = [0, 900], solution = "UL".slice(0, waits.length)) {
  const time = waits.reduce((sum, wait) => sum + wait);
  const legs = [{ scramble: "1 2 3/4 0 6/7 5 8", solution, waits }];
  return parseSolve({ id, session: "周末", category: "size=3x3", at: 5, time, isCounted: true, legs });
}

/** A DNF of so many steps, there and back. */
const longSolveOf = (id, steps, wait = 100) => solveOf(id, Array(steps).fill(wait), "UD".repeat(steps / 2));

async function browserOf(api, name = nanoid()) {
  const documents = new Map();
  const db = await openDatabase(
    name,
    () => [],
    () => {},
  );
  const local = {
    db,
    readDocuments: () => [...documents.values()],
    writeDocuments: (entries) => entries.forEach((entry) => documents.set(entry.kind, entry)),
    clearDocuments: () => documents.clear(),
    onSolvesChanged: () => {},
  };
  return {
    api,
    db,
    sync: (line = api) => syncHistory(line, local),
    keep: (...solves) =>
      changeSolves(
        db,
        solves.map((kept) => [kept.solve.id, kept]),
      ),
    import: (kept) => changeSolves(db, [[kept.solve.id, kept]], true),
    delete: (...ids) =>
      changeSolves(
        db,
        ids.map((id) => [id, null]),
      ),
    ids: () => db.getAllKeys("solves"),
    read: (kind) => documents.get(kind)?.value,
    write: (kind, value) => documents.set(kind, { kind, id: "one", value }),
  };
}

/** A network that fails at the request with this index: before the server has it, or after. */
function cutAt(api, index, isReplyLost) {
  return {
    async call(...call) {
      if (index-- > 0) return api.call(...call);
      if (isReplyLost) await api.call(...call);
      throw new ApiError("offline");
    },
  };
}

const STEP = fc.record({
  device: fc.nat(2),
  deed: fc.constantFrom("solve", "begin", "finish", "delete", "time", "sync", "sync", "two tabs", "cut", "wipe"),
  number: fc.nat(99),
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("however devices play, delete, lose replies and are wiped, they end with every solve but the deleted", async () => {
    const site = await openSite({}, dialect);
    const run = async (steps) => {
      const api = site.guest();
      const browsers = await Promise.all(range(3).map(() => browserOf(api)));
      const [isSolved, deleted, begun, times] = [new Map(), new Set(), [], []];

      for (const [index, { device, deed, number }] of steps.entries()) {
        const [browser, ids] = [browsers[device], await browsers[device].ids()];
        if (deed === "solve" || deed === "begin") {
          await browser.keep(solveOf(`s${index}`, deed === "solve" ? [0, 900] : [0]));
          isSolved.set(`s${index}`, deed === "solve");
          if (deed === "begin") begun[device] = `s${index}`;
        } else if (deed === "finish" && ids.includes(begun[device])) {
          await browser.keep(solveOf(begun[device]));
          isSolved.set(begun[device], true);
        } else if (deed === "delete" && ids.length > 0) {
          deleted.add(ids[number % ids.length]);
          await browser.delete(ids[number % ids.length]);
        } else if (deed === "time" && times.length < 12) {
          times.push(1000 * number + index);
          browser.write("records", withTime(browser.read("records"), times.at(-1)));
        } else if (deed === "sync" || deed === "wipe") await browser.sync();
        else if (deed === "two tabs") await Promise.all([browser.sync(), browser.sync(), browsers[0].sync()]);
        else if (deed === "cut") await refusalOf(browser.sync(cutAt(api, number % 4, number % 3 > 0)));
        if (deed === "wipe") [browsers[device], begun[device]] = [await browserOf(api), undefined];
      }

      for (const browser of [...browsers, ...browsers]) await browser.sync();
      for (const { db, read } of browsers) {
        const found = new Map((await db.getAll("solves")).map((solve) => [solve.id, solve.isSolved]));
        expect(found).toEqual(new Map([...isSolved].filter(([id]) => !deleted.has(id))));
        expect(await db.count("unsent")).toBe(0);
        expect(new Set(read("records")?.recent)).toEqual(new Set(times));
        expect(read("records")?.best[1] ?? Infinity).toBe(Math.min(...times));
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(STEP, { minLength: 20, maxLength: 40 }), run), { numRuns: 10 });
  });

  test("a long history comes back whole, in several requests each way", async () => {
    const site = await openSite({}, dialect);
    const api = site.guest();
    const [first, wiped] = [await browserOf(api), await browserOf(api)];
    await first.keep(
      ...range(520).map((id) => solveOf(`s${id}`)),
      ...range(3).map((id) => longSolveOf(`l${id}`, 80_000)),
    );
    expect([await first.sync(), await wiped.sync()]).toEqual([undefined, undefined]);
    for (const store of ["solves", "replays"])
      expect(JSON.stringify(await wiped.db.getAll(store))).toBe(JSON.stringify(await first.db.getAll(store)));
  });

  test("past the quota solves stay in the browser, and deleting some makes room for them", async () => {
    const site = await openSite({ PLAYER_HISTORY_MB: "0.1" }, dialect);
    const api = site.guest();
    const [browser, other] = [await browserOf(api), await browserOf(api)];
    await browser.keep(longSolveOf("old", 12_000));
    await browser.sync();
    await browser.keep(longSolveOf("new", 12_000));
    expect([await browser.sync(), await browser.ids()]).toEqual(["player-history-quota", ["new", "old"]]);

    await browser.delete("old");
    expect([await browser.sync(), await other.sync(), await other.ids()]).toEqual([undefined, undefined, ["new"]]);
  });
});

test("a solve that is too long for the server holds up no other", async () => {
  const api = (await openSite()).guest();
  const [browser, other] = [await browserOf(api), await browserOf(api)];
  await browser.keep(longSolveOf("long", 90_000, 1e10), solveOf("short"));
  expect([await browser.sync(), await other.sync(), await other.ids()]).toEqual([
    "solve-too-large",
    undefined,
    ["short"],
  ]);
});

test("linking a device joins the two histories, and another player gets neither", async () => {
  const site = await openSite();
  const [laptop, phone, stranger] = await Promise.all(range(3).map(() => browserOf(site.guest())));
  await laptop.keep(solveOf("laptop"));
  await phone.keep(solveOf("phone"));
  for (const browser of [laptop, phone]) await browser.sync();

  await phone.api.call("POST me/link", { body: { pass: (await laptop.api.call("POST me/device-code")).pass } });
  for (const browser of [phone, laptop, stranger]) await browser.sync();
  expect([await laptop.ids(), await phone.ids(), await stranger.ids()]).toEqual([
    ["laptop", "phone"],
    ["laptop", "phone"],
    [],
  ]);
});

test("deck practice on two devices adds up, and a pair that was got right is owed no more", async () => {
  const api = (await openSite()).guest();
  const [laptop, phone] = [await browserOf(api), await browserOf(api)];
  laptop.write("deck", { dealt: ["a", "b"], missed: ["a", "a", "b"] });
  for (const browser of [laptop, phone]) await browser.sync();

  laptop.write("deck", { dealt: ["a", "b", "c"], missed: ["a", "b"] });
  phone.write("deck", { dealt: ["a", "b", "d"], missed: ["a", "a", "d", "d"] });
  for (const browser of [laptop, phone, laptop]) await browser.sync();
  expect(laptop.read("deck")).toEqual({ dealt: ["a", "b", "c", "d"], missed: ["a", "d", "d"] });
});

test("an import brings a deleted solve back on every device", async () => {
  const api = (await openSite()).guest();
  const [first, second] = [await browserOf(api), await browserOf(api)];
  await first.keep(solveOf("one"));
  await first.delete("one");
  await first.sync();
  await second.import(solveOf("one"));
  for (const browser of [second, first]) await browser.sync();
  expect(await first.ids()).toEqual(["one"]);
});

test.each([false, true])(
  "what a restored server lacks is sent again (another device came first: %s)",
  async (isSecond) => {
    const site = await openSite();
    const api = site.guest();
    const [browser, other] = [await browserOf(api), await browserOf(api)];
    await browser.keep(solveOf("lost"));
    await browser.sync();

    const db = await openServerDatabase(site.place.settings);
    for (const table of ["soloEntries", "soloHistories"]) await db.deleteFrom(table).execute();
    await db.destroy();
    site.date.now += 60_000;
    await other.keep(solveOf("later"));
    for (const each of [...(isSecond ? [other] : []), browser, other]) await each.sync();
    expect(await other.ids()).toEqual(["later", "lost"]);
  },
);

test("the solves of a practice database of version 1 open whole, and reach the server", async () => {
  const { solves } = JSON.parse(readFileSync(new URL("fixtures/v1-solves.json", import.meta.url), "utf8"));
  const kept = solves.map(parseSolve);
  const old = await openDB("version 1", 1, {
    upgrade(db) {
      const replays = db.createObjectStore("replays");
      const store = db.createObjectStore("solves", { keyPath: "id" });
      store.createIndex("order", ["session", "category", "at", "id"]);
      for (const { solve, legs } of kept) void Promise.all([store.add(solve), replays.add(legs, solve.id)]);
    },
  });
  old.close();

  const api = (await openSite()).guest();
  const [upgraded, other] = [await browserOf(api, "version 1"), await browserOf(api)];
  for (const browser of [upgraded, other]) {
    await browser.sync();
    for (const { solve, legs } of kept)
      expect([await browser.db.get("solves", solve.id), await browser.db.get("replays", solve.id)]).toEqual([
        solve,
        legs,
      ]);
  }
});

test("the server refuses changes that are stale, malformed or too large, and keeps none of them", async () => {
  const api = (await openSite()).guest();
  const put = (after, ...entries) => api.request("PUT", "me/solo-history", { after, entries });
  const entry = { kind: "solve", id: "one", value: serializeSolve(solveOf("one")) };
  const { revision } = await put(0, entry);
  const refusals = [
    await refusalOf(put(0, { ...entry, value: null })),
    await refusalOf(put(revision, entry, entry)),
    await refusalOf(put(revision, { ...entry, value: { time: "soon" } })),
    await refusalOf(put(revision, { ...entry, value: { ...entry.value, category: "x".repeat(2 ** 20) } })),
  ];
  expect(refusals).toEqual(["history-changed", "malformed", "malformed", "too-large"]);
  expect(await api.request("GET", "me/solo-history")).toMatchObject({ entries: [entry], revision, count: 1 });
});

test("a shared browser that switches player hands none of the one's history to the other", async () => {
  const site = await openSite();
  const [annAtHome, boAtHome, shared] = await Promise.all(range(3).map(() => browserOf(site.guest())));
  await annAtHome.keep(solveOf("anns"));
  annAtHome.write("records", { recent: [5000], best: { 1: 5000 } });
  await boAtHome.keep(solveOf("bos"));
  for (const home of [annAtHome, boAtHome]) {
    await home.sync();
    await shared.api.call("POST me/link", { body: { pass: (await home.api.call("POST me/device-code")).pass } });
    for (const each of [shared, home]) await each.sync();
    expect(await shared.ids()).toEqual(await home.ids());
  }
  await annAtHome.sync();
  expect([await annAtHome.ids(), await boAtHome.ids(), boAtHome.read("records")]).toEqual([
    ["anns"],
    ["bos"],
    undefined,
  ]);
});

test("after a restore, a solve that was deleted or finished since the backup stays so on every device", async () => {
  const host = await openHost();
  await host.start();
  const token = nanoid();
  const [laptop, phone, wiped] = await Promise.all(range(3).map(() => browserOf(host.api(token))));
  await laptop.keep(solveOf("deleted"), solveOf("finished", [0]));
  for (const each of [laptop, phone]) await each.sync();
  const file = join(host.scratch, "saved.sqlite");
  await host.run("backup", file);
  host.date.now += 60_000;
  await laptop.delete("deleted");
  await laptop.keep(solveOf("finished"));
  await laptop.sync();

  expect((await host.run("restore", file, "--replace")).code).toBe(0);
  host.date.now += 60_000;
  await phone.keep(solveOf("later"));
  for (const each of [phone, laptop, phone, wiped]) await each.sync();
  for (const { db } of [laptop, phone, wiped]) {
    expect(await db.getAll("solves")).toMatchObject(["finished", "later"].map((id) => ({ id, isSolved: true })));
  }
});
