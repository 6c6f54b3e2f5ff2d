/** A process is short of room once so much of it is in use. */
export const SHORT_OF_ROOM = 0.8;

/** Whom a limit counts. `player` is the hash of a token, where the request has one. */
export interface Asker {
  address: string;
  player?: string;
}

/** How much of something one asker may hold. */
export interface Share {
  /** Set by the operator, for each address. It holds at all times, and in place of the usual share. */
  named: number | undefined;
  /** For each player. A school is one address, so an address is held to this only when the process is short of room. */
  usual: number;
}

/** How much is held now. */
export interface Held {
  byAddress: number;
  byPlayer: number;
  isShortOfRoom: boolean;
}

export function hasItsShare({ named, usual }: Share, { byAddress, byPlayer, isShortOfRoom }: Held, times = 1): boolean {
  if (named !== undefined) return byAddress >= named * times;
  return byPlayer >= usual * times || (isShortOfRoom && byAddress >= usual * times);
}

/** How many of something are in use: in all, and by each address and player. */
export class Counter {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(holder: string | undefined): number {
    return holder === undefined ? 0 : (this.#counts.get(holder) ?? 0);
  }

  /** Counts one more, and gives the way to count it out again. */
  add(asker: Asker): () => void {
    this.#change(asker, 1);
    return () => this.#change(asker, -1);
  }

  #change(asker: Asker, by: number): void {
    this.total += by;
    for (const holder of holdersOf(asker)) {
      const count = this.of(holder) + by;
      if (count === 0) this.#counts.delete(holder);
      else this.#counts.set(holder, count);
    }
  }
}

/** No address looks like the hash of a token, so one map can hold both. */
export function holdersOf({ address, player }: Asker): string[] {
  return player === undefined ? [address] : [address, player];
}
