import type { DoorRefusal } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import QuickLRU from "quick-lru";
import { ADDRESSES_REMEMBERED } from "./address-limit.ts";
import type { Settings } from "../settings.ts";
import { Tally } from "./tally.ts";

/** Counts the rooms of this process, and the open rooms that each address asked it for. */
export class RoomCount {
  readonly #limits: Settings["limits"];
  readonly #codes = new QuickLRU<string, Set<string>>({ maxSize: ADDRESSES_REMEMBERED });
  readonly #opening = new Tally();

  constructor(limits: Settings["limits"]) {
    this.#limits = limits;
  }

  /** A room may close on another process, so the matchmaker is asked, and only when the answer matters. */
  async forgetClosed(address: string): Promise<void> {
    const codes = this.#codes.get(address);
    if (!codes || !this.#hasItsShare(address)) return;
    const asked = [...codes];
    const open = await matchMaker.findRoomsByIds(asked);
    for (const code of asked) if (!open.has(code)) codes.delete(code);
  }

  refusalFor(address: string): DoorRefusal | undefined {
    if (this.#hasItsShare(address)) return "too-many-rooms";
    return matchMaker.stats.local.roomCount + this.#opening.total >= this.#limits.rooms ? "server-full" : undefined;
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
