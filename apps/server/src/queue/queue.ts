import type { Game, Millis } from "@tilerace/engine";
import { QUEUE_POLL, type Clock, type QueueReply } from "@tilerace/protocol";
import { isSamePerson, type Person } from "../person.ts";

/** The widest gap in rating between two who have just arrived, and how it grows while either waits. */
const FIRST_REACH = 100;
const REACH_PER_SECOND = 50;
/** Whoever has not asked for this long has gone. */
const TICKET_LIFE: Millis = 4 * QUEUE_POLL;

export interface Ticket extends Person {
  game: Game;
  rating: number;
}

interface Waiter extends Ticket {
  since: Millis;
  askedAt: Millis;
  room?: Promise<string>;
}

/** Pairs players for quick matches. It holds only what the next round of asking would tell it again. */
export class Queue {
  readonly #clock: Clock;
  readonly #openRoom: (game: Game, pair: Person[]) => Promise<string>;
  readonly #waiters = new Map<string, Waiter>();

  constructor(clock: Clock, openRoom: (game: Game, pair: Person[]) => Promise<string>) {
    this.#clock = clock;
    this.#openRoom = openRoom;
  }

  async ask(ticket: Ticket): Promise<QueueReply> {
    const now = this.#clock.now();
    for (const { key, askedAt } of this.#waiters.values()) if (now - askedAt > TICKET_LIFE) this.#waiters.delete(key);

    const known = this.#waiters.get(ticket.key);
    const waiter = { since: now, ...(known?.game === ticket.game && known), ...ticket, askedAt: now };
    this.#waiters.set(waiter.key, waiter);

    const rival = waiter.room ? undefined : this.#nearestTo(waiter, now);
    if (rival)
      waiter.room = rival.room = this.#openRoom(
        waiter.game,
        [rival, waiter].map(({ id, key }) => ({ id, key })),
      );

    const waited = now - waiter.since;
    if (!waiter.room) return { waited };
    this.#waiters.delete(waiter.key);
    return { waited, code: await waiter.room };
  }

  leave(key: string, game: Game): void {
    if (this.#waiters.get(key)?.game === game) this.#waiters.delete(key);
  }

  #nearestTo(waiter: Waiter, now: Millis): Waiter | undefined {
    const gapTo = (other: Waiter): number => Math.abs(other.rating - waiter.rating);
    const reachOf = ({ since }: Waiter): number => FIRST_REACH + (REACH_PER_SECOND * (now - since)) / 1000;
    return [...this.#waiters.values()]
      .filter((other) => other.game === waiter.game && !isSamePerson(other, waiter) && !other.room)
      .filter((other) => gapTo(other) <= Math.max(reachOf(waiter), reachOf(other)))
      .toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  }
}
