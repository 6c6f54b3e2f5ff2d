import type { Game, Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import {
  MAX_COUNTED,
  NEIGHBOURS,
  poolOf,
  TICKET_TIMEOUT,
  TICKET_RETENTION,
  type Ticket,
  type TicketStore,
} from "./queue.ts";

interface Entry {
  ticket: Ticket;
  since: Millis;
  polledAt: Millis;
  /** 0 until the ticket is paired. */
  heldUntil: Millis;
  code?: string;
}

/** The queue of a server that is not in a cluster. */
export class MemoryTicketStore implements TicketStore {
  readonly #clock: Clock;
  /** By key, in the order of their latest polls. */
  readonly #entries = new Map<string, Entry>();
  /** The entries that are free to be paired, sorted by rating. */
  #free: Entry[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async renew(ticket: Ticket): ReturnType<TicketStore["renew"]> {
    const now = this.#clock.now();
    for (const [key, { polledAt }] of this.#entries) {
      if (now - polledAt <= TICKET_RETENTION) break;
      this.#entries.delete(key);
    }

    const known = this.#entries.get(ticket.key);
    this.#entries.delete(ticket.key);
    this.#free = this.#free.filter((other) => other !== known && now - other.polledAt <= TICKET_TIMEOUT);
    const isInPool = (other: Entry): boolean => poolOf(other.ticket) === poolOf(ticket);
    const entry = { since: now, heldUntil: 0, ...(known && isInPool(known) && known), ticket, polledAt: now };
    const waited = now - entry.since;
    if (entry.code && now - known!.polledAt <= TICKET_TIMEOUT) return { waited, code: entry.code, neighbours: [] };
    entry.code = undefined;
    this.#entries.set(ticket.key, entry);
    if (entry.heldUntil > now) return { waited, neighbours: [] };

    const lower = this.#free.filter((other) => other.ticket.rating < ticket.rating);
    const higher = this.#free.slice(lower.length);
    this.#free = [...lower, entry, ...higher];
    const nearest = [...lower.filter(isInPool).slice(-NEIGHBOURS), ...higher.filter(isInPool).slice(0, NEIGHBOURS)];
    return { waited, neighbours: nearest.map((other) => ({ ...other.ticket, waited: now - other.since })) };
  }

  async claimPair({ key }: Ticket, opponents: string[]): Promise<string | undefined> {
    const [own, ...others] = [key, ...opponents].map((each) => this.#entries.get(each));
    const opponent = others.find((other) => other && this.#free.includes(other));
    if (!own || !opponent || !this.#free.includes(own)) return undefined;
    this.#free = this.#free.filter((entry) => entry !== own && entry !== opponent);
    own.heldUntil = opponent.heldUntil = this.#clock.now() + TICKET_TIMEOUT;
    return opponent.ticket.key;
  }

  async assign({ key }: Ticket, code: string): Promise<void> {
    const entry = this.#entries.get(key);
    if (!entry?.heldUntil) return;
    this.#free = this.#free.filter((other) => other !== entry);
    entry.code = code;
  }

  async remove(key: string, game: Game): Promise<void> {
    if (this.#entries.get(key)?.ticket.game !== game) return;
    this.#entries.delete(key);
    this.#free = this.#free.filter(({ ticket }) => ticket.key !== key);
  }

  async count(game: Game): Promise<number> {
    const since = this.#clock.now() - TICKET_TIMEOUT;
    const waiting = this.#free.filter(({ ticket, polledAt }) => poolOf(ticket) === game && polledAt >= since);
    return Math.min(waiting.length, MAX_COUNTED);
  }
}
