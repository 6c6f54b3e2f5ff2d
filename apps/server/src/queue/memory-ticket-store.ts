import { GAMES, type Game, type Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import { NEIGHBOURS, TICKET_TIMEOUT, TICKET_RETENTION, type Ticket, type TicketStore } from "./queue.ts";

interface Place {
  ticket: Ticket;
  since: Millis;
  askedAt: Millis;
  /** It is 0 for one who has not been paired. */
  heldUntil: Millis;
  code?: string;
}

/** The queue of a server that runs alone. */
export class MemoryTicketStore implements TicketStore {
  readonly #clock: Clock;
  /** By key, in the order of their latest asks. */
  readonly #places = new Map<string, Place>();
  /** For each game, those who are free, by rating. */
  readonly #lines = new Map<Game, Place[]>(GAMES.map((game) => [game, []]));

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async renew(ticket: Ticket): ReturnType<TicketStore["renew"]> {
    const now = this.#clock.now();
    for (const place of this.#places.values()) {
      if (now - place.askedAt <= TICKET_RETENTION) break;
      this.#forget(place);
    }

    const known = this.#places.get(ticket.key);
    if (known) this.#forget(known);
    const place = { since: now, heldUntil: 0, ...(known?.ticket.game === ticket.game && known), ticket, askedAt: now };
    const waited = now - place.since;
    if (place.code && now - known!.askedAt <= TICKET_TIMEOUT) return { waited, code: place.code, neighbours: [] };
    place.code = undefined;
    this.#places.set(ticket.key, place);
    if (place.heldUntil > now) return { waited, neighbours: [] };

    const line = this.#lines.get(ticket.game)!;
    const at = firstFrom(line, ticket.rating);
    const near = line.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS);
    line.splice(at, 0, place);
    const isThere = ({ askedAt }: Place): boolean => now - askedAt <= TICKET_TIMEOUT;
    for (const other of near) if (!isThere(other)) this.#stepOut(other);
    return {
      waited,
      neighbours: near.filter(isThere).map((other) => ({ ...other.ticket, waited: now - other.since })),
    };
  }

  async claimPair({ key }: Ticket, rivals: string[]): Promise<string | undefined> {
    const [own, ...others] = [key, ...rivals].map((each) => this.#places.get(each));
    const rival = others.find((other) => other && this.#indexOf(other) >= 0);
    if (!own || !rival || this.#indexOf(own) < 0) return undefined;
    for (const place of [own, rival]) {
      this.#stepOut(place);
      place.heldUntil = this.#clock.now() + TICKET_TIMEOUT;
    }
    return rival.ticket.key;
  }

  async assign({ key }: Ticket, code: string): Promise<void> {
    const place = this.#places.get(key);
    if (!place?.heldUntil) return;
    this.#stepOut(place);
    place.code = code;
  }

  async remove(key: string, game: Game): Promise<void> {
    const place = this.#places.get(key);
    if (place?.ticket.game === game) this.#forget(place);
  }

  #forget(place: Place): void {
    this.#stepOut(place);
    this.#places.delete(place.ticket.key);
  }

  #stepOut(place: Place): void {
    const index = this.#indexOf(place);
    if (index >= 0) this.#lines.get(place.ticket.game)!.splice(index, 1);
  }

  #indexOf(place: Place): number {
    const { game, rating } = place.ticket;
    const line = this.#lines.get(game)!;
    for (let at = firstFrom(line, rating); line[at]?.ticket.rating === rating; at++) if (line[at] === place) return at;
    return -1;
  }
}

/** The index of the first in a line who has at least this rating. */
function firstFrom(line: Place[], rating: number): number {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (line[middle]!.ticket.rating < rating) low = middle + 1;
    else high = middle;
  }
  return low;
}
