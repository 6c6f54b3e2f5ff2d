import { signal } from "@preact/signals";
import { ApiError } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { HistoryEntry } from "@tilerace/protocol";
import { DECKS_REMEMBERED, progress } from "../games/decks/progress.ts";
import { api, browserGuest, guest } from "../platform/guest.ts";
import { IS_SHARED } from "../platform/storage.ts";
import { toast } from "../ui/toasts.tsx";
import { t } from "../platform/language/index.ts";
import type { DocumentEntry } from "./database.ts";
import { closeSolves } from "./open-solves.ts";
import { records } from "./records.ts";
import { database } from "./store.ts";
import { syncHistory, type SyncLimit } from "./sync.ts";
import { lastChange, notifyAllTabs } from "./use-solves.ts";

// A browser may wipe its storage, so the player's solves, records and deck practice are also stored on the server.

const RETRY_DELAY: Millis = 30_000;

export type BackupStatus = "saved" | "waiting" | SyncLimit;

/** How the latest sync ended. */
export const backupStatus = signal<BackupStatus | undefined>(undefined);

let running = Promise.resolve();
let next: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let isFollowing = false;
let hasAskedForStorage = false;

/** Syncs now, and from now on after each change. It never rejects: `backupStatus` has the outcome. */
export function backUpHistory(): Promise<void> {
  next ??= running = running.then(() => {
    next = undefined;
    return syncOnce();
  });
  if (!isFollowing) followChanges();
  return next;
}

function followChanges(): void {
  isFollowing = true;
  const sync = (): void => void backUpHistory();
  for (const source of [records, progress, lastChange]) source.subscribe(sync);
  addEventListener("online", sync);
  // No sync starts as the page is hidden: it may be closing, and saving its last solve needs the database.
  document.addEventListener("visibilitychange", () => document.hidden || sync());
}

async function syncOnce(): Promise<void> {
  // The history belongs to the browser's main guest, not to a second guest in this tab.
  if (guest().token !== browserGuest.peek()?.token) return;
  clearTimeout(retry);
  try {
    const db = await database();
    const limit = await syncHistory(api(), { db, readDocuments, writeDocuments, clearDocuments, onSolvesChanged });
    if (limit && limit !== backupStatus.peek()) toast(backupText(limit));
    backupStatus.value = limit ?? "saved";
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === "offline")) console.warn(error);
    backupStatus.value = "waiting";
    retry = setTimeout(backUpHistory, RETRY_DELAY);
  }
  requestPersistentStorage();
}

export function backupText(status: BackupStatus): string {
  return status === "player-history-quota" || status === "server-history-quota"
    ? t(`refusal.${status}`)
    : t(`practice.backup.${status}`);
}

/** Chrome and Safari decide without asking. Firefox asks the player, which is worth it only if the server has no room. */
function requestPersistentStorage(): void {
  const hasHistory = lastChange.peek() !== "" || readDocuments().length > 0;
  const isFull = backupStatus.peek() !== "saved" && backupStatus.peek() !== "waiting";
  if (hasAskedForStorage || IS_SHARED || !hasHistory || (navigator.userAgent.includes("Firefox/") && !isFull)) return;
  hasAskedForStorage = true;
  // It is missing over plain http.
  navigator.storage?.persist().catch(console.warn);
}

/** An invalid document is left out, as the server would refuse the whole batch. */
function readDocuments(): DocumentEntry[] {
  return Object.entries({ records, deck: progress })
    .flatMap(([kind, stored]) => Object.entries(stored.peek()).map(([id, value]) => ({ kind, id, value })))
    .flatMap((entry) => (HistoryEntry.safeParse(entry).data as DocumentEntry | undefined) ?? []);
}

function writeDocuments(entries: DocumentEntry[]): void {
  const times = entries.flatMap(({ kind, id, value }) => (kind === "records" ? [[id, value] as const] : []));
  if (times.length > 0) records.value = { ...records.peek(), ...Object.fromEntries(times) };

  const decks = Object.fromEntries(entries.flatMap(({ kind, id, value }) => (kind === "deck" ? [[id, value]] : [])));
  // Decks that are new here go first, so that they never push out one that was practised here.
  const all = Object.entries({ ...decks, ...progress.peek(), ...decks }).slice(-DECKS_REMEMBERED);
  if (JSON.stringify(all) !== JSON.stringify(Object.entries(progress.peek()))) progress.value = Object.fromEntries(all);
}

function clearDocuments(): void {
  [records.value, progress.value] = [{}, {}];
}

function onSolvesChanged(ids: string[]): void {
  closeSolves(ids);
  notifyAllTabs();
}
