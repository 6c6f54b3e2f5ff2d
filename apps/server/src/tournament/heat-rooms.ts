import type { HeatReport } from "../room/heat.ts";
import type { Orders, RoomOptions } from "../room/state.ts";
import { nameOf, ordersFor, roomFor } from "./orders.ts";
import type { Heat, Release, TournamentState } from "./state.ts";

/** The way to rooms on any process. A call fails while a room is out of reach. */
export interface RoomClient {
  /** Gives the room its orders, and takes its report. A room that is another's takes none. */
  visit(code: string, orders: Orders): Promise<HeatReport | "missing" | "foreign">;
  open(code: string, options: () => RoomOptions): Promise<void>;
  release(code: string, heat: string, why: Release["why"]): Promise<void>;
}

export interface HeatRoomParts {
  roomClient: RoomClient;
  state: () => TournamentState;
  /** Resolves once the tournament as it stands would outlive a crash. */
  secure: () => Promise<void>;
  clashed: (heat: number) => void;
  failed: (error: unknown) => void;
}

/**
 * Makes the rooms follow a tournament's state: each heat's room is opened if it is missing, and is told its orders. A
 * visit that fails is simply made again with the next round of visits, so a crash on either side needs no code here.
 */
export class HeatRooms {
  /** The latest from each room that answered its last visit. */
  readonly reports = new Map<number, HeatReport>();
  readonly #parts: HeatRoomParts;
  /** The rooms that racers can be sent to, with the orders that each was last given. */
  readonly #told = new Map<number, string>();
  readonly #visits = new Map<number, Promise<void>>();

  constructor(parts: HeatRoomParts) {
    this.#parts = parts;
  }

  isOpen({ number }: Heat): boolean {
    return this.#told.has(number);
  }

  /** Visits every room, or only those that have yet to hear their orders. One that is slow holds up no other. */
  async visit(which: "all" | "untold"): Promise<void> {
    const state = this.#parts.state();
    const live = new Set(state.heats.map((heat) => heat.number));
    for (const known of [this.reports, this.#told])
      for (const heat of known.keys()) if (!live.has(heat)) known.delete(heat);

    const isDue = (heat: Heat): boolean => !heat.result && (which === "all" || this.#isUntold(state, heat));
    await Promise.all(state.heats.filter(isDue).map(({ number }) => this.#visits.get(number) ?? this.#begin(number)));
  }

  /** The tournament is written down first: it could not ask a room that has closed for its result again. */
  async release(releases: Release[]): Promise<void> {
    const { roomClient, state, secure, failed } = this.#parts;
    await secure();
    for (const { heat, why } of releases) {
      const opening = this.#visits.get(heat.number) ?? Promise.resolve();
      opening.then(() => roomClient.release(heat.code, nameOf(state(), heat), why)).catch(failed);
    }
  }

  #begin(number: number): Promise<void> {
    const visit = this.#callOn(number)
      .catch((error: unknown) => {
        this.reports.delete(number);
        this.#parts.failed(error);
      })
      .finally(() => this.#visits.delete(number));
    this.#visits.set(number, visit);
    return visit;
  }

  /** It stays until the room has the latest orders, which can change while it waits for an answer. */
  async #callOn(number: number): Promise<void> {
    const { roomClient, state, secure, clashed } = this.#parts;
    const current = (): Heat | undefined => state().heats.find((each) => each.number === number && !each.result);
    for (let heat = current(), mayOpen = true; heat; heat = current()) {
      const orders = ordersFor(state(), heat);
      const answer = await roomClient.visit(heat.code, orders);
      if (answer === "foreign") return clashed(number);
      if (answer === "missing") {
        if (!mayOpen) throw new Error("A heat's room is missing, although it has just been opened");
        mayOpen = false;
        // A crash must not undo the draw of a board that anyone has seen.
        await secure();
        const drawn = heat;
        if (current()) await roomClient.open(heat.code, () => roomFor(state(), current() ?? drawn));
        continue;
      }
      this.reports.set(number, answer);
      this.#told.set(number, JSON.stringify(orders));
      if (!this.#isUntold(state(), current() ?? heat)) return;
    }
  }

  #isUntold(state: TournamentState, heat: Heat): boolean {
    return this.#told.get(heat.number) !== JSON.stringify(ordersFor(state, heat));
  }
}
