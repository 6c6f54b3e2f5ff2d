import { signal, type Signal } from "@preact/signals";
import { memoryShelf, type Shelf } from "@tilerace/client";

const PREFIX = "tilerace.";

/** Storage can be switched off or full. The game then goes on from memory, and forgets at the next reload. */
function withMemoryFallback(storage: () => Storage): Shelf {
  const memory = memoryShelf();
  let hasWarned = false;
  const attempt = <Result>(use: (shelf: Shelf) => Result): Result => {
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
    setItem: (key, value) => attempt((shelf) => shelf.setItem(PREFIX + key, value)),
    removeItem(key) {
      memory.removeItem(PREFIX + key);
      attempt((shelf) => shelf.removeItem(PREFIX + key));
    },
  };
}

const browserShelf = withMemoryFallback(() => localStorage);
export const tabShelf = withMemoryFallback(() => sessionStorage);

/** A signal that is kept as JSON, and follows changes made in other tabs. See docs/developing/formats.md. */
export function remembered<Value>(key: string, initial: Value, shelf = browserShelf): Signal<Value> {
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
    if (next !== stored) shelf.setItem(key, JSON.stringify((stored = next) ?? null));
  });
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) value.value = stored = read();
  });
  return value;
}
