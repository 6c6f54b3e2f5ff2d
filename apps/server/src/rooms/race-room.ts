import { isDeepStrictEqual } from "node:util";
import type { Millis, Strength } from "@tilerace/engine";
import { Alarm, type Clock, type RoomSettings } from "@tilerace/protocol";
import { CloseCode, type Client } from "colyseus";
import type { Logger } from "pino";
import { formatFor, type Occasion } from "../match/formats/index.ts";
import { Match } from "../match/match.ts";
import type { Guest } from "../match/member.ts";
import type { Store } from "../match/record.ts";
import type { Wire } from "../match/wire.ts";
import { secret } from "../secrets.ts";
import { JsonRoom } from "./json-room.ts";
import { listingOf, type Listing } from "./listing.ts";
import { mirror, RoomState } from "./state.ts";

/** Changes to the roster within this time go out as one patch. */
const PATCH_DELAY: Millis = 20;
/** Patches go out when something changes. Colyseus's own timer cannot be turned off, only slowed. */
const IDLE_PATCH_RATE: Millis = 3_600_000;

/** Written by the server alone: clients have no route to Colyseus's matchmaker. */
export interface RoomOrder {
  code: string;
  founder: string;
  settings: RoomSettings;
  bot?: Strength;
  /** A room of friends, unless this says otherwise. */
  occasion?: Occasion;
}

/** How one player stands in a room. */
export interface Footing {
  isMember: boolean;
  isHost: boolean;
  isListed: boolean;
}

export interface RoomServices {
  clock: Clock;
  log: Logger;
  store: Store;
}

/** Connects a match to Colyseus's sockets and state sync. It holds no rules. */
export abstract class RaceRoom extends JsonRoom<{ state: RoomState; metadata: Listing }> {
  override state = new RoomState();
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE;

  protected abstract readonly services: RoomServices;
  #match!: Match;
  #nextPatch!: Alarm;

  override onCreate({ code, founder, settings, bot, occasion = { kind: "friends" } }: RoomOrder): void {
    const clock = this.#guarded(this.services.clock);
    this.roomId = code;
    this.#nextPatch = new Alarm(clock);
    const surroundings = { clock, wire: this.#wire(), store: this.services.store, secret };
    this.#match = new Match(settings, founder, surroundings, formatFor(occasion, founder));
    if (bot) this.#match.roster.addBot(bot);
    this.#patch();
  }

  override onJoin(client: Client, guest: Guest): void {
    this.#match.join(client, guest);
  }

  override onLeave(client: Client, code?: number): void {
    this.#match.leave(client, code === CloseCode.CONSENTED);
  }

  override onDispose(): void {
    this.#match.dispose();
    this.#nextPatch.clear();
  }

  footingOf(player: string): Footing {
    const { roster, host, settings } = this.#match;
    const isMember = roster.all.some((member) => member.player === player);
    return { isMember, isHost: host?.player === player, isListed: settings.listed };
  }

  protected onJson(client: Client, json: string): void {
    this.#match.receive(client, json);
  }

  protected onFault(error: unknown): void {
    this.services.log.error({ err: error }, "A room met an error, and carries on");
  }

  #wire(): Wire {
    return {
      send: (message, peers) => this.sendJson(message, peers as Iterable<Client>),
      // A client that is still joining has its last message in a queue, which the handshake empties.
      hangUp: (peer) => this.services.clock.after(1000, () => (peer as Client).leave(CloseCode.NORMAL_CLOSURE)),
      changed: () => {
        if (!this.#nextPatch.isSet) this.#nextPatch.set(PATCH_DELAY, () => this.#patch());
      },
      close: () => void this.disconnect(),
    };
  }

  #patch(): void {
    const view = this.#match.view();
    mirror(view, this.state);
    this.broadcastPatch();

    const listing = listingOf(this.roomId, view);
    if (!isDeepStrictEqual(listing, this.metadata))
      this.setMetadata(listing).catch((error: unknown) => this.onFault(error));
  }

  /** An error in a timer would end the process, and every other room with it. */
  #guarded(clock: Clock): Clock {
    return {
      now: () => clock.now(),
      after: (delay, run) =>
        clock.after(delay, () => {
          try {
            run();
          } catch (error) {
            this.onFault(error);
          }
        }),
    };
  }
}
