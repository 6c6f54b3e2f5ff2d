import { signal, type Signal } from "@preact/signals";
import { memoryStorage, type KeyValueStorage } from "@tilerace/client";
import { IS_EMBED } from "./address.ts";

const PREFIX = "tilerace.";
/** On a shared computer, what would be in local storage is in the tab's, under this. */
const SHARED_PREFIX = "tilerace-shared.";
const PUPIL_PREFIX = "tilerace-pupil.";
const PUPIL_TAB_PREFIX = "tilerace-pupil-tab.";
/** When a tab on a shared computer was last closed or reloaded. */
export const CLOSED_AT = "closed-at";
/** Set in such a tab if another has opened it, as with the projector's. */
export const IS_COPY = "is-copy";
/** In a tab, it is on a shared computer. In local storage, some tab has been. */
const SHARED = "shared";
/** Holds the cause of the latest erasure, and a random id. Every tab keeps a copy, so even a tab that slept sees that it is stale. */
const ERASED = "erased";
/** Set until IndexedDB has been deleted too, which can take longer than the page lives. */
const ERASING = "erasing";

/** What a new player takes over from the one who is set aside. */
const PREFERENCES = ["language", "muted"];

/** Why a browser's data was erased. */
export type Erasure = "player-deleted" | "signed-out" | "replaced" | "card-replaced" | "pupil-removed";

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

const openStorage: typeof withMemoryFallback = IS_EMBED
  ? () => ({ ...memoryStorage(), wipe() {}, isInMemory: () => true })
  : withMemoryFallback;
const lastingStorage = openStorage(() => localStorage);
/** The tab's storage, whether or not a pupil is signed in. */
export const ownTabStorage = openStorage(() => sessionStorage);
/** "This is a shared computer": the tab has a player of its own, and stores nothing that outlasts it. */
export const IS_SHARED = ownTabStorage.getItem(SHARED) !== null;
const sharedStorage = openStorage(() => sessionStorage, SHARED_PREFIX);
const ownStorage = IS_SHARED ? sharedStorage : lastingStorage;
const pupilStorage = openStorage(() => (IS_SHARED ? sessionStorage : localStorage), PUPIL_PREFIX);
const pupilTabStorage = openStorage(() => sessionStorage, PUPIL_TAB_PREFIX);
const hasPupil = (): boolean => pupilStorage.getItem("guest") !== null;
/** A pupil has signed in with a card. The browser's own player and data lie untouched until the pupil signs out. */
export const IS_PUPIL = hasPupil();
const browserStorage = IS_PUPIL ? pupilStorage : ownStorage;
export const tabStorage = IS_PUPIL ? pupilTabStorage : ownTabStorage;
export const STORAGE_PREFIX = IS_PUPIL ? PUPIL_PREFIX : PREFIX;

const erasureIdOf = (storage: KeyValueStorage): string => storage.getItem(ERASED) ?? "";
const [erasureId, pupilErasureId] = [browserStorage, pupilStorage].map(erasureIdOf);

/** Does this tab's part of the latest erasure, and gives its cause if the tab was open then. */
function finishErasure(browser: WipeableStorage, tab: WipeableStorage, prefix: string): Erasure | undefined {
  const [id, tabId] = [erasureIdOf(browser), tab.getItem(ERASED)];
  if ((tabId ?? "") !== id) tab.wipe("tab-guest", SHARED, CLOSED_AT, IS_COPY);
  tab.setItem(ERASED, id);
  // IndexedDB queues any open of the database behind this deletion.
  if (!IS_SHARED && browser.getItem(ERASING) && "indexedDB" in self)
    indexedDB.deleteDatabase(`${prefix}practice`).onsuccess = () => browser.removeItem(ERASING);
  // A tab's own guest leaves the cause alone, with no id.
  if (tabId === null || tabId === id) return undefined;
  return (/^[a-z-]+$/.exec(tabId) ?? /^[a-z-]+/.exec(id))?.[0] as Erasure | undefined;
}

const pupilErasure = pupilErasureId ? finishErasure(pupilStorage, pupilTabStorage, PUPIL_PREFIX) : undefined;
/** Set if this tab was open when its player was erased. */
export const erasure = finishErasure(ownStorage, ownTabStorage, PREFIX) ?? pupilErasure;

/** The player has been erased since this page was loaded. It must be loaded again, as it holds their data in memory. */
export function isErasedSinceLoad(): boolean {
  return erasureIdOf(browserStorage) !== erasureId;
}

/** The page must be loaded again, as its player was erased, or a pupil has signed in or out. */
export function hasPlayerChanged(): boolean {
  return isErasedSinceLoad() || erasureIdOf(pupilStorage) !== pupilErasureId || hasPupil() !== IS_PUPIL;
}

/** A pupil was signed out by their teacher, and needs to be told. */
export function hasCardEnded(): boolean {
  return IS_PUPIL && /^(card|pupil)-/.test(erasureIdOf(pupilStorage));
}

/** Erases everything but the language, and stores this guest. Each tab erases its own storage as it loads again. */
export function eraseBrowser(guest: object | undefined, cause: Erasure, storage = browserStorage): void {
  storage.wipe("language", "guest", ERASED);
  // Written before the guest, or another tab could upload the old data under the new token.
  storage.setItem(ERASING, "true");
  storage.setItem(ERASED, `${cause} ${Math.random()}`);
  if (guest) storage.setItem("guest", JSON.stringify(guest));
  else storage.removeItem("guest");
}

/** Stores a pupil in place of any other. Returns false if storage is off or full, so that a reload would lose them. */
export function storePupil(pupil: object): boolean {
  const preferences = PREFERENCES.map((key) => browserStorage.getItem(key) ?? "null");
  eraseBrowser(pupil, "replaced", pupilStorage);
  pupilTabStorage.removeItem("tab-guest");
  for (const [index, key] of PREFERENCES.entries()) pupilStorage.setItem(key, preferences[index]!);
  return !pupilStorage.isInMemory("guest");
}

/** Erases this tab's own guest at the next load. Local storage belongs to the browser's main guest, and stays. */
export function eraseTab(cause: Erasure): void {
  tabStorage.setItem(ERASED, cause);
}

/** Loads the page again, with a new guest for this tab alone, or with the browser's own. */
export function setShared(isShared: boolean): void {
  for (const storage of [ownTabStorage, sharedStorage, pupilTabStorage]) storage.wipe();
  if (IS_SHARED) pupilStorage.wipe();
  if (isShared) {
    for (const storage of [ownTabStorage, lastingStorage]) storage.setItem(SHARED, "true");
    for (const key of PREFERENCES) sharedStorage.setItem(key, lastingStorage.getItem(key) ?? "null");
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
    if (event.key === STORAGE_PREFIX + key && !isErasedSinceLoad()) value.value = stored = read();
  });
  // A page that Back brings out of the browser's cache has missed those changes, and would write over them.
  addEventListener("pageshow", (event) => {
    if (event.persisted && !isErasedSinceLoad()) value.value = stored = read();
  });
  return value;
}
