import type { Millis } from "@tilerace/engine";
import type { Logger } from "pino";
import { nextTurn } from "../limits/turns.ts";
import type { StoppedRoom } from "./lease-queries.ts";
import type { Store } from "../store/store.ts";

/** So that the survivors share a dead process's rooms, and their own races stay smooth meanwhile. */
const ROOMS_PER_ROUND = 200;

export interface TakeoverParts {
  store: Store;
  log: Logger;
  process: string;
  /** A process is dead once its clock has stood still for this many looks in a row. */
  missedHeartbeats: number;
  /** Whether a process has shown by another way, within those looks, that it lives. Its journal is then only slow. */
  isHeardFrom?: (process: string) => boolean;
  /** Whether this process has a room of that code, even one that is closing. */
  isHere: (code: string) => boolean;
  revive: (room: StoppedRoom) => Promise<unknown>;
}

/** Takes rooms from processes that are gone, and brings them back here. */
export class Takeover {
  readonly #parts: TakeoverParts;
  #sightings = new Map<string, { clock: Millis; missedHeartbeats: number }>();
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
   * One look at the other processes. It counts looks, so no two machines need agree on the time, and a look that fails
   * starts the count again: the others could not write either. Gives the ids of those that live.
   */
  async evictSilent(): Promise<string[]> {
    const { store, log, process: self } = this.#parts;
    const before = this.#sightings;
    this.#sightings = new Map();

    const living = [];
    for (const { id, clock } of await store.leases.listProcesses()) {
      const seen = before.get(id);
      const missedHeartbeats = id !== self && seen?.clock === clock ? seen.missedHeartbeats + 1 : 0;
      const isDead = missedHeartbeats >= this.#parts.missedHeartbeats && !this.#parts.isHeardFrom?.(id);
      if (isDead && (await store.leases.evict({ id, clock }))) {
        log.warn({ process: id }, "A process has gone silent, and its rooms are being taken over");
      } else {
        this.#sightings.set(id, { clock, missedHeartbeats });
        living.push(id);
      }
    }
    return living;
  }

  /** One round of claiming rooms that have no process. Gives how many there were to claim. */
  adopt(): Promise<number> {
    return (this.#adopting ??= this.#adoptSome().finally(() => (this.#adopting = undefined)));
  }

  /** The rooms that have been claimed and are not yet back stay as they are, and go with the hand-over. */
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
