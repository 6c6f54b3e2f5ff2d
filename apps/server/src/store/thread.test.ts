import { once } from "node:events";
import { mkdirSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { range } from "@tilerace/engine";
import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { tryLockFolder } from "../database/locks.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";
import { transaction } from "../database/transactions.ts";
import { ensurePlayer, mergeJourney, readJourney } from "../players/queries.ts";
import { StartError } from "../start-error.ts";
import { freshPlace } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, until } from "../testing/live-site.ts";
import { makeMove } from "../testing/table.ts";
import { isWritable, StoreStopped } from "./faults.ts";
import { openStore } from "./open.ts";
import { MAX_CALLS_IN_FLIGHT } from "./thread.ts";

/** Every worker that this process starts from now on. `onCall` sees each call to the store just after it is sent. */
function watchWorkers(onCall = () => {}) {
  const workers = [];
  function watch(worker) {
    workers.push(worker);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message) => {
      post(message);
      onCall(message.request, worker);
    };
  }
  process.on("worker", watch);
  onTestFinished(() => process.off("worker", watch));
  return workers;
}

async function open() {
  const place = await freshPlace("SQLite");
  const opened = await openStore(place.settings, pino({ level: "silent" }), Date.now);
  onTestFinished(() => opened.close().then(place.remove));
  return { store: opened.store, place };
}

const isReady = async ({ site }) => (await fetch(`${site}readyz`)).ok;
const savesResult = ({ name, args }) => name === "writeJobs" && args[0].some(({ write }) => write.type === "result");

/** Finishes a rated race, and checks that it counted exactly once. */
async function expectSavedOnce(site, apis, players, races = 1) {
  const { id } = (await site.finish(players)).card;
  const { id: player } = await apis[0].call("GET me");
  expect((await apis[0].replay(id)).events.at(-1).type).toBe("end");
  expect(await apis[0].call("GET players/:id", { id: player })).toMatchObject({
    ratings: [{ races }],
    rivals: [{ wins: races }],
  });
}

test("a worker that dies in mid-race is restarted, and the race and all that was saved before are kept", async () => {
  const workers = watchWorkers();
  const site = await openSite();
  const apis = [site.guest(), site.guest()];
  const { players } = await pairUp(site, apis);
  await apis[0].call("PUT me/avatar", { body: { avatar: 7 } });
  makeMove(players[0]);

  await workers[0].terminate();
  makeMove(players[0]);
  await expectSavedOnce(site, apis, players);
  expect(await apis[0].call("GET me")).toMatchObject({ avatar: 7 });
  await until(() => isReady(site));
  expect(site.errors.map(({ msg }) => msg)).toEqual(["The database's thread has stopped, and will be restarted"]);
  expect(await tryLockFolder(site.place.settings.dataDir)).toBeUndefined();
});

test.each([
  ["as it saves a result", (worker) => worker.terminate()],
  [
    "after it has saved a result, and before its answer arrives",
    (worker) => {
      // Earlier calls lose their answers too.
      worker.removeAllListeners("message");
      worker.on("message", ({ value }) => value?.[0]?.seats && worker.terminate());
    },
  ],
])("a race counts once if the worker dies %s", async (_, kill) => {
  const workers = watchWorkers((call, worker) => worker === workers[0] && savesResult(call) && kill(worker));
  const site = await openSite();
  const apis = [site.guest(), site.guest()];
  await expectSavedOnce(site, apis, (await pairUp(site, apis)).players);
  expect(workers).toHaveLength(2);
});

test("a request whose call was in flight gets 503, and restarts slow down while the file cannot be opened", async () => {
  const workers = watchWorkers(({ name }, worker) => {
    if (name === "setAvatar") void worker.removeAllListeners("message").terminate();
  });
  const site = await openSite();
  const api = site.guest();
  const { id } = await api.call("GET me");
  const exit = once(workers[0], "exit");
  const refusal = refusalOf(api.call("PUT me/avatar", { body: { avatar: 7 } }));
  await exit;
  const file = join(site.place.settings.dataDir, SQLITE_FILE);
  renameSync(file, `${file}.away`);
  mkdirSync(file);
  expect(await refusal).toBe("database-down");

  const start = performance.now();
  await until(() => workers.length === 5);
  expect(performance.now() - start).toBeGreaterThan(1000);
  expect(await isReady(site)).toBe(false);
  expect(site.errors.at(-1).err.message).toContain(`Cannot open ${file}`);

  rmdirSync(file);
  renameSync(`${file}.away`, file);
  await until(() => isReady(site));
  expect(await api.call("GET me")).toMatchObject({ id });
});

test("an error crosses from the worker with its code, and a failed start with its class and cause", async () => {
  const { store, place } = await open();
  const bringBack = await place.takeDown();
  await expect(store.players.setAvatar("nobody", 1)).rejects.toMatchObject({ code: "SQLITE_BUSY" });
  await bringBack();

  const settings = { ...place.settings, dataDir: join(place.settings.dataDir, SQLITE_FILE) };
  const error = await openStore(settings, pino({ level: "silent" }), Date.now).catch((error) => error);
  expect(error).toBeInstanceOf(StartError);
  expect(error.cause.code).toBe("EEXIST");
});

test("a call that reads before it writes still gets the lock that a command gives up meanwhile", async () => {
  const place = await freshPlace("SQLite");
  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy().then(place.remove));
  const player = await ensurePlayer(db, "ann", "Ann", 0);
  const bringBack = await place.takeDown();

  const merge = (trx) => mergeJourney(trx, player, [3]);
  expect(await transaction(db, (trx) => merge(trx).finally(bringBack))).toEqual([3]);
  expect(await readJourney(db, player)).toEqual([3]);
});

test("a call that fails half way leaves nothing behind", async () => {
  const { store } = await open();
  const job = (write) => ({ write, claim: { code: "ROOM", owner: 1 }, at: 0 });
  const jobs = [job({ type: "name", person: { key: "ann" }, name: "Ann" }), job({ type: "name", person: null })];
  await expect(store.jobs.writeJobs(jobs)).rejects.toThrow("null");
  expect(await store.players.findPlayer("ann")).toBeUndefined();
});

test("the journal's write goes ahead of the calls that are waiting", async () => {
  const { store, place } = await open();
  // Each of these waits for the lock, so the rest pile up.
  const bringBack = await place.takeDown();
  const order = [];
  const calls = range(10).map(() => store.players.setAvatar("nobody", 1).catch(() => order.push("other")));
  calls.push(store.journal.writeDeltas({ id: "one", clock: 0 }, []).catch(() => order.push("journal")));
  await Promise.all(calls);
  await bringBack();
  expect(order.indexOf("journal")).toBeLessThan(order.length - 1);
});

test("however many calls wait, the event loop turns between their answers", async () => {
  const { store } = await open();
  const answersByTurn = [0];
  const countTurn = () => (answersByTurn.push(0), (turn = setImmediate(countTurn)));
  let turn = setImmediate(countTurn);
  const busy = new Int32Array(new SharedArrayBuffer(4));

  await Promise.all(
    range(50).map(async () => {
      await store.players.findPlayer("nobody");
      answersByTurn[answersByTurn.length - 1]++;
      // A slow handler gives the worker time to answer everything that it has been sent.
      Atomics.wait(busy, 0, 0, 5);
    }),
  );
  clearImmediate(turn);
  expect(Math.max(...new Set(answersByTurn))).toBeLessThanOrEqual(MAX_CALLS_IN_FLIGHT);
});

test("a worker that dies inside a transaction leaves none of it, and no lock", async () => {
  const workers = watchWorkers();
  const { store, place } = await open();
  const before = await store.players.ensurePlayer("before", "Ann", 0);
  const rival = new Sqlite(join(place.settings.dataDir, SQLITE_FILE), { timeout: 0 });
  onTestFinished(() => rival.close());

  const jobs = range(50_000).map((key) => ({ write: { type: "name", person: { key: `${key}` }, name: "Bo" }, at: 0 }));
  const writing = store.jobs.writeJobs(jobs).catch((error) => error);
  await vi.waitFor(() => expect(() => rival.exec("begin immediate; rollback")).toThrow("locked"), 30_000);
  await workers[0].terminate();
  expect(await writing).toBeInstanceOf(StoreStopped);

  await until(() => isWritable(store));
  expect(rival.prepare("select id from players").pluck().all()).toEqual([before]);
});
