import { isDeepStrictEqual } from "node:util";
import type { Instant, RequestRefusal, TournamentView } from "@tilerace/protocol";
import { Room } from "colyseus";
import type { ClassRoster } from "../classes/queries.ts";
import type { HeatResult, ContestRecord } from "../contests/contest.ts";
import type { TrackedRoom } from "../journal/tracked-room.ts";
import type { Notification } from "../notifications.ts";
import { RoomMoving, type BroadcastCall } from "../room/directory.ts";
import type { OccupantRecord } from "../room/view.ts";
import { secret } from "../secrets.ts";
import type { StoppedRoom } from "../journal/lease-queries.ts";
import { openTournament, type Request } from "../tournament/apply.ts";
import { loadTournament } from "../tournament/checkpoint.ts";
import type { RoomClient } from "../tournament/heat-rooms.ts";
import { TournamentRunner, type TournamentParts } from "../tournament/runner.ts";
import type { TournamentOptions, TournamentState } from "../tournament/state.ts";
import { listingOf, contestOf, occupantsOf, type TournamentListing, type ViewRequest } from "../tournament/view.ts";
import { callBroadcast } from "./calls.ts";
import type { RoomServices } from "./race-room.ts";
import { IDLE_PATCH_RATE } from "./synced-state.ts";

export const TOURNAMENT_TYPE = "tournament";

export interface TournamentServices extends Pick<RoomServices, "clock" | "log" | "journal" | "policy"> {
  now: () => Instant;
  roomClientFor: (code: string) => RoomClient;
  findRoster: (id: string) => Promise<ClassRoster | undefined>;
  /** The codes of the classes' tournaments in this process. */
  classTournaments: Set<string>;
}

/** Holds a tournament where every process can call it, and connects it to the journal. No socket ever joins it. */
export abstract class TournamentRoom extends Room<{ metadata: TournamentListing }> {
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE;

  protected abstract readonly services: TournamentServices;
  #runner!: TournamentRunner;
  #tracked!: TrackedRoom;
  /** Resolves after the first sync with its heats. Until then it does not know which of their rooms are open. */
  #started!: Promise<void>;

  /** `origin` is a new tournament's options, an archived one's state, or a room from the journal. */
  override onCreate(origin: { code: string; options: TournamentOptions | TournamentState } | StoppedRoom): void {
    const { journal, clock, policy, roomClientFor, findRoster, classTournaments, log, now: date } = this.services;
    const failed = (error: unknown): void => this.onUncaughtException(error);
    const isNew = "options" in origin;
    const { state, now } = isNew
      ? { state: "secret" in origin.options ? origin.options : openTournament(origin.options, secret()), now: 0 }
      : loadTournament(origin)!;
    const parts = {
      clock,
      date,
      policy,
      roomClient: roomClientFor(origin.code),
      readRoster: (id) =>
        findRoster(id).catch((error: unknown) => {
          log.debug({ err: error }, "A class could not be read, and will be tried again");
          return "database-down" as const;
        }),
      failed,
      write: (write) => journal.add(this.#tracked, write),
      waitUntilWritten: () => journal.waitUntilWritten(this.#tracked),
      changed: () => this.#updateListing(),
      closed: () => this.#end(),
    } satisfies TournamentParts;

    this.roomId = origin.code;
    this.#runner = new TournamentRunner(state, now, parts, isNew ? [...state.results] : (origin.log as HeatResult[]));
    const [halt, disown] = [() => this.#runner.stop(), () => this.#end()];
    this.#tracked = journal.track({ ...this.#runner.journalled, halt, disown }, isNew ? origin.code : origin);
    this.#updateListing();
    this.#started = this.#runner.start().catch(failed);
    if (state.class) classTournaments.add(origin.code);
  }

  override onDispose(): void {
    this.#runner?.stop();
    this.services.classTournaments.delete(this.roomId);
  }

  /** A room that is out of reach is tried again in a second. */
  override onUncaughtException(error: unknown): void {
    const level = error instanceof RoomMoving ? "debug" : "error";
    this.services.log[level]({ err: error }, "A tournament met an error, and carries on");
  }

  /** A new tournament is then on its class's page too. */
  async waitUntilWritten(): Promise<void> {
    await this.#started;
    return this.services.journal.waitUntilWritten(this.#tracked);
  }

  async view(wanted: ViewRequest): Promise<TournamentView | undefined> {
    await this.#started;
    return this.#runner.view(wanted);
  }

  ask(request: Request): Promise<RequestRefusal | undefined> {
    return this.#runner.ask(request);
  }

  callBroadcast(method: BroadcastCall, args: unknown[]): unknown {
    return callBroadcast(this.#runner.broadcaster, method, args);
  }

  contest(): ContestRecord {
    return { ...contestOf(this.#runner.state), code: this.roomId };
  }

  entrants(): ContestRecord["entrants"] {
    return this.contest().entrants;
  }

  occupants(): OccupantRecord[] {
    return occupantsOf(this.#runner.state, this.#runner.present);
  }

  onNotification(notification: Notification): void {
    if (notification.type === "policy") this.#updateListing();
    this.#runner.onNotification(notification);
  }

  #updateListing(): void {
    const { state, broadcaster } = this.#runner;
    const listing = listingOf(state, this.roomId, broadcaster.viewers, this.services.policy().publicRooms);
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => this.onUncaughtException(error));
  }

  #end(): void {
    this.#runner.stop();
    this.disconnect().catch((error: unknown) => this.onUncaughtException(error));
  }
}
