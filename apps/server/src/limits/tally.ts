/** How many of something are in use, in all and by each address. */
export class Tally {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  /** Counts one more, and gives the way to count it out again. */
  add(address: string): () => void {
    this.#change(address, 1);
    return () => this.#change(address, -1);
  }

  #change(address: string, by: number): void {
    const count = this.of(address) + by;
    this.total += by;
    if (count === 0) this.#counts.delete(address);
    else this.#counts.set(address, count);
  }
}
