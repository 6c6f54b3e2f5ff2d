import type { IRoomCache, MatchMakerDriver } from "colyseus";
import type { Listing } from "../room/view.ts";
import { WatchRanking } from "../room/watch-ranking.ts";
import type { SharedListings } from "./cluster/shared-listings.ts";

/**
 * Colyseus's driver: which process has which room. The built-in one scans every room to find one. This one indexes the
 * process's rooms by code and, in a cluster, copies them to Redis in the background.
 */
export class Listings implements MatchMakerDriver {
  readonly watch = new WatchRanking();
  readonly own = new Map<string, IRoomCache>();
  readonly #shared: SharedListings | undefined;

  constructor(shared: SharedListings | undefined) {
    this.#shared = shared;
  }

  async has(code: string): Promise<boolean> {
    return (await this.findOne({ roomId: code })) !== undefined;
  }

  /** Only by code. Colyseus's type leaves out that there may be none. */
  async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    return (await this.findByIds([roomId])).get(roomId)!;
  }

  async findByIds(codes: string[]): Promise<Map<string, IRoomCache>> {
    const elsewhere = codes.filter((code) => !this.own.has(code));
    const shared = (await this.#shared?.find(elsewhere)) ?? [];
    const own = codes.flatMap((code) => this.own.get(code) ?? []);
    return new Map([...shared, ...own].map((listing) => [listing.roomId, listing]));
  }

  /** Every room of every process. It is slow, and no request from a player calls it. */
  async query(): Promise<IRoomCache[]> {
    const shared = (await this.#shared?.all()) ?? [];
    return [...this.own.values(), ...shared.filter(({ roomId }) => !this.own.has(roomId))];
  }

  async insert(listing: IRoomCache): Promise<boolean> {
    if (this.own.has(listing.roomId)) return false;
    this.own.set(listing.roomId, listing);
    this.#rank(listing);
    this.#shared?.claim(listing);
    return true;
  }

  persist(listing: IRoomCache): boolean {
    if (this.own.get(listing.roomId) !== listing) return false;
    this.#rank(listing);
    this.#shared?.update(listing);
    return true;
  }

  /** Colyseus counts clients and locks rooms with this, for matchmaking features that we do not use. */
  update(): boolean {
    return true;
  }

  remove(code: string): boolean {
    const listing = this.own.get(code);
    if (!listing) return false;
    this.own.delete(code);
    this.watch.delete(code);
    this.#shared?.remove(listing);
    return true;
  }

  async cleanup(): Promise<void> {
    this.clear();
  }

  clear(): void {
    for (const code of this.own.keys()) this.remove(code);
  }

  shutdown(): void {}

  #rank({ roomId, metadata }: IRoomCache<Partial<Listing>>): void {
    if (metadata?.isOnWatchList) this.watch.set(metadata.room!);
    else this.watch.delete(roomId);
  }
}
