import { range } from "@tilerace/engine";
import type { HistoryEntry } from "@tilerace/protocol";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from "idb";
import { nanoid } from "nanoid";
import type { Solve, SolveWithReplay, WrittenLeg } from "./solve.ts";

const VERSION = 2;
/** The page can draw between two batches. */
export const BATCH = 1000;

/** The solves of one category in one session. */
export type ListKey = [session: string, category: string];

/** A change to a solve that the server has yet to confirm. */
export interface Unsent {
  /** Tells this change from a later one to the same solve. */
  stamp: string;
  /** Only an import brings back a solve that was deleted. */
  isImport: boolean;
}

/** How far this browser has read the server's copy, and whose it is. */
export interface Cursor {
  player: string;
  restoredAt: number;
  revision: number;
}

/** Records and deck practice. They are kept in local storage, each as a whole. */
export type DocumentEntry = Exclude<HistoryEntry, { kind: "solve" }>;

interface Schema extends DBSchema {
  solves: { key: string; value: Solve; indexes: { order: [...ListKey, at: number, id: string] } };
  replays: { key: string; value: WrittenLeg[] };
  /** The ids of deleted solves, which an older copy on the server must not bring back. */
  deleted: { key: string; value: true };
  unsent: { key: string; value: Unsent };
  /** Each as the server last had it, which shows what has changed here since. */
  documents: { key: [kind: string, id: string]; value: DocumentEntry };
  cursor: { key: "cursor"; value: Cursor };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

/** A new database starts with `firstSolves`. After `onClosed` the connection is of no more use. */
export async function openDatabase(name: string, firstSolves: () => Solve[], onClosed: () => void): Promise<Database> {
  const database: Database = await openDB<Schema>(name, VERSION, {
    upgrade(db, version) {
      if (version < 1) {
        db.createObjectStore("replays");
        const solves = db.createObjectStore("solves", { keyPath: "id" });
        solves.createIndex("order", ["session", "category", "at", "id"]);
        for (const solve of firstSolves()) void solves.add(solve);
      }
      for (const store of ["deleted", "unsent", "cursor"] as const) db.createObjectStore(store);
      db.createObjectStore("documents", { keyPath: ["kind", "id"] });
    },
    // Another tab must be able to upgrade or delete it.
    blocking() {
      database.close();
      onClosed();
    },
    // Safari drops the connection of a page that has slept.
    terminated: onClosed,
  });
  return database;
}

/** Does all of `work` or none of it. */
export async function inTransaction<Result>(
  db: Database,
  work: (writing: Writing) => Promise<Result>,
): Promise<Result> {
  const writing = db.transaction([...db.objectStoreNames], "readwrite");
  const [result] = await Promise.all([work(writing), writing.done]);
  return result;
}

/** Stores a solve, or with null deletes it. */
export function setSolve(writing: Writing, id: string, kept: SolveWithReplay | null): Promise<unknown>[] {
  const [solves, replays] = [writing.objectStore("solves"), writing.objectStore("replays")];
  const deleted = writing.objectStore("deleted");
  return kept
    ? [solves.put(kept.solve), replays.put(kept.legs, id), deleted.delete(id)]
    : [solves.delete(id), replays.delete(id), deleted.put(true, id)];
}

export function markUnsent(writing: Writing, id: string, isImport = false): Promise<unknown> {
  return writing.objectStore("unsent").put({ stamp: nanoid(), isImport }, id);
}

/** Makes changes that come from this browser. It reads nothing, as a page that is closing hears no answer. */
export function changeSolves(
  db: Database,
  changes: readonly [id: string, kept: SolveWithReplay | null][],
  isImport = false,
): Promise<void> {
  return inTransaction(db, async (writing) => {
    const batches = batchesOf(changes);
    for (const batch of batches) {
      const writes = batch.flatMap(([id, kept]) => [...setSolve(writing, id, kept), markUnsent(writing, id, isImport)]);
      if (batch === batches.at(-1)) writing.commit();
      await Promise.all(writes);
    }
  });
}

export function batchesOf<Item>(items: readonly Item[], size = BATCH): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}
