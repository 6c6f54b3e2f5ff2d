import { signal, type Signal } from "@preact/signals";
import { memoryStorage, type KeyValueStorage } from "@tilerace/client";
import { IS_EMBED } from "./address.ts";

const PREFIX = "tilerace.";
/** On a shared computer, what would be in local storage is in the tab's, under this. */
const SHARED_PREFIX = "tilerace-shared.";
/** In a tab, it is on a shared computer. In local storage, some tab has been. */
const SHARED = "shared";
/** Holds the cause of the latest erasure, and a random id. Every tab keeps a copy, so even a tab that slept sees that it is stale. */
const ERASED = "erased";
/** Set until IndexedDB has been deleted too, which can take longer than the page lives. */
const ERASING = "erasing";

/** Why a browser's data was erased. */
export type Erasure = "player-deleted" | "signed-out" | "replaced";

interface WipeableStorage extends KeyValueStorage {
  /** Removes all of the game's keys except these. */
  wipe(...kept: string[]): void;
  isInMemory(key: string): boolean;
}

/** Storage can be switched off or full. Values are then kept in memory, until the next reload. */
function withMemoryFallback(open: () => Storage, prefix = PREFIX): WipeableStorage {
  const memory = memoryStorage();
  let hasWarned = false;
  const withFallback = <Result>(use: (storage: KeyValueStorage) => Result): Result => {
    try {
      return use(open());
    } catch (error) {
      if (!hasWarned) console.warn("The browser's storage failed, so the game goes on from memory.", error);
      hasWarned = true;
      return use(memory);
    }
  };
  return {
    getItem: (key) => memory.getItem(prefix + key) ?? withFallback((storage) => storage.getItem(prefix + key)),
    isInMemory: (key) => memory.getItem(prefix + key) !== null,
    setItem(key, value) {
      memory.removeItem(prefix + key);
      withFallback((storage) => storage.setItem(prefix + key, value));
    },
    removeItem(key) {
      memory.removeItem(prefix + key);
      withFallback((storage) => storage.removeItem(prefix + key));
    },
    wipe: (...kept) =>
      withFallback((storage) => {
        for (const key of Object.keys(storage))
          if (key.startsWith(prefix) && !kept.includes(key.slice(prefix.length))) storage.removeItem(key);
      }),
  };
}

const embedStorage = (): WipeableStorage => ({ ...memoryStorage(), wipe() {}, isInMemory: () => true });
const lastingStorage = IS_EMBED ? embedStorage() : withMemoryFallback(() => localStorage);
export const tabStorage = IS_EMBED ? embedStorage() : withMemoryFallback(() => sessionStorage);
/** "This is a shared computer": the tab has a player of its own, and stores nothing that outlasts it. */
export const IS_SHARED = tabStorage.getItem(SHARED) !== null;
const sharedStorage = withMemoryFallback(() => sessionStorage, SHARED_PREFIX);
const browserStorage = IS_SHARED ? sharedStorage : lastingStorage;

const erasureId = browserStorage.getItem(ERASED) ?? "";
const tabErasureId = tabStorage.getItem(ERASED);
/** Set if this tab was open when its player was erased. A tab's own guest leaves the cause alone, with no id. */
export const erasure =
  tabErasureId === null || tabErasureId === erasureId
    ? undefined
    : ((/^[a-z-]+$/.exec(tabErasureId) ?? /^[a-z-]+/.exec(erasureId))?.[0] as Erasure | undefined);
if ((tabErasureId ?? "") !== erasureId) tabStorage.wipe("tab-guest", SHARED);
tabStorage.setItem(ERASED, erasureId);

// IndexedDB queues any open of the database behind this deletion.
if (!IS_SHARED && browserStorage.getItem(ERASING) && "indexedDB" in self)
  indexedDB.deleteDatabase(`${PREFIX}practice`).onsuccess = () => browserStorage.removeItem(ERASING);

/** The player has been erased since this page was loaded. It must be loaded again, as it holds their data in memory. */
export function isErasedSinceLoad(): boolean {
  return (browserStorage.getItem(ERASED) ?? "") !== erasureId;
}

/** Erases everything but the language, and stores this guest. Each tab erases its own storage as it loads again. */
export function eraseBrowser(guest: object, cause: Erasure): void {
  browserStorage.wipe("language", "guest", ERASED);
  // Written before the guest, or another tab could upload the old data under the new token.
  browserStorage.setItem(ERASING, "true");
  browserStorage.setItem(ERASED, `${cause} ${Math.random()}`);
  browserStorage.setItem("guest", JSON.stringify(guest));
}

/** Erases this tab's own guest at the next load. Local storage belongs to the browser's main guest, and stays. */
export function eraseTab(cause: Erasure): void {
  tabStorage.setItem(ERASED, cause);
}

/** Loads the page again, with a new guest for this tab alone, or with the browser's own. */
export function setShared(isShared: boolean): void {
  for (const storage of [tabStorage, sharedStorage]) storage.wipe();
  if (isShared) {
    for (const storage of [tabStorage, lastingStorage]) storage.setItem(SHARED, "true");
    for (const key of ["language", "muted"]) sharedStorage.setItem(key, lastingStorage.getItem(key) ?? "null");
  }
  location.reload();
}

/** Whoever used this browser before may have left a session open at the sign-in provider. */
export function hasHadOtherUsers(): boolean {
  return [SHARED, ERASED].some((key) => lastingStorage.getItem(key) !== null);
}

/** The browser's storage did not take this key's latest value, which a reload would lose. */
export function isOnlyInMemory(key: string): boolean {
  return browserStorage.isInMemory(key);
}

/** A signal that is kept as JSON, and follows changes made in other tabs. See docs/developing/formats.md. */
export function storedSignal<Value>(key: string, initial: Value, storage = browserStorage): Signal<Value> {
  const read = (): Value => {
    try {
      return (JSON.parse(storage.getItem(key) ?? "null") as Value | null) ?? initial;
    } catch (error) {
      console.warn(`What is stored as ${PREFIX}${key} is not JSON, and is ignored.`, error);
      return initial;
    }
  };
  const value = signal(read());
  let stored = value.peek();

  value.subscribe((next) => {
    // A page saves its work as it closes, which would bring an erased player's data back.
    if (next !== stored && !isErasedSinceLoad()) storage.setItem(key, JSON.stringify((stored = next) ?? null));
  });
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key && !isErasedSinceLoad()) value.value = stored = read();
  });
  // A page that Back brings out of the browser's cache has missed those changes, and would write over them.
  addEventListener("pageshow", (event) => {
    if (event.persisted && !isErasedSinceLoad()) value.value = stored = read();
  });
  return value;
}
