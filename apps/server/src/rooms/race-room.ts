import { isDeepStrictEqual } from "node:util";
import type { Millis, Strength } from "@tilerace/engine";
import { Alarm, type Clock, type RoomSettings } from "@tilerace/protocol";
import { CloseCode, type Client } from "colyseus";
import type { Logger } from "pino";
import type { Checkpoint } from "../match/checkpoint.ts";
import { formatFor, type Occasion } from "../match/formats/index.ts";
import { Match, type Surroundings } from "../match/match.ts";
import type { Guest } from "../match/member.ts";
import type { Wire } from "../match/wire.ts";
import type { Entry, Journalled } from "../recovery/entry.ts";
import type { Journal } from "../recovery/journal.ts";
import type { Membership } from "../room/directory.ts";
import { secret } from "../secrets.ts";
import type { StoppedRoom } from "../store/custody.ts";
import { JsonRoom } from "./json-room.ts";
import { listingOf, type Listing } from "./listing.ts";
import { mirror, RoomState } from "./state.ts";

export const RACE_TYPE = "race";

/** Changes to the roster within this time go out as one patch. */
const PATCH_DELAY: Millis = 20;
/** Patches go out when something changes. Colyseus's own timer cannot be turned off, only slowed. */
const IDLE_PATCH_RATE: Millis = 3_600_000;
/** A new room's code is given out after this long, even if the journal does not have it yet. */
const LONGEST_OPENING: Millis = 500;
/** Raised when a release cannot read the rooms that the one before it journalled. */
const STATE_VERSION = 1;

/** Written by the server alone: clients have no route to Colyseus's matchmaker. */
export interface RoomOptions {
  code: string;
  founder: string;
  settings: RoomSettings;
  bot?: Strength;
  /** A room of friends, unless this says otherwise. */
  occasion?: Occasion;
}

/** A room as the journal holds it. */
interface Written {
  version: number;
  founder: string;
  occasion: Occasion;
  checkpoint: Checkpoint;
}

export interface RoomServices extends Pick<Surroundings, "clock" | "switches" | "release" | "waits"> {
  log: Logger;
  journal: Journal;
}

/** Connects a match to Colyseus's sockets and state sync, and to the journal. It holds no rules. */
export abstract class RaceRoom extends JsonRoom<{ state: RoomState; metadata: Listing }> {
  override state = new RoomState();
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE;

  protected abstract readonly services: RoomServices;
  #match!: Match;
  #entry!: Entry;
  #nextPatch!: Alarm;
  /** The sockets that close from now on are no one's choice, and the match must not hear of them. */
  #isHalted = false;

  override onCreate(origin: RoomOptions | StoppedRoom): void {
    this.roomId = origin.code;
    this.#nextPatch = new Alarm(this.#guarded(this.services.clock));
    try {
      if ("state" in origin) this.#revive(origin);
      else this.#open(origin);
      this.#patch();
    } catch (error) {
      this.services.journal.forget(origin.code);
      throw error;
    }
  }

  override onJoin(client: Client, guest: Guest): void {
    if (!this.#isHalted) this.#match.join(client, guest);
  }

  override onLeave(client: Client, code?: number): void {
    if (!this.#isHalted) this.#match.leave(client, code === CloseCode.CONSENTED);
  }

  override onDispose(): void {
    this.#halt();
  }

  /** Resolves once the room would outlive a crash, unless the database is slow or down. */
  secure(): Promise<void> {
    const { journal, clock } = this.services;
    if (journal.isBehind) return Promise.resolve();
    return new Promise((resolve) => {
      const cancel = clock.after(LONGEST_OPENING, resolve);
      void this.#entry.secure().then(cancel).then(resolve);
    });
  }

  membershipOf(player: string): Membership {
    const { roster, host, settings } = this.#match;
    const isMember = roster.all.some((member) => member.player === player);
    return { isMember, isHost: host?.player === player, isListed: settings.listed };
  }

  protected onJson(client: Client, json: string): void {
    if (!this.#isHalted) this.#match.receive(client, json);
  }

  protected onFault(error: unknown): void {
    this.services.log.error({ err: error }, "A room met an error, and carries on");
  }

  #open({ code, founder, settings, bot, occasion = { kind: "friends" } }: RoomOptions): void {
    this.#entry = this.services.journal.keep(this.#journalled(founder, occasion), code);
    this.#match = new Match(settings, founder, this.#surroundings(), formatFor(occasion, founder));
    if (bot) this.#match.roster.addBot(bot);
  }

  #revive(room: StoppedRoom): void {
    const { version, founder, occasion, checkpoint } = JSON.parse(room.state) as Written;
    if (version !== STATE_VERSION) throw new Error(`The room was journalled in version ${version}`);

    this.#entry = this.services.journal.keep(this.#journalled(founder, occasion), room);
    const remains = { checkpoint, log: room.log, stoppedAt: room.stoppedAt };
    this.#match = new Match(checkpoint.settings, founder, this.#surroundings(), formatFor(occasion, founder), remains);
  }

  #halt(): void {
    this.#isHalted = true;
    this.#nextPatch.clear();
    // There is none if the room failed to open.
    this.#match?.dispose();
  }

  #end(): void {
    this.#halt();
    void this.disconnect();
  }

  #journalled(founder: string, occasion: Occasion): Journalled {
    return {
      state: (): Written => ({ version: STATE_VERSION, founder, occasion, checkpoint: this.#match.checkpoint() }),
      runner: () => this.#match.runner,
      halt: () => this.#halt(),
      disown: () => this.#end(),
    };
  }

  #surroundings(): Surroundings {
    const { clock, switches, release, waits } = this.services;
    return { clock: this.#guarded(clock), wire: this.#wire(), store: this.#entry, secret, switches, release, waits };
  }

  #wire(): Wire {
    return {
      send: (message, peers) => this.sendJson(message, peers as Iterable<Client>),
      // A client that is still joining has its last message in a queue, which the handshake empties.
      hangUp: (peer) => this.services.clock.after(1000, () => (peer as Client).leave(CloseCode.NORMAL_CLOSURE)),
      changed: () => {
        this.#entry.changed();
        // A patch goes to every socket, so a crowd that comes and goes gets fewer: a millisecond's wait for each.
        const delay = Math.max(PATCH_DELAY, this.clients.length);
        if (!this.#nextPatch.isSet && !this.#isHalted) this.#nextPatch.set(delay, () => this.#patch());
      },
      hurry: () => this.#entry.hurry(),
      close: () => {
        this.#entry.close();
        this.#end();
      },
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
            if (!this.#isHalted) run();
          } catch (error) {
            this.onFault(error);
          }
        }),
    };
  }
}
