import {
  batchesOf,
  BATCH_SIZE,
  changeSolves,
  openDatabase,
  type Database,
  type ListKey,
  type SolveChange,
} from "./database.ts";
import { IS_SHARED, isErasedSinceLoad, STORAGE_PREFIX } from "../platform/storage.ts";
import { closeSolves } from "./open-solves.ts";
import { oldSlideRecords } from "./records.ts";
import type { Solve, SolveWithReplay } from "./solve.ts";

const NAME = `${STORAGE_PREFIX}practice`;

let opening: Promise<Database> | undefined;

/** After an open has failed, or the connection has been lost, the next call opens it again. */
export function database(): Promise<Database> {
  return (opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  }));
}

async function open(): Promise<Database> {
  // On a shared computer, IndexedDB is replaced by one in memory, which the server's copy fills.
  if (IS_SHARED) await import("fake-indexeddb/auto");
  return openDatabase(NAME, solvesInRecords, forgetConnection);
}

/** A page whose player has been erased must not open it again, as it still holds their solves in memory. */
function forgetConnection(): void {
  if (!isErasedSinceLoad()) opening = undefined;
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
    const batch = await db.getAllFromIndex("solves", "order", rest, BATCH_SIZE);
    solves.push(...batch);
    if (batch.length < BATCH_SIZE) return solves;
  }
}

/** Every session and category that has a solve. */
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
    const replays = await Promise.all(batch.map(({ id }) => store.get(id)));
    found.push(...batch.map((solve, index) => ({ solve, legs: replays[index] ?? [] })));
  }
  return found;
}

export async function findSolve(id: string): Promise<SolveWithReplay | undefined> {
  const solve = await (await database()).get("solves", id);
  return solve && (await withReplays([solve]))[0];
}

/** Replaces any solve with the same id. */
export async function saveSolve(full: SolveWithReplay): Promise<void> {
  await changeSolves(await database(), [[full.solve.id, full]]);
}

/** Adds the solves that are not stored yet, in one transaction. Returns how many. */
export async function importSolves(offered: readonly SolveWithReplay[]): Promise<number> {
  const db = await database();
  const known = new Set(await db.getAllKeys("solves"));
  const added = offered.filter(({ solve: { id } }) => !known.has(id) && known.add(id));
  const changes = added.map((full): SolveChange => [full.solve.id, full]);
  await changeSolves(db, changes, true);
  return added.length;
}

export async function deleteSolves(solves: readonly Solve[]): Promise<void> {
  closeSolves(solves.map(({ id }) => id));
  const changes = solves.map(({ id }): SolveChange => [id, null]);
  await changeSolves(await database(), changes);
}
