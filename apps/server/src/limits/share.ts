/** The share of a process's capacity that one address may use. It is raised to SCHOOL_SIZE if it is less. */
const MAX_SHARE = 0.45;
/** What a school of 1,000 needs. */
const SCHOOL_SIZE = 1200;
/** An address is also limited to this share of what the other addresses leave. */
const MAX_SHARE_OF_REST = 0.8;

/** Whom a limit counts. `key` is the hash of a token, where the request has one. */
export interface RequestSource {
  address: string;
  key?: string;
}

/** The limits on one resource, such as sockets or rooms. */
export interface Capacity {
  /** For the whole process. */
  max: number;
  /** If the operator sets it, it replaces the computed shares. */
  perAddress: number | undefined;
  /** It is also the minimum for an address. */
  perPlayer: number;
}

/** How much an address may use, given what the others use. Even a greedy address leaves room for a school. */
export function addressLimit({ max, perPlayer }: Capacity, byOthers: number): number {
  const ceiling = Math.max(max * MAX_SHARE, SCHOOL_SIZE);
  return Math.max(perPlayer, Math.min(ceiling, (max - Math.max(0, byOthers)) * MAX_SHARE_OF_REST));
}

/** How many of something are in use: in all, and by each address and player. */
export class UsageCounter {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(holder: string | undefined): number {
    return holder === undefined ? 0 : (this.#counts.get(holder) ?? 0);
  }

  /** Counts one more, and gives the function that releases it. */
  add(source: RequestSource): () => void {
    this.#change(source, 1);
    return () => this.#change(source, -1);
  }

  #change(source: RequestSource, by: number): void {
    this.total += by;
    for (const holder of holdersOf(source)) {
      const count = this.of(holder) + by;
      if (count === 0) this.#counts.delete(holder);
      else this.#counts.set(holder, count);
    }
  }
}

/** No address looks like the hash of a token, so one map can hold both. */
export function holdersOf({ address, key }: RequestSource): string[] {
  return key === undefined ? [address] : [address, key];
}
