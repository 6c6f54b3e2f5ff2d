import type { AdmissionRefusal } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import { ADDRESSES_REMEMBERED } from "./address-limit.ts";
import type { Settings } from "../settings.ts";
import { Tally } from "./tally.ts";

/** What the count must ask of whoever holds the rooms. */
export interface OpenRooms {
  stillOpen(codes: string[]): Promise<Set<string>>;
  load(): { rooms: number };
}

/** Counts the rooms of this process, and the open rooms that each address asked it for. */
export class RoomCount {
  readonly #limits: Settings["limits"];
  readonly #rooms: OpenRooms;
  readonly #codes = new QuickLRU<string, Set<string>>({ maxSize: ADDRESSES_REMEMBERED });
  readonly #opening = new Tally();

  constructor(limits: Settings["limits"], rooms: OpenRooms) {
    this.#limits = limits;
    this.#rooms = rooms;
  }

  /** A room may close on another process, so that is looked up, and only when the answer matters. */
  async forgetClosed(address: string): Promise<void> {
    const codes = this.#codes.get(address);
    if (!codes || !this.#hasItsShare(address)) return;
    const asked = [...codes];
    const open = await this.#rooms.stillOpen(asked);
    for (const code of asked) if (!open.has(code)) codes.delete(code);
  }

  refusalFor(address: string): AdmissionRefusal | undefined {
    if (this.#hasItsShare(address)) return "too-many-rooms";
    return this.#rooms.load().rooms + this.#opening.total >= this.#limits.rooms ? "server-full" : undefined;
  }

  async count<Reply extends { code?: string }>(address: string, open: () => Promise<Reply>): Promise<Reply> {
    const done = this.#opening.add(address);
    try {
      const reply = await open();
      if (reply.code) this.#codes.set(address, (this.#codes.get(address) ?? new Set<string>()).add(reply.code));
      return reply;
    } finally {
      done();
    }
  }

  #hasItsShare(address: string): boolean {
    return (this.#codes.get(address)?.size ?? 0) + this.#opening.of(address) >= this.#limits.roomsPerAddress;
  }
}
