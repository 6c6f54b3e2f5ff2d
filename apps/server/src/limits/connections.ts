import { RESERVATION_TIMEOUT, MAX_SOCKETS_PER_PLAYER, type AdmissionRefusal, type Clock } from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { addressLimit, Counter, type RequestSource, type Share } from "./share.ts";

/** If every socket drops and newcomers take every place, there is still room for all who had a seat. */
const RETURNING_SHARE = 2;

/** Counts the sockets of this process. A place is taken from the moment that a seat is reserved, so a rush cannot pass the limit. */
export class Connections {
  readonly #clock: Clock;
  readonly #share: Share;
  readonly #places = new Counter();
  /** The reservations, by their sessions. */
  readonly #awaited = new Map<string, { key: string | undefined; release: () => void }>();

  constructor(limits: Settings["limits"], clock: Clock) {
    this.#clock = clock;
    this.#share = {
      max: limits.connections,
      perAddress: limits.connectionsPerAddress,
      perPlayer: MAX_SOCKETS_PER_PLAYER,
    };
  }

  /** Why there is no place for one more, if there is none. */
  refusalFor(address: string, who: "newcomer" | "returning", key?: string): AdmissionRefusal | undefined {
    const times = who === "returning" ? RETURNING_SHARE : 1;
    const { max, perAddress, perPlayer } = this.#share;
    const places = this.#places;
    const held = places.of(address);
    // Twice an address's share would be the whole process, so its own members get only one player's share more.
    const limit =
      who === "returning" ? addressLimit(this.#share, 0) + perPlayer : addressLimit(this.#share, places.total - held);
    const hasItsShare =
      perAddress === undefined ? held >= limit || places.of(key) >= perPlayer * times : held >= perAddress * times;
    if (hasItsShare) return "too-many-connections";
    return places.total >= max * times ? "server-full" : undefined;
  }

  /** Holds a place until the reservation is used or runs out. */
  async hold<Seat extends { sessionId: string }>(source: RequestSource, reserve: () => Promise<Seat>): Promise<Seat> {
    const free = this.#places.add(source);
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
    this.#awaited.set(seat.sessionId, { key: source.key, release });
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
    return this.#places.add({ address, key: reservation?.key });
  }
}
