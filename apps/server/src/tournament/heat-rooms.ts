import type { RaceUpdate } from "@tilerace/protocol";
import type { Known } from "../broadcast/frame.ts";
import type { HeatStatus } from "../room/heat.ts";
import type { HeatOrders, Room, RoomOptions } from "../room/state.ts";
import { heatIdOf, ordersFor, roomFor } from "./heat-orders.ts";
import type { Heat, Release, TournamentState } from "./state.ts";

/** A crash can change the end of a room's log, so a copy from before one starts again. */
export type Restarts = Pick<Room, "restarts">;

/** Calls rooms on any process. A call fails while its room is unreachable. */
export interface RoomClient {
  /** Sends the room its orders and returns its status. "foreign" means that another room has this code. */
  sync(code: string, orders: HeatOrders): Promise<HeatStatus | "missing" | "foreign">;
  open(code: string, options: () => RoomOptions): Promise<void>;
  /** What is new in the room's race, if it has one. */
  air(code: string, heat: string, known: (Known & Restarts) | undefined): Promise<(RaceUpdate & Restarts) | undefined>;
  release(code: string, heat: string, why: Release["why"]): Promise<void>;
}

export interface HeatRoomParts {
  roomClient: RoomClient;
  state: () => TournamentState;
  /** Resolves once the tournament as it stands would outlive a crash. */
  waitUntilWritten: () => Promise<void>;
  clashed: (heat: number) => void;
  failed: (error: unknown) => void;
}

/**
 * Keeps the heats' rooms in step with the tournament: opens any that is missing, and sends each its orders. A failed
 * call is repeated at the next poll, so a crash on either side needs no special handling.
 */
export class HeatRooms {
  /** The latest status of each room that answered its last poll. */
  readonly statuses = new Map<number, HeatStatus>();
  readonly #parts: HeatRoomParts;
  /** The rooms that racers can be sent to, with the orders that each was last given. */
  readonly #sentOrders = new Map<number, string>();
  readonly #syncs = new Map<number, Promise<void>>();

  constructor(parts: HeatRoomParts) {
    this.#parts = parts;
  }

  isOpen({ number }: Heat): boolean {
    return this.#sentOrders.has(number);
  }

  /** Polls every room, or only those with unsent orders. A slow room does not delay the others. */
  async sync(which: "all" | "unsent"): Promise<void> {
    const state = this.#parts.state();
    const live = new Set(state.heats.map((heat) => heat.number));
    for (const known of [this.statuses, this.#sentOrders])
      for (const heat of known.keys()) if (!live.has(heat)) known.delete(heat);

    const isDue = (heat: Heat): boolean => !heat.result && (which === "all" || this.#hasUnsentOrders(state, heat));
    await Promise.all(state.heats.filter(isDue).map(({ number }) => this.#syncs.get(number) ?? this.#begin(number)));
  }

  /** Writes the tournament first, because a closed room cannot be asked for its result again. */
  async release(releases: Release[]): Promise<void> {
    const { roomClient, state, waitUntilWritten, failed } = this.#parts;
    await waitUntilWritten();
    for (const { heat, why } of releases) {
      const opening = this.#syncs.get(heat.number) ?? Promise.resolve();
      opening.then(() => roomClient.release(heat.code, heatIdOf(state(), heat), why)).catch(failed);
    }
  }

  #begin(number: number): Promise<void> {
    const sync = this.#syncRoom(number)
      .catch((error: unknown) => {
        this.statuses.delete(number);
        this.#parts.failed(error);
      })
      .finally(() => this.#syncs.delete(number));
    this.#syncs.set(number, sync);
    return sync;
  }

  /** Repeats until the room has the latest orders, which can change during a call. */
  async #syncRoom(number: number): Promise<void> {
    const { roomClient, state, waitUntilWritten, clashed } = this.#parts;
    const current = (): Heat | undefined => state().heats.find((each) => each.number === number && !each.result);
    for (let heat = current(), mayOpen = true; heat; heat = current()) {
      const orders = ordersFor(state(), heat);
      const answer = await roomClient.sync(heat.code, orders);
      if (answer === "foreign") return clashed(number);
      if (answer === "missing") {
        if (!mayOpen) throw new Error("A heat's room is missing, although it has just been opened");
        mayOpen = false;
        // A crash must not undo the draw of a board that anyone has seen.
        await waitUntilWritten();
        const drawn = heat;
        if (current()) await roomClient.open(heat.code, () => roomFor(state(), current() ?? drawn));
        continue;
      }
      this.statuses.set(number, answer);
      this.#sentOrders.set(number, JSON.stringify(orders));
      if (!this.#hasUnsentOrders(state(), current() ?? heat)) return;
    }
  }

  #hasUnsentOrders(state: TournamentState, heat: Heat): boolean {
    return this.#sentOrders.get(heat.number) !== JSON.stringify(ordersFor(state, heat));
  }
}
