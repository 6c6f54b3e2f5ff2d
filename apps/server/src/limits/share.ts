/** An address may hold this much of a process, */
const SHARE_OF_ALL = 0.45;
/** or what a school of 1,000 needs if that is more, */
const SCHOOL = 1200;
/** but only this much of what other addresses leave. */
const SHARE_OF_REST = 0.8;

/** Whom a limit counts. `key` is the hash of a token, where the request has one. */
export interface RequestSource {
  address: string;
  key?: string;
}

/** How much of something there is, and how much one asker may hold. */
export interface Share {
  /** For the whole process. */
  max: number;
  /** Set by the operator, for each address. It holds in place of the usual shares. */
  perAddress: number | undefined;
  /** For each player, and the least for an address. */
  perPlayer: number;
}

/** How much an address may hold while the others hold so much. One that takes all it can leaves room for a school. */
export function addressLimit({ max, perPlayer }: Share, byOthers: number): number {
  const ceiling = Math.max(max * SHARE_OF_ALL, SCHOOL);
  return Math.max(perPlayer, Math.min(ceiling, (max - Math.max(0, byOthers)) * SHARE_OF_REST));
}

/** How many of something are in use: in all, and by each address and player. */
export class Counter {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(holder: string | undefined): number {
    return holder === undefined ? 0 : (this.#counts.get(holder) ?? 0);
  }

  /** Counts one more, and gives the way to count it out again. */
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
