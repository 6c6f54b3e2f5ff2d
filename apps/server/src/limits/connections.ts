import { RESERVATION_TIMEOUT, MAX_SOCKETS_PER_PLAYER, type AdmissionRefusal, type Clock } from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { addressLimit, Counter, type Asker, type Share } from "./share.ts";

/** If every socket drops and newcomers take every place, there is still room for all who had a seat. */
const RETURNING_SHARE = 2;

/** Counts the sockets of this process. A place is taken from the moment that a seat is reserved, so a rush cannot pass the limit. */
export class Connections {
  readonly #clock: Clock;
  readonly #share: Share;
  readonly #places = new Counter();
  /** The reservations, by their sessions. */
  readonly #awaited = new Map<string, { player: string | undefined; release: () => void }>();

  constructor(limits: Settings["limits"], clock: Clock) {
    this.#clock = clock;
    this.#share = { most: limits.connections, named: limits.connectionsPerAddress, usual: MAX_SOCKETS_PER_PLAYER };
  }

  /** Why there is no place for one more, if there is none. */
  refusalFor(address: string, who: "newcomer" | "returning", player?: string): AdmissionRefusal | undefined {
    const times = who === "returning" ? RETURNING_SHARE : 1;
    const { most, named, usual } = this.#share;
    const places = this.#places;
    const held = places.of(address);
    // Twice an address's share would be the whole process, so its own members get only one player's share more.
    const limit =
      who === "returning" ? addressLimit(this.#share, 0) + usual : addressLimit(this.#share, places.total - held);
    const hasItsShare =
      named === undefined ? held >= limit || places.of(player) >= usual * times : held >= named * times;
    if (hasItsShare) return "too-many-connections";
    return places.total >= most * times ? "server-full" : undefined;
  }

  /** Holds a place until the reservation is used or runs out. */
  async hold<Seat extends { sessionId: string }>(asker: Asker, reserve: () => Promise<Seat>): Promise<Seat> {
    const free = this.#places.add(asker);
    const seat = await reserve().catch((error: unknown) => {
      free();
      throw error;
    });

    const release = (): void => {
      cancelExpiry();
      this.#awaited.delete(seat.sessionId);
      free();
    };
    const cancelExpiry = this.#clock.after(RESERVATION_TIMEOUT, release);
    this.#awaited.set(seat.sessionId, { player: asker.player, release });
    return seat;
  }

  /** In a cluster, another process may have made the reservation, and then no place is held here. */
  isAwaited(session: string): boolean {
    return this.#awaited.has(session);
  }

  /** Counts an open socket in place of its reservation. Gives the way to count it out. */
  open(address: string, session: string): () => void {
    const reservation = this.#awaited.get(session);
    reservation?.release();
    return this.#places.add({ address, player: reservation?.player });
  }
}
