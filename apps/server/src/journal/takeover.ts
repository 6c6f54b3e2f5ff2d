import type { Millis } from "@tilerace/engine";
import type { Logger } from "pino";
import { nextTurn } from "../limits/turns.ts";
import type { StoppedRoom } from "./lease-queries.ts";
import type { Store } from "../store/store.ts";

/** Claiming in rounds spreads a dead process's rooms over the others, and keeps their own races smooth. */
const ROOMS_PER_ROUND = 200;

export interface TakeoverParts {
  store: Store;
  log: Logger;
  process: string;
  /** A process is dead once its clock has not moved for this many checks in a row. */
  missedHeartbeats: number;
  /** Whether a process has sent a heartbeat through Redis in that time. If so, its journal is only slow. */
  isHeardFrom?: (process: string) => boolean;
  /** Whether this process has a room of that code, even one that is closing. */
  isHere: (code: string) => boolean;
  revive: (room: StoppedRoom) => Promise<unknown>;
}

/** Claims the rooms of dead processes, and restores them in this one. */
export class Takeover {
  readonly #parts: TakeoverParts;
  #lastSeen = new Map<string, { clock: Millis; missedHeartbeats: number }>();
  #adopting: Promise<number> | undefined;
  #isStopped = false;

  constructor(parts: TakeoverParts) {
    this.#parts = parts;
  }

  /** For a server that runs alone: any process in the database is one that ran before it. */
  async evictAll(): Promise<void> {
    const { store } = this.#parts;
    for (const process of await store.leases.listProcesses()) await store.leases.evict(process);
  }

  /**
   * Checks the other processes' heartbeats once, and returns the ids of the live ones. Counting checks means that no two
   * machines need agree on the time. A failed check resets the counts, since the others could not write either.
   */
  async evictSilent(): Promise<string[]> {
    const { store, log, process: self } = this.#parts;
    const before = this.#lastSeen;
    this.#lastSeen = new Map();

    const living = [];
    for (const { id, clock } of await store.leases.listProcesses()) {
      const seen = before.get(id);
      const missedHeartbeats = id !== self && seen?.clock === clock ? seen.missedHeartbeats + 1 : 0;
      const isDead = missedHeartbeats >= this.#parts.missedHeartbeats && !this.#parts.isHeardFrom?.(id);
      if (isDead && (await store.leases.evict({ id, clock }))) {
        log.warn({ process: id }, "A process has gone silent, and its rooms are being taken over");
      } else {
        this.#lastSeen.set(id, { clock, missedHeartbeats });
        living.push(id);
      }
    }
    return living;
  }

  /** One round of claiming rooms that have no process. Returns how many there were. */
  adopt(): Promise<number> {
    return (this.#adopting ??= this.#adoptSome().finally(() => (this.#adopting = undefined)));
  }

  /** Rooms that are claimed but not yet restored stay as they are, and are handed over with the rest. */
  stop(): void {
    this.#isStopped = true;
  }

  async #adoptSome(): Promise<number> {
    const { store, log, process, isHere } = this.#parts;
    const codes = (await store.leases.listClaimable(process)).filter((code) => !isHere(code)).slice(0, ROOMS_PER_ROUND);
    if (codes.length === 0 || this.#isStopped) return 0;

    const rooms = await store.leases.claimRooms(process, codes);
    await Promise.all(rooms.map((room) => this.#revive(room)));
    log.info({ rooms: rooms.length }, "Rooms are back from the journal");
    return codes.length;
  }

  async #revive(room: StoppedRoom): Promise<void> {
    const { store, log, revive, isHere } = this.#parts;
    try {
      await nextTurn();
      if (!this.#isStopped && !isHere(room.code)) await revive(room);
    } catch (error) {
      if (this.#isStopped) return log.debug({ err: error }, "A room came back just as the server stopped");
      log.error({ err: error }, "A room could not be brought back from the journal, and is given up");
      await store.leases.discardRoom(room);
    }
  }
}
