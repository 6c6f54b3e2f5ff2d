import { RESERVATION_LIFE, type AdmissionRefusal } from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { Tally } from "./tally.ts";

/** If every socket drops and newcomers take every place, there is still room for all who had a seat. */
const RETURNING_SHARE = 2;

/** Counts the sockets of this process. A place is taken from the moment that a seat is reserved, so a rush cannot pass the limit. */
export class Connections {
  readonly #limits: Settings["limits"];
  readonly #places = new Tally();
  /** Gives up the place of a reservation, by its session. */
  readonly #awaited = new Map<string, () => void>();

  constructor(limits: Settings["limits"]) {
    this.#limits = limits;
  }

  /** Why there is no place for one more, if there is none. */
  refusalFor(address: string, who: "newcomer" | "returning"): AdmissionRefusal | undefined {
    const share = who === "returning" ? RETURNING_SHARE : 1;
    if (this.#places.of(address) >= this.#limits.connectionsPerAddress * share) return "too-many-connections";
    return this.#places.total >= this.#limits.connections * share ? "server-full" : undefined;
  }

  /** Holds a place until the reservation is used or runs out. */
  async hold<Seat extends { sessionId: string }>(address: string, reserve: () => Promise<Seat>): Promise<Seat> {
    const free = this.#places.add(address);
    const seat = await reserve().catch((error: unknown) => {
      free();
      throw error;
    });

    const release = (): void => {
      clearTimeout(expiry);
      this.#awaited.delete(seat.sessionId);
      free();
    };
    const expiry = setTimeout(release, RESERVATION_LIFE).unref();
    this.#awaited.set(seat.sessionId, release);
    return seat;
  }

  /** In a cluster, another process may have made the reservation, and then no place is held here. */
  isAwaited(session: string): boolean {
    return this.#awaited.has(session);
  }

  /** Counts an open socket in place of its reservation. Gives the way to count it out. */
  open(address: string, session: string): () => void {
    this.#awaited.get(session)?.();
    return this.#places.add(address);
  }
}
