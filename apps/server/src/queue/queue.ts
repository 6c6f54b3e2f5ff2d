import type { Game, Millis } from "@tilerace/engine";
import { QUEUE_POLL_INTERVAL, type ReplyOf } from "@tilerace/protocol";
import { isSamePerson, type Person } from "../person.ts";

/** The widest gap in rating between two who have just arrived, and how it grows while either waits. */
const FIRST_REACH = 100;
const REACH_PER_SECOND = 50;
/** Whoever has not asked for this long is not paired. Nor is a pair held for longer, if its room never opens. */
export const TICKET_TIMEOUT: Millis = 4 * QUEUE_POLL_INTERVAL;
/** Their wait still counts if they ask again within this time, as it may be a process that did not answer. */
export const TICKET_RETENTION: Millis = 30_000;
/** An ask looks at so many on each side of its rating. Someone further off who has waited long finds it by their own. */
export const NEIGHBOURS = 8;

export interface Ticket extends Person {
  game: Game;
  rating: number;
}

export interface WaitingTicket extends Ticket {
  waited: Millis;
}

/** Where the queue is kept. Each step is atomic, and a key has one ticket. */
export interface TicketStore {
  /** Notes that its holder is still there. A ticket that has been given a code is taken out with this. */
  renew(ticket: Ticket): Promise<ReplyOf<"POST quick/:game"> & { neighbours: WaitingTicket[] }>;
  /** Takes a ticket and the first of these rivals who is still free out of the line, and gives that rival's key. */
  claimPair(ticket: Ticket, rivals: string[]): Promise<string | undefined>;
  /** Leaves a room's code for one who was held, unless they have gone since. */
  assign(ticket: Ticket, code: string): Promise<void>;
  remove(key: string, game: Game): Promise<void>;
}

type OpenRoom = (game: Game, pair: Person[]) => Promise<string>;

/** Pairs players for quick matches. It keeps nothing itself, so any process can answer any ask. */
export class Queue {
  readonly #tickets: TicketStore;
  readonly #openRoom: OpenRoom;

  constructor(tickets: TicketStore, openRoom: OpenRoom) {
    this.#tickets = tickets;
    this.#openRoom = openRoom;
  }

  async poll(ticket: Ticket): Promise<ReplyOf<"POST quick/:game">> {
    const { neighbours, ...reply } = await this.#tickets.renew(ticket);
    const rivals = rivalsOf({ ...ticket, waited: reply.waited }, neighbours);
    if (rivals.length === 0) return reply;

    const held = await this.#tickets.claimPair(
      ticket,
      rivals.map(({ key }) => key),
    );
    const rival = rivals.find(({ key }) => key === held);
    if (!rival) return reply;

    const code = await this.#openRoom(
      ticket.game,
      [rival, ticket].map(({ id, key }) => ({ id, key })),
    );
    await Promise.all([this.#tickets.assign(rival, code), this.leave(ticket.key, ticket.game)]);
    return { ...reply, code };
  }

  leave(key: string, game: Game): Promise<void> {
    return this.#tickets.remove(key, game);
  }
}

/** Those within reach: the nearest first, and of two as near, the one who has waited longer. */
function rivalsOf(waiter: WaitingTicket, neighbours: WaitingTicket[]): WaitingTicket[] {
  const gapTo = (other: WaitingTicket): number => Math.abs(other.rating - waiter.rating);
  const reachOf = ({ waited }: WaitingTicket): number => FIRST_REACH + (REACH_PER_SECOND * waited) / 1000;
  return neighbours
    .filter((other) => other.key !== waiter.key && !isSamePerson(other, waiter))
    .filter((other) => gapTo(other) <= Math.max(reachOf(waiter), reachOf(other)))
    .toSorted((a, b) => gapTo(a) - gapTo(b) || b.waited - a.waited);
}
