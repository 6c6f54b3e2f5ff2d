import { SHARE_OF_ROOMS, type AdmissionRefusal } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import type { Settings } from "../settings.ts";
import { ASKERS_REMEMBERED } from "./rate-limiter.ts";
import { hasItsShare, holdersOf, SHORT_OF_ROOM, Counter, type Asker, type Share } from "./share.ts";

/** What the count must ask of whoever holds the rooms. */
export interface OpenRooms {
  stillOpen(codes: string[]): Promise<Set<string>>;
  load(): { rooms: number };
}

/** Counts the rooms of this process, and the open rooms that each address and player asked it for. */
export class RoomCount {
  readonly #most: number;
  readonly #share: Share;
  readonly #rooms: OpenRooms;
  readonly #codes = new QuickLRU<string, Set<string>>({ maxSize: ASKERS_REMEMBERED });
  readonly #opening = new Counter();

  constructor(limits: Settings["limits"], rooms: OpenRooms) {
    this.#most = limits.rooms;
    this.#share = { named: limits.roomsPerAddress, usual: SHARE_OF_ROOMS };
    this.#rooms = rooms;
  }

  /** A room may close on another process, so that is looked up: when the answer matters, or the list has grown long. */
  async forgetClosed(asker: Asker): Promise<void> {
    for (const holder of holdersOf(asker)) {
      const codes = this.#codes.get(holder);
      if (!codes || !(this.#hasItsShare(asker) || codes.size > this.#most)) continue;
      const asked = [...codes];
      const open = await this.#rooms.stillOpen(asked);
      for (const code of asked) if (!open.has(code)) codes.delete(code);
    }
  }

  refusalFor(asker: Asker): AdmissionRefusal | undefined {
    if (this.#hasItsShare(asker)) return "too-many-rooms";
    return this.#total >= this.#most ? "server-full" : undefined;
  }

  async count<Reply extends { code?: string }>(asker: Asker, open: () => Promise<Reply>): Promise<Reply> {
    const done = this.#opening.add(asker);
    try {
      const reply = await open();
      for (const holder of holdersOf(asker)) {
        if (reply.code) this.#codes.set(holder, (this.#codes.get(holder) ?? new Set<string>()).add(reply.code));
      }
      return reply;
    } finally {
      done();
    }
  }

  get #total(): number {
    return this.#rooms.load().rooms + this.#opening.total;
  }

  #hasItsShare(asker: Asker): boolean {
    const [byAddress = 0, byPlayer = 0] = holdersOf(asker).map(
      (holder) => (this.#codes.get(holder)?.size ?? 0) + this.#opening.of(holder),
    );
    return hasItsShare(this.#share, { byAddress, byPlayer, isShortOfRoom: this.#total >= this.#most * SHORT_OF_ROOM });
  }
}
