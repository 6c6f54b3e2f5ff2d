import { signal, type Signal } from "@preact/signals";
import { memoryStorage, type KeyValueStorage } from "@tilerace/client";

const PREFIX = "tilerace.";
/** The key of a stamp that is new at each erasure. Every tab keeps a copy, so even one that slept can tell that it is stale. */
const ERASED = "erased";
/** Set until IndexedDB has been deleted too, which can take longer than the page lives. */
const ERASING = "erasing";

interface WipeableStorage extends KeyValueStorage {
  /** Removes every key of the game's but these. */
  wipe(...kept: string[]): void;
  isInMemory(key: string): boolean;
}

/** Storage can be switched off or full. The game then goes on from memory, and forgets at the next reload. */
function withMemoryFallback(storage: () => Storage): WipeableStorage {
  const memory = memoryStorage();
  let hasWarned = false;
  const attempt = <Result>(use: (shelf: KeyValueStorage) => Result): Result => {
    try {
      return use(storage());
    } catch (error) {
      if (!hasWarned) console.warn("The browser's storage failed, so the game goes on from memory.", error);
      hasWarned = true;
      return use(memory);
    }
  };
  return {
    getItem: (key) => memory.getItem(PREFIX + key) ?? attempt((shelf) => shelf.getItem(PREFIX + key)),
    isInMemory: (key) => memory.getItem(PREFIX + key) !== null,
    setItem(key, value) {
      memory.removeItem(PREFIX + key);
      attempt((shelf) => shelf.setItem(PREFIX + key, value));
    },
    removeItem(key) {
      memory.removeItem(PREFIX + key);
      attempt((shelf) => shelf.removeItem(PREFIX + key));
    },
    wipe: (...kept) =>
      attempt((shelf) => {
        for (const key of Object.keys(shelf))
          if (key.startsWith(PREFIX) && !kept.includes(key.slice(PREFIX.length))) shelf.removeItem(key);
      }),
  };
}

const browserStorage = withMemoryFallback(() => localStorage);
export const tabStorage = withMemoryFallback(() => sessionStorage);

const stamp = browserStorage.getItem(ERASED) ?? "";
const tabStamp = tabStorage.getItem(ERASED);
/** This tab was open when its player was erased. */
export const wasErased = tabStamp !== null && tabStamp !== stamp;
if ((tabStamp ?? "") !== stamp) tabStorage.wipe("tab-guest");
tabStorage.setItem(ERASED, stamp);

// Whatever opens the database waits for this.
if (browserStorage.getItem(ERASING) && "indexedDB" in self)
  indexedDB.deleteDatabase(`${PREFIX}practice`).onsuccess = () => browserStorage.removeItem(ERASING);

/** The player has been erased since this page was loaded. It must be loaded again, as it holds their data in memory. */
export function isErasedSinceLoad(): boolean {
  return (browserStorage.getItem(ERASED) ?? "") !== stamp;
}

/** Leaves the browser with its language and this guest. Each tab erases its own storage as it loads again. */
export function eraseBrowser(guest: object): void {
  browserStorage.wipe("language", "guest", ERASED);
  // The stamp comes before the guest, or another tab could send what it holds under the new token.
  browserStorage.setItem(ERASING, "true");
  browserStorage.setItem(ERASED, String(Math.random()));
  browserStorage.setItem("guest", JSON.stringify(guest));
}

/** For a second player in one browser. What is stored outside this tab is the browser's own player's. */
export function eraseTab(): void {
  tabStorage.setItem(ERASED, "true");
}

/** The browser's storage did not take this key's latest value, which a reload would lose. */
export function isOnlyInMemory(key: string): boolean {
  return browserStorage.isInMemory(key);
}

/** A signal that is kept as JSON, and follows changes made in other tabs. See docs/developing/formats.md. */
export function storedSignal<Value>(key: string, initial: Value, shelf = browserStorage): Signal<Value> {
  const read = (): Value => {
    try {
      return (JSON.parse(shelf.getItem(key) ?? "null") as Value | null) ?? initial;
    } catch (error) {
      console.warn(`What is stored as ${PREFIX}${key} is not JSON, and is passed over.`, error);
      return initial;
    }
  };
  const value = signal(read());
  let stored = value.peek();

  value.subscribe((next) => {
    // A page saves its work as it closes, which would bring an erased player's data back.
    if (next !== stored && !isErasedSinceLoad()) shelf.setItem(key, JSON.stringify((stored = next) ?? null));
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
