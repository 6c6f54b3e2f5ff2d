import { signal, type Signal } from "@preact/signals";
import { memoryStorage, type KeyValueStorage } from "@tilerace/client";
import { IS_EMBED } from "./address.ts";

const PREFIX = "tilerace.";
/** Holds a random id that changes at each erasure. Every tab keeps a copy, so even a tab that slept sees that it is stale. */
const ERASED = "erased";
/** Set until IndexedDB has been deleted too, which can take longer than the page lives. */
const ERASING = "erasing";

interface WipeableStorage extends KeyValueStorage {
  /** Removes all of the game's keys except these. */
  wipe(...kept: string[]): void;
  isInMemory(key: string): boolean;
}

/** Storage can be switched off or full. Values are then kept in memory, until the next reload. */
function withMemoryFallback(open: () => Storage): WipeableStorage {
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
    getItem: (key) => memory.getItem(PREFIX + key) ?? withFallback((storage) => storage.getItem(PREFIX + key)),
    isInMemory: (key) => memory.getItem(PREFIX + key) !== null,
    setItem(key, value) {
      memory.removeItem(PREFIX + key);
      withFallback((storage) => storage.setItem(PREFIX + key, value));
    },
    removeItem(key) {
      memory.removeItem(PREFIX + key);
      withFallback((storage) => storage.removeItem(PREFIX + key));
    },
    wipe: (...kept) =>
      withFallback((storage) => {
        for (const key of Object.keys(storage))
          if (key.startsWith(PREFIX) && !kept.includes(key.slice(PREFIX.length))) storage.removeItem(key);
      }),
  };
}

const embedStorage = (): WipeableStorage => ({ ...memoryStorage(), wipe() {}, isInMemory: () => true });
const browserStorage = IS_EMBED ? embedStorage() : withMemoryFallback(() => localStorage);
export const tabStorage = IS_EMBED ? embedStorage() : withMemoryFallback(() => sessionStorage);

const erasureId = browserStorage.getItem(ERASED) ?? "";
const tabErasureId = tabStorage.getItem(ERASED);
/** This tab was open when its player was erased. */
export const wasErased = tabErasureId !== null && tabErasureId !== erasureId;
if ((tabErasureId ?? "") !== erasureId) tabStorage.wipe("tab-guest");
tabStorage.setItem(ERASED, erasureId);

// IndexedDB queues any open of the database behind this deletion.
if (browserStorage.getItem(ERASING) && "indexedDB" in self)
  indexedDB.deleteDatabase(`${PREFIX}practice`).onsuccess = () => browserStorage.removeItem(ERASING);

/** The player has been erased since this page was loaded. It must be loaded again, as it holds their data in memory. */
export function isErasedSinceLoad(): boolean {
  return (browserStorage.getItem(ERASED) ?? "") !== erasureId;
}

/** Erases everything but the language, and stores this guest. Each tab erases its own storage as it loads again. */
export function eraseBrowser(guest: object): void {
  browserStorage.wipe("language", "guest", ERASED);
  // Written before the guest, or another tab could upload the old data under the new token.
  browserStorage.setItem(ERASING, "true");
  browserStorage.setItem(ERASED, String(Math.random()));
  browserStorage.setItem("guest", JSON.stringify(guest));
}

/** Erases this tab's own guest at the next load. Local storage belongs to the browser's main guest, and stays. */
export function eraseTab(): void {
  tabStorage.setItem(ERASED, "true");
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
