import type { AdmissionRefusal } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import { Refused } from "../http/refusal.ts";
import type { BaseServices } from "../http/services.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { openerOf, type RoomUse } from "../limits/room-limiter.ts";
import type { Person } from "../person.ts";
import type { FoundRoom } from "../room/directory.ts";
import type { Guest } from "../room/members.ts";
import type { RoomOptions } from "../room/state.ts";
import type { TokenHolder } from "./requester.ts";

const SECONDS_IN_AN_HOUR = 3600;

/** Applies the limits on new rooms, seats and players. Each method throws its refusal. */
export class Admission {
  readonly #services: BaseServices;
  readonly #newPlayers: RateLimiters;
  /** A key that has just been counted may not be in the database yet, and must not be counted twice. */
  readonly #counted = new QuickLRU<string, true>({ maxSize: 2000 });

  constructor(services: BaseServices) {
    this.#services = services;
    const burst = services.settings.limits.newPlayersPerAddress;
    this.#newPlayers = new RateLimiters({ burst, perSecond: burst / SECONDS_IN_AN_HOUR });
  }

  openRoom(requester: TokenHolder, options: RoomOptions): Promise<{ code: string }> {
    return this.withinRoomLimit(requester, "room", async () => ({
      code: await this.#services.directory.open(options),
    }));
  }

  /** Runs something that may open a room. It is refused too if the requester could not get a socket to enter it. */
  async withinRoomLimit<Reply extends { code?: string }>(
    requester: TokenHolder,
    use: RoomUse,
    open: () => Promise<Reply>,
  ): Promise<Reply> {
    const { connections, rooms } = this.#services.directory;
    const opener = openerOf(requester, use);
    await rooms.forgetClosed(opener);
    refuseIf(connections.refusalFor(requester.address, "newcomer", requester.key) ?? rooms.refusalFor(opener));
    const reply = await rooms.count(opener, open);
    if (reply.code) this.#services.guesses.markKnown(requester.address, reply.code);
    return reply;
  }

  /** A member of the room gets back in even if the server or their address is full. */
  async reserveSeat(requester: TokenHolder, room: FoundRoom, guest: Guest): ReturnType<FoundRoom["reserve"]> {
    const { connections } = this.#services.directory;
    const { address, key } = requester;
    const isReturning = !guest.watch && (await room.membershipOf(guest.person)).isMember;
    const checkCapacity = (): void =>
      refuseIf(connections.refusalFor(address, isReturning ? "returning" : "newcomer", key));

    // Checked first so that a refusal creates no player, and again because others may have joined meanwhile.
    checkCapacity();
    const person = guest.watch || isReturning ? guest.person : await this.tryToCreatePlayer(requester, guest.name);
    checkCapacity();
    return connections.reserve({ address, key }, () => room.reserve({ ...guest, person }));
  }

  /** Gives the requester's player, created if need be. The limit throws at once, and not as a rejection. */
  ensurePlayer(requester: TokenHolder, name = ""): Promise<string> {
    const { store, calendar } = this.#services;
    this.countIfNew(requester);
    return store.players
      .ensurePlayer(requester.key, name, calendar.now())
      .then((id) => id ?? Promise.reject(new Refused(410, "player-deleted")));
  }

  /** The same, but while the database is down, the requester goes on with their key alone. */
  async tryToCreatePlayer(requester: TokenHolder, name = ""): Promise<Person> {
    const { key, person } = requester;
    return { id: person.id ?? (await this.#services.unlessSlow(this.ensurePlayer(requester, name))), key };
  }

  /** Counts a token that has no player against its address. While the database is down, every token looks new. */
  countIfNew({ address, key, person }: TokenHolder): void {
    if (person.id !== undefined || this.#counted.has(key)) return;
    if (!this.#newPlayers.spend(address, this.#services.clock.now())) throw new Refused(429, "too-many-players");
    this.#counted.set(key, true);
  }
}

function refuseIf(reason: AdmissionRefusal | undefined): void {
  if (reason) throw new Refused(reason === "server-full" ? 503 : 429, reason);
}
