import { range } from "@tilerace/engine";
import type { HistoryEntry } from "@tilerace/protocol";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from "idb";
import { nanoid } from "nanoid";
import type { Solve, SolveWithReplay, SerializedLeg } from "./solve.ts";

const VERSION = 2;
/** The page can draw between two batches. */
export const BATCH_SIZE = 1000;

/** The solves of one category in one session. */
export type ListKey = [session: string, category: string];

/** A solve to store, or null to delete it. */
export type SolveChange = [id: string, full: SolveWithReplay | null];

/** A change to a solve that the server has yet to confirm. */
export interface UnsentChange {
  /** A random id, which distinguishes this change from a later one to the same solve. */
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
  replays: { key: string; value: SerializedLeg[] };
  /** The ids of deleted solves, which an older copy on the server must not bring back. */
  deleted: { key: string; value: true };
  unsent: { key: string; value: UnsentChange };
  /** The server's last known copies, against which local changes are detected. */
  documents: { key: [kind: string, id: string]; value: DocumentEntry };
  cursor: { key: "cursor"; value: Cursor };
}

export type Database = IDBPDatabase<Schema>;
export type WriteTransaction = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

/** A new database starts with `initialSolves`. After `onClosed`, the database must be opened again. */
export async function openDatabase(
  name: string,
  initialSolves: () => Solve[],
  onClosed: () => void,
): Promise<Database> {
  const database: Database = await openDB<Schema>(name, VERSION, {
    upgrade(db, version) {
      if (version < 1) {
        db.createObjectStore("replays");
        const solves = db.createObjectStore("solves", { keyPath: "id" });
        solves.createIndex("order", ["session", "category", "at", "id"]);
        for (const solve of initialSolves()) void solves.add(solve);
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
  work: (tx: WriteTransaction) => Promise<Result>,
): Promise<Result> {
  const tx = db.transaction([...db.objectStoreNames], "readwrite");
  const [result] = await Promise.all([work(tx), tx.done]);
  return result;
}

/** Stores a solve, or with null deletes it. */
export function setSolve(tx: WriteTransaction, id: string, full: SolveWithReplay | null): Promise<unknown>[] {
  const [solves, replays] = [tx.objectStore("solves"), tx.objectStore("replays")];
  const deleted = tx.objectStore("deleted");
  return full
    ? [solves.put(full.solve), replays.put(full.legs, id), deleted.delete(id)]
    : [solves.delete(id), replays.delete(id), deleted.put(true, id)];
}

export function markUnsent(tx: WriteTransaction, id: string, isImport = false): Promise<unknown> {
  return tx.objectStore("unsent").put({ stamp: nanoid(), isImport }, id);
}

/** Stores local changes and marks them unsent. It only writes, as a closing page never gets the result of a read. */
export function changeSolves(db: Database, changes: readonly SolveChange[], isImport = false): Promise<void> {
  return inTransaction(db, async (tx) => {
    const batches = batchesOf(changes);
    for (const batch of batches) {
      const writes = batch.flatMap(([id, full]) => [...setSolve(tx, id, full), markUnsent(tx, id, isImport)]);
      if (batch === batches.at(-1)) tx.commit();
      await Promise.all(writes);
    }
  });
}

export function batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}
