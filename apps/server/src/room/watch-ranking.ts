import type { LiveRoom } from "@tilerace/protocol";

const ROOMS_SHOWN = 50;
/** More than any room's spectators, so that every race ranks above every lobby. */
const RACE_RANK = 1e6;

/** The rooms of one process that the Watch page may show. They are kept by rank, so a read does not go through them all. */
export class WatchRanking {
  readonly #ranks = new Map<string, number>();
  readonly #byRank = new Map<number, Map<string, LiveRoom>>();

  set(room: LiveRoom): void {
    const rank = rankOf(room);
    if (this.#ranks.get(room.code) !== rank) this.delete(room.code);
    this.#ranks.set(room.code, rank);
    this.#byRank.set(rank, (this.#byRank.get(rank) ?? new Map<string, LiveRoom>()).set(room.code, room));
  }

  delete(code: string): void {
    const rank = this.#ranks.get(code);
    if (rank === undefined) return;
    const equals = this.#byRank.get(rank)!;
    this.#ranks.delete(code);
    equals.delete(code);
    if (equals.size === 0) this.#byRank.delete(rank);
  }

  best(): LiveRoom[] {
    const rooms: LiveRoom[] = [];
    for (const rank of [...this.#byRank.keys()].toSorted((a, b) => b - a)) {
      for (const room of this.#byRank.get(rank)!.values()) if (rooms.push(room) === ROOMS_SHOWN) return rooms;
    }
    return rooms;
  }
}

/** Merges several processes' lists. A room that is moving can be in two, and the earlier list wins. */
export function bestOf(lists: LiveRoom[][]): LiveRoom[] {
  const rooms = new Map<string, LiveRoom>();
  for (const room of lists.flat()) if (!rooms.has(room.code)) rooms.set(room.code, room);
  return [...rooms.values()].toSorted((a, b) => rankOf(b) - rankOf(a)).slice(0, ROOMS_SHOWN);
}

function rankOf({ phase, spectators }: LiveRoom): number {
  return (phase === "waiting" ? 0 : RACE_RANK) + spectators;
}
