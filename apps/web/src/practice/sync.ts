import { ApiError, type Api } from "@tilerace/client";
import type { Computation } from "@tilerace/engine";
import { MAX_HISTORY_BYTES, type HistoryEntry } from "@tilerace/protocol";
import { runInSlices } from "../platform/time-slices.ts";
import {
  batchesOf,
  inTransaction,
  markUnsent,
  setSolve,
  type Cursor,
  type Database,
  type DocumentEntry,
  type SolveChange,
  type WriteTransaction,
} from "./database.ts";
import { mergeProgress, mergeRecords } from "./merge.ts";
import type { Solve, SolveWithReplay } from "./solve.ts";
import { parseSolve, serializeSolve } from "./solves-file.ts";

const ENTRIES_PER_REQUEST = 200;
/** Leaves room for the rest of a request's body. */
const BYTES_PER_REQUEST = MAX_HISTORY_BYTES - 1000;

/** Why some of the history could not be uploaded. */
export type SyncLimit = "player-history-quota" | "server-history-quota" | "solve-too-large";

/** What a browser holds of a player's history. */
export interface LocalHistory {
  db: Database;
  readDocuments: () => DocumentEntry[];
  writeDocuments: (entries: DocumentEntry[]) => void;
  clearDocuments: () => void;
  /** Another device has stored or deleted these solves. */
  onSolvesChanged: (ids: string[]) => void;
}

/** An entry on its way to the server. A solve has the stamp of its change. */
interface Outgoing {
  entry: HistoryEntry;
  stamp?: string;
}

/**
 * Merges the server's changes into this browser's history, and then sends this browser's. It can be cut off at any
 * point, and can run in several tabs at once.
 */
export async function syncHistory(api: Api, local: LocalHistory): Promise<SyncLimit | undefined> {
  for (;;) {
    const cursor = await pull(api, local);
    try {
      return await push(api, local, cursor);
    } catch (error) {
      if (!(error instanceof ApiError && error.reason === "history-changed")) throw error;
    }
  }
}

async function pull(api: Api, local: LocalHistory): Promise<Cursor> {
  const { db } = local;
  for (;;) {
    const cursor = await db.get("cursor", "cursor");
    const page = await api.call("GET me/solo-history", { after: cursor?.revision ?? 0 });
    const solves = await runInSlices(parseEntries(page.entries));
    const documents = page.entries.filter((entry) => entry.kind !== "solve");
    const { player, restoredAt, revision } = page;
    const next = { player, restoredAt, revision };
    const hasSwitchedPlayer =
      cursor !== undefined && cursor.player !== player && (await playerExists(api, cursor.player));

    const changed: string[] = [];
    const isDone = await ifCursorUnchanged(db, cursor, async (tx) => {
      if (hasSwitchedPlayer) changed.push(...(await removeSyncedHistory(tx, local)));
      // The first time, or this browser has become another player, or the server was restored from a backup.
      if (cursor?.player !== player || cursor.restoredAt !== restoredAt || cursor.revision > page.latest)
        return resetSync(tx, next);

      await Promise.all(solves.map(async ([id, full]) => (await applyRemoteSolve(tx, id, full)) && changed.push(id)));
      await applyRemoteDocuments(tx, local, documents);
      await tx.objectStore("cursor").put(next, "cursor");
      if (page.revision < page.latest) return false;
      // A power cut can lose the last writes, and another device may then take the revision past this browser's.
      return (await countConfirmed(tx)) <= page.count || resetSync(tx, next);
    });
    if (changed.length > 0) local.onSolvesChanged(changed);
    if (isDone) return next;
  }
}

/** Does the work only if no other tab has moved the cursor, as that tab's data is newer. */
function ifCursorUnchanged<Result>(
  db: Database,
  cursor: Cursor | undefined,
  work: (tx: WriteTransaction) => Promise<Result>,
): Promise<Result | undefined> {
  return inTransaction(db, async (tx) => {
    const stored = await tx.objectStore("cursor").get("cursor");
    return stored?.player === cursor?.player && stored?.revision === cursor?.revision ? work(tx) : undefined;
  });
}

/** Linking a player's last device to another player deletes the first. Their history then moves to the other. */
function playerExists(api: Api, player: string): Promise<boolean> {
  return api.call("GET players/:id", { id: player }).then(
    () => true,
    (error: unknown) =>
      error instanceof ApiError && error.reason === "no-such-player" ? false : Promise.reject(error as Error),
  );
}

/** Removes the previous player's history, which stays on the server. Returns the ids of the removed solves. */
async function removeSyncedHistory(tx: WriteTransaction, local: LocalHistory): Promise<string[]> {
  const unsent = new Set(await tx.objectStore("unsent").getAllKeys());
  const ids = (await tx.objectStore("solves").getAllKeys()).filter((id) => !unsent.has(id));
  for (const batch of batchesOf(ids)) await Promise.all(batch.flatMap((id) => setSolve(tx, id, null)));
  await tx.objectStore("deleted").clear();
  local.clearDocuments();
  return ids;
}

/** Starts a full sync: everything is pulled again, and whatever the server lacks is pushed. */
async function resetSync(tx: WriteTransaction, source: Omit<Cursor, "revision">): Promise<false> {
  const idsIn = (store: "solves" | "deleted" | "unsent"): Promise<string[]> => tx.objectStore(store).getAllKeys();
  const unsent = new Set(await idsIn("unsent"));
  const ids = [...(await idsIn("solves")), ...(await idsIn("deleted"))].filter((id) => !unsent.has(id));
  for (const batch of batchesOf(ids)) await Promise.all(batch.map((id) => markUnsent(tx, id)));
  await tx.objectStore("documents").clear();
  await tx.objectStore("cursor").put({ ...source, revision: 0 }, "cursor");
  return false;
}

/** How many entries the server has confirmed. It should have at least this many. */
async function countConfirmed(tx: WriteTransaction): Promise<number> {
  const count = (store: "solves" | "deleted" | "documents" | "unsent"): Promise<number> =>
    tx.objectStore(store).count();
  return (await count("solves")) + (await count("deleted")) + (await count("documents")) - (await count("unsent"));
}

/** The server checks a solve's form, and not its moves. */
function* parseEntries(entries: HistoryEntry[]): Computation<SolveChange[]> {
  const solves: SolveChange[] = [];
  for (const { kind, id, value } of entries) {
    if (kind !== "solve") continue;
    const full = value && parseSolve({ id, ...value });
    if (full === undefined) console.warn(`The server's copy of solve ${id} is damaged, and is ignored.`);
    else solves.push([id, full]);
    yield;
  }
  return solves;
}

/** Takes the server's copy of a solve, unless an unsent change outranks it. Returns whether the solve changed. */
async function applyRemoteSolve(tx: WriteTransaction, id: string, remote: SolveWithReplay | null): Promise<boolean> {
  const unsent = await tx.objectStore("unsent").get(id);
  const local = await tx.objectStore("solves").get(id);
  const [here, there] = [versionOf(local), versionOf(remote?.solve)];
  if (unsent && (here > there || (unsent.isImport && !remote))) return false;

  await tx.objectStore("unsent").delete(id);
  await Promise.all(setSolve(tx, id, remote));
  return here !== there;
}

/** Orders a solve's versions: its time only grows, solved follows unsolved, and deleted is last. */
function versionOf(solve: Solve | undefined): number {
  return solve ? 2 * solve.time + Number(solve.isSolved) : Infinity;
}

async function applyRemoteDocuments(tx: WriteTransaction, local: LocalHistory, remote: DocumentEntry[]): Promise<void> {
  const store = tx.objectStore("documents");
  const bases = byKey(await store.getAll());
  const here = byKey(local.readDocuments());
  // Local storage can be cleared while IndexedDB survives.
  const missing = [...bases.values()].filter((base) => !here.has(keyOf(base)));
  const merged = remote.map((entry) => mergeDocument(bases.get(keyOf(entry)), here.get(keyOf(entry)), entry));
  local.writeDocuments([...missing, ...merged]);
  await Promise.all(remote.map((entry) => store.put(entry)));
}

function mergeDocument(
  base: DocumentEntry | undefined,
  local: DocumentEntry | undefined,
  remote: DocumentEntry,
): DocumentEntry {
  if (!local) return remote;
  const merge = remote.kind === "deck" ? mergeProgress : mergeRecords;
  // All three have one key, and so one kind.
  const value = merge(base?.value as never, local.value as never, remote.value as never);
  return { ...remote, value } as DocumentEntry;
}

function keyOf({ kind, id }: DocumentEntry): string {
  return `${kind} ${id}`;
}

function byKey(entries: DocumentEntry[]): Map<string, DocumentEntry> {
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

/** Deletions go first, as they make room, and then the small entries, which are the likeliest to fit. */
async function push(api: Api, local: LocalHistory, cursor: Cursor): Promise<SyncLimit | undefined> {
  const { db } = local;
  let limit: SyncLimit | undefined;

  /** Returns false if a quota is full. */
  async function send(all: Outgoing[]): Promise<boolean> {
    if (all.length === 0) return true;
    const body = { after: cursor.revision, entries: all.map(({ entry }) => entry) };
    if (new Blob([JSON.stringify(body)]).size > BYTES_PER_REQUEST) {
      if (all.length > 1) return (await send(all.slice(0, all.length >> 1))) && send(all.slice(all.length >> 1));
      limit ??= "solve-too-large";
      return true;
    }
    try {
      const { revision } = await api.call("PUT me/solo-history", { body });
      const next = { ...cursor, revision };
      await ifCursorUnchanged(db, cursor, (tx) => markSent(tx, all, next));
      cursor = next;
      return true;
    } catch (error) {
      const reason = error instanceof ApiError && error.reason;
      if (reason !== "player-history-quota" && reason !== "server-history-quota") throw error;
      limit = reason;
      return false;
    }
  }

  const unsent = await db.getAllKeys("unsent");
  const deleted = new Set(unsent.length > 0 ? await db.getAllKeys("deleted") : []);
  const [deletions, saves] = [unsent.filter((id) => deleted.has(id)), unsent.filter((id) => !deleted.has(id))];

  for (const ids of batchesOf(deletions, ENTRIES_PER_REQUEST)) await send(await readUnsent(db, ids));
  for (const entries of batchesOf(await changedDocuments(local), ENTRIES_PER_REQUEST))
    await send(entries.map((entry) => ({ entry })));
  for (const ids of batchesOf(saves, ENTRIES_PER_REQUEST)) if (!(await send(await readUnsent(db, ids)))) break;
  return limit;
}

async function changedDocuments({ db, readDocuments }: LocalHistory): Promise<DocumentEntry[]> {
  const bases = byKey(await db.getAll("documents"));
  return readDocuments().filter(
    (entry) => JSON.stringify(entry.value) !== JSON.stringify(bases.get(keyOf(entry))?.value),
  );
}

async function readUnsent(db: Database, ids: string[]): Promise<Outgoing[]> {
  const reading = db.transaction(["unsent", "solves", "replays"]);
  return Promise.all(
    ids.map(async (id): Promise<Outgoing> => {
      const [unsent, solve, legs = []] = await Promise.all([
        reading.objectStore("unsent").get(id),
        reading.objectStore("solves").get(id),
        reading.objectStore("replays").get(id),
      ]);
      const value = solve ? serializeSolve({ solve, legs }) : null;
      return { entry: { kind: "solve", id, value }, stamp: unsent?.stamp };
    }),
  );
}

async function markSent(tx: WriteTransaction, sent: Outgoing[], cursor: Cursor): Promise<void> {
  const unsent = tx.objectStore("unsent");
  await Promise.all(
    sent.map(async ({ entry, stamp }) => {
      if (entry.kind !== "solve") await tx.objectStore("documents").put(entry);
      else if ((await unsent.get(entry.id))?.stamp === stamp) await unsent.delete(entry.id);
    }),
  );
  await tx.objectStore("cursor").put(cursor, "cursor");
}
