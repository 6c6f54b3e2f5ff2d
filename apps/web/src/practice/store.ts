import { range } from "@tilerace/engine";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import { oldSlideRecords } from "./records.ts";
import type { Solve, WrittenLeg } from "./solve.ts";

const NAME = "tilerace.practice";
/** The page can draw between two batches. */
const BATCH = 1000;

/** The solves of one category in one session. */
export type ListKey = [session: string, category: string];

export interface SolveWithReplay {
  solve: Solve;
  legs: WrittenLeg[];
}

interface Schema extends DBSchema {
  solves: { key: string; value: Solve; indexes: { order: [...ListKey, at: number, id: string] } };
  replays: { key: string; value: WrittenLeg[] };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= openDB<Schema>(NAME, 1, {
    upgrade(db) {
      db.createObjectStore("replays");
      const solves = db.createObjectStore("solves", { keyPath: "id" });
      solves.createIndex("order", ["session", "category", "at", "id"]);
      for (const solve of solvesInRecords()) void solves.add(solve);
    },
    // A later release in another tab must be able to upgrade it.
    blocking: () => void opening?.then((db) => db.close()),
    // Safari drops the connection of a page that has slept.
    terminated: () => (opening = undefined),
  }));
}

function solvesInRecords(): Solve[] {
  return oldSlideRecords().flatMap(({ size, category, recent }) => {
    const common = { session: "", category, isSolved: true, isCounted: true };
    return recent.map((time, at) => ({ ...common, id: `record-${size}-${at}-${time}`, at, time }));
  });
}

/** An array sorts after any number or text, so this follows every key of the list. */
function endOf(list: ListKey): IDBValidKey {
  return [...list, []];
}

/** Oldest first. */
export async function solvesIn(list: ListKey): Promise<Solve[]> {
  const db = await database();
  const solves: Solve[] = [];
  for (;;) {
    const last = solves.at(-1);
    const rest = IDBKeyRange.bound(last ? [...list, last.at, last.id] : list, endOf(list), true);
    const batch = await db.getAllFromIndex("solves", "order", rest, BATCH);
    solves.push(...batch);
    if (batch.length < BATCH) return solves;
  }
}

/** Those that have a solve. */
export async function allLists(): Promise<ListKey[]> {
  const lists: ListKey[] = [];
  let cursor = await (await database()).transaction("solves").store.index("order").openKeyCursor();
  while (cursor) {
    lists.push([cursor.key[0], cursor.key[1]]);
    cursor = await cursor.continue(endOf(lists.at(-1)!) as typeof cursor.key);
  }
  return lists;
}

export async function withReplays(solves: readonly Solve[]): Promise<SolveWithReplay[]> {
  const db = await database();
  const found: SolveWithReplay[] = [];
  for (const batch of batchesOf(solves)) {
    const { store } = db.transaction("replays");
    found.push(
      ...(await Promise.all(batch.map(async (solve) => ({ solve, legs: (await store.get(solve.id)) ?? [] })))),
    );
  }
  return found;
}

export async function findSolve(id: string): Promise<SolveWithReplay | undefined> {
  const solve = await (await database()).get("solves", id);
  return solve && (await withReplays([solve]))[0];
}

/** Keeps all of these or none, each in place of any with its id. */
export async function keepSolves(kept: readonly SolveWithReplay[]): Promise<void> {
  await change(kept, (solves, replays, { solve, legs }) => [solves.put(solve), replays.put(legs, solve.id)]);
}

/** Keeps those that are not here yet, and counts them. */
export async function addSolves(offered: readonly SolveWithReplay[]): Promise<number> {
  const known = new Set(await (await database()).getAllKeys("solves"));
  const added = offered.filter(({ solve: { id } }) => !known.has(id) && known.add(id));
  await keepSolves(added);
  return added.length;
}

export async function deleteSolves(gone: readonly Solve[]): Promise<void> {
  await change(gone, (solves, replays, { id }) => [solves.delete(id), replays.delete(id)]);
}

type Writable<Name extends "solves" | "replays"> = IDBPObjectStore<Schema, ["solves", "replays"], Name, "readwrite">;

async function change<Item>(
  items: readonly Item[],
  write: (solves: Writable<"solves">, replays: Writable<"replays">, item: Item) => Promise<unknown>[],
): Promise<void> {
  const transaction = (await database()).transaction(["solves", "replays"] as ["solves", "replays"], "readwrite");
  const [solves, replays] = [transaction.objectStore("solves"), transaction.objectStore("replays")];
  async function writeAll(): Promise<void> {
    const batches = batchesOf(items);
    for (const batch of batches) {
      const writes = batch.flatMap((item) => write(solves, replays, item));
      // A page that is closing hears no answer, and a transaction that waits for one is lost with it.
      if (batch === batches.at(-1)) transaction.commit();
      await Promise.all(writes);
    }
  }
  await Promise.all([writeAll(), transaction.done]);
}

function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return range(Math.ceil(items.length / BATCH)).map((index) => items.slice(index * BATCH, (index + 1) * BATCH));
}
