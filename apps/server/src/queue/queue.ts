import { GAMES, type Game, type Millis } from "@tilerace/engine";
import { QUEUE_POLL_INTERVAL, type QueueSizes, type ReplyOf } from "@tilerace/protocol";
import { isSamePerson, type Person } from "../person.ts";

/** The widest rating gap at which two new arrivals are paired, and how much it grows as either waits. */
const INITIAL_GAP = 100;
const GAP_PER_SECOND = 50;
/** A player who has not polled for this long is not paired. A pair whose room never opens is released after it too. */
export const TICKET_TIMEOUT: Millis = 4 * QUEUE_POLL_INTERVAL;
/** A player who polls again within this time keeps their waiting time, as the gap may have been the server's fault. */
export const TICKET_RETENTION: Millis = 30_000;
/** A poll considers this many tickets on each side of its rating. */
export const NEIGHBOURS = 8;
/** A queue's size is counted up to this. */
export const MAX_COUNTED = 99;

export interface Ticket extends Person {
  game: Game;
  rating: number;
  isBotAccount?: boolean;
  /** The ids of the players whom they have blocked. */
  blocked?: string[];
}

/** Tickets are paired only within a pool, so a bot never meets a person. */
export function poolOf({ game, isBotAccount }: Pick<Ticket, "game" | "isBotAccount">): string {
  return isBotAccount ? `${game}-bots` : game;
}

export interface WaitingTicket extends Ticket {
  waited: Millis;
}

/** Where the queue is kept. Each method is atomic, and a key has at most one ticket. */
export interface TicketStore {
  /** Adds or refreshes a ticket. If it has been assigned a room, gives that room's code and removes the ticket. */
  renew(ticket: Ticket): Promise<ReplyOf<"POST quick/:game"> & { neighbours: WaitingTicket[] }>;
  /** Holds a ticket and the first of these opponents who is still free, and gives that opponent's key. */
  claimPair(ticket: Ticket, opponents: string[]): Promise<string | undefined>;
  /** Stores a room's code for a held ticket's next poll, unless its player has left. */
  assign(ticket: Ticket, code: string): Promise<void>;
  remove(key: string, game: Game): Promise<void>;
  /** The people who are free to be paired. */
  count(game: Game): Promise<number>;
}

type OpenRoom = (game: Game, pair: Person[]) => Promise<string>;

/** Pairs players for quick matches. It is stateless, so any process can answer any poll. */
export class Queue {
  readonly #tickets: TicketStore;
  readonly #openRoom: OpenRoom;

  constructor(tickets: TicketStore, openRoom: OpenRoom) {
    this.#tickets = tickets;
    this.#openRoom = openRoom;
  }

  async poll(ticket: Ticket): Promise<ReplyOf<"POST quick/:game">> {
    const { neighbours, ...reply } = await this.#tickets.renew(ticket);
    const candidates = opponentsFor({ ...ticket, waited: reply.waited }, neighbours);
    const keys = candidates.map(({ key }) => key);
    const claimed = keys.length > 0 && (await this.#tickets.claimPair(ticket, keys));
    const opponent = candidates.find(({ key }) => key === claimed);
    if (!opponent) return reply;

    const pair = [opponent, ticket].map(({ id, key }) => ({ id, key }));
    const code = await this.#openRoom(ticket.game, pair);
    await Promise.all([this.#tickets.assign(opponent, code), this.leave(ticket.key, ticket.game)]);
    return { ...reply, code };
  }

  leave(key: string, game: Game): Promise<void> {
    return this.#tickets.remove(key, game);
  }

  async sizes(): Promise<QueueSizes> {
    const sizes = await Promise.all(GAMES.map(async (game) => [game, await this.#tickets.count(game)]));
    return Object.fromEntries(sizes) as QueueSizes;
  }
}

function avoids({ blocked = [] }: Ticket, { id }: Ticket): boolean {
  return id !== undefined && blocked.includes(id);
}

/** The possible opponents, nearest rating first. A tie goes to the longer wait. */
function opponentsFor(waiter: WaitingTicket, neighbours: WaitingTicket[]): WaitingTicket[] {
  const gapTo = (other: WaitingTicket): number => Math.abs(other.rating - waiter.rating);
  const maxGapOf = ({ waited }: WaitingTicket): number => INITIAL_GAP + (GAP_PER_SECOND * waited) / 1000;
  return neighbours
    .filter((other) => other.key !== waiter.key && !isSamePerson(other, waiter))
    .filter((other) => !avoids(waiter, other) && !avoids(other, waiter))
    .filter((other) => gapTo(other) <= Math.max(maxGapOf(waiter), maxGapOf(other)))
    .toSorted((a, b) => gapTo(a) - gapTo(b) || b.waited - a.waited);
}
