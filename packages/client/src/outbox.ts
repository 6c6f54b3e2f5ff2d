import type { TimedAction } from "@tilerace/engine";

/** The part of the browser's `localStorage` that is used. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Actions are stored in pages, so that adding one costs the same however long the race is. */
const PAGE_LENGTH = 32;

/** Stores a racer's actions until the result is saved, even confirmed ones: a crash may lose those on the server. */
export class Outbox {
  readonly #storage: KeyValueStorage;
  readonly #key: string;
  readonly #pages: TimedAction[][] = [];

  /** `key` identifies the player. Any actions stored under it for another race are deleted. */
  constructor(storage: KeyValueStorage, key: string, race: string) {
    this.#storage = storage;
    this.#key = key;

    for (let page; (page = storage.getItem(this.#pageKey(this.#pages.length))) !== null;) {
      this.#pages.push(JSON.parse(page) as TimedAction[]);
    }
    if (storage.getItem(key) !== race) this.clear();
    storage.setItem(key, race);
  }

  after(n: number): TimedAction[] {
    return this.#pages.flat().filter((action) => action.n > n);
  }

  add(action: TimedAction): void {
    if ((this.#pages.at(-1)?.length ?? PAGE_LENGTH) >= PAGE_LENGTH) this.#pages.push([]);
    this.#pages.at(-1)!.push(action);
    this.#store(this.#pages.length - 1);
  }

  drop(n: number): void {
    const index = this.#pages.findLastIndex((page) => page.some((action) => action.n === n));
    if (index < 0) return;
    this.#pages[index] = this.#pages[index]!.filter((action) => action.n !== n);
    this.#store(index);
  }

  clear(): void {
    while (this.#pages.pop()) this.#storage.removeItem(this.#pageKey(this.#pages.length));
    this.#storage.removeItem(this.#key);
  }

  #store(index: number): void {
    this.#storage.setItem(this.#pageKey(index), JSON.stringify(this.#pages[index]));
  }

  #pageKey(index: number): string {
    return `${this.#key}.${index}`;
  }
}
