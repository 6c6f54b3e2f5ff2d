import type { Clock, AdmissionRefusal, OpenRoomReply } from "@tilerace/protocol";
import type { Request } from "express";
import QuickLRU from "quick-lru";
import { RateLimiters } from "../limits/rate-limiter.ts";
import type { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { askerOf } from "../http/input.ts";
import type { Services } from "../http/services.ts";
import { Refused } from "../http/refusal.ts";
import type { Directory, FoundRoom } from "../room/directory.ts";
import type { Guest } from "../room/members.ts";
import type { RoomOptions } from "../room/state.ts";
import { enrol } from "./requester.ts";
import { addressOf } from "../limits/address.ts";
import { openerOf, type RoomUse } from "../limits/room-count.ts";
import type { Store } from "../store/store.ts";

const SECONDS_IN_AN_HOUR = 3600;
/** A token that has just been let in may not be in the database yet, and must not be counted twice. */
const TOKENS_REMEMBERED = 2000;

/** Decides who may have a new room, a place in one, or a new identity. Each method throws the refusal. */
export class Admission {
  readonly #directory: Directory;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #guesses: BruteForceLimiter;
  readonly #ignoreFailure: Services["ignoreFailure"];
  readonly #enrol: (guest: Guest) => Promise<Guest>;
  readonly #newPlayers: RateLimiters;
  readonly #admitted = new QuickLRU<string, true>({ maxSize: TOKENS_REMEMBERED });

  constructor(
    parts: Pick<Services, "settings" | "directory" | "store" | "clock" | "calendar" | "guesses" | "ignoreFailure">,
  ) {
    const { limits } = parts.settings;
    this.#directory = parts.directory;
    this.#store = parts.store;
    this.#clock = parts.clock;
    this.#guesses = parts.guesses;
    this.#ignoreFailure = parts.ignoreFailure;
    this.#enrol = (guest) => enrol(guest, parts);
    const burst = limits.newPlayersPerAddress;
    this.#newPlayers = new RateLimiters({ burst, perSecond: burst / SECONDS_IN_AN_HOUR });
  }

  openRoom(request: Request, options: RoomOptions): Promise<OpenRoomReply> {
    return this.mayOpenRoom(request, "room", async () => ({ code: await this.#directory.open(options) }));
  }

  /** Runs something that may open a room. A room that its founder could not enter is not opened. */
  async mayOpenRoom<Reply extends { code?: string }>(
    request: Request,
    use: RoomUse,
    open: () => Promise<Reply>,
  ): Promise<Reply> {
    const asker = askerOf(request);
    const { address, key } = asker;
    const { connections, rooms } = this.#directory;
    const opener = openerOf(asker, use);
    await rooms.forgetClosed(opener);
    turnAway(connections.refusalFor(address, "newcomer", key) ?? rooms.refusalFor(opener));
    const reply = await rooms.count(opener, open);
    if (reply.code) this.#guesses.reveal(address, reply.code);
    return reply;
  }

  /** Someone who is in the room already gets back in, though the server or their address is full. */
  async reserveSeat(request: Request, room: FoundRoom, guest: Guest): ReturnType<FoundRoom["reserve"]> {
    const { connections } = this.#directory;
    const asker = askerOf(request);
    const isReturning = !guest.watch && (await room.membershipOf(guest.person)).isMember;
    const who = isReturning ? "returning" : "newcomer";
    const checkPlace = (): void => turnAway(connections.refusalFor(asker.address, who, asker.key));

    // Checked first so that a refusal costs no identity, and again because others have come in during the wait.
    checkPlace();
    const isNew = !guest.watch && !isReturning && guest.person.id === undefined;
    if (isNew) this.#countNewPlayer(request, guest.person.key);
    const enrolled = isNew ? await this.#enrol(guest) : guest;
    checkPlace();
    return connections.hold(asker, () => room.reserve(enrolled));
  }

  /** Counts a token that is about to become a player. While the database is down, every token looks new. */
  async admitPlayer(request: Request, key: string): Promise<void> {
    const isKnown = this.#admitted.has(key) || (await this.#ignoreFailure(this.#store.players.findPlayer(key)));
    if (!isKnown) this.#countNewPlayer(request, key);
  }

  #countNewPlayer(request: Request, key: string): void {
    if (this.#admitted.has(key)) return;
    if (!this.#newPlayers.spend(addressOf(request), this.#clock.now())) turnAway("too-many-players");
    this.#admitted.set(key, true);
  }
}

function turnAway(reason: AdmissionRefusal | undefined): void {
  if (reason) throw new Refused(reason === "server-full" ? 503 : 429, reason);
}
