import { RESERVATION_TIMEOUT, MAX_SOCKETS_PER_PLAYER, type AdmissionRefusal, type Clock } from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { addressLimit, UsageCounter, type RequestSource, type Capacity } from "./share.ts";

/** Members who reconnect get this multiple of the limits, in case newcomers took every slot while they were away. */
const RETURNING_FACTOR = 2;

/** Limits this process's sockets. A seat's reservation already takes a slot, so a rush cannot pass the limit. */
export class SocketLimiter {
  readonly #clock: Clock;
  readonly #capacity: Capacity;
  readonly #slots = new UsageCounter();
  /** By session id. */
  readonly #reservations = new Map<string, { key: string | undefined; release: () => void }>();

  constructor(limits: Settings["limits"], clock: Clock) {
    this.#clock = clock;
    this.#capacity = {
      max: limits.connections,
      perAddress: limits.connectionsPerAddress,
      perPlayer: MAX_SOCKETS_PER_PLAYER,
    };
  }

  /** Undefined if there is a slot for one more socket. */
  refusalFor(address: string, who: "newcomer" | "returning", key?: string): AdmissionRefusal | undefined {
    const factor = who === "returning" ? RETURNING_FACTOR : 1;
    const { max, perAddress, perPlayer } = this.#capacity;
    const slots = this.#slots;
    const held = slots.of(address);
    // Twice an address's share would fill the process, so its returning members get only one player's share extra.
    const limit =
      who === "returning"
        ? addressLimit(this.#capacity, 0) + perPlayer
        : addressLimit(this.#capacity, slots.total - held);
    const isAtLimit =
      perAddress === undefined ? held >= limit || slots.of(key) >= perPlayer * factor : held >= perAddress * factor;
    if (isAtLimit) return "too-many-connections";
    return slots.total >= max * factor ? "server-full" : undefined;
  }

  /** Takes a slot until the reservation is used or expires. */
  async reserve<Seat extends { sessionId: string }>(
    source: RequestSource,
    reserve: () => Promise<Seat>,
  ): Promise<Seat> {
    const free = this.#slots.add(source);
    const seat = await reserve().catch((error: unknown) => {
      free();
      throw error;
    });

    const release = (): void => {
      cancelExpiry();
      this.#reservations.delete(seat.sessionId);
      free();
    };
    const cancelExpiry = this.#clock.after(RESERVATION_TIMEOUT, release);
    this.#reservations.set(seat.sessionId, { key: source.key, release });
    return seat;
  }

  /** In a cluster, another process may have made the reservation, and then no slot is taken here. */
  isReserved(session: string): boolean {
    return this.#reservations.has(session);
  }

  /** Counts an open socket in place of its reservation. Gives the function to call when it closes. */
  open(address: string, session = ""): () => void {
    const reservation = this.#reservations.get(session);
    reservation?.release();
    return this.#slots.add({ address, key: reservation?.key });
  }
}
