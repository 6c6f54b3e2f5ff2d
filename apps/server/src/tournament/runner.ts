import { isDeepStrictEqual } from "node:util";
import type { Millis } from "@tilerace/engine";
import {
  Alarm,
  TOURNAMENT_POLL_INTERVAL,
  type Cancel,
  type Instant,
  type RequestRefusal,
  type TournamentView,
} from "@tilerace/protocol";
import { Broadcaster } from "../broadcast/broadcaster.ts";
import { isOutsider, type HeatResult } from "../contests/contest.ts";
import type { Journalled } from "../journal/tracked-room.ts";
import type { Write } from "../journal/writes.ts";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import { MIN_OUTAGE } from "../room/runner.ts";
import type { StallDetector } from "../room/stall-detector.ts";
import type { Policy } from "../room/state.ts";
import { apply, isAffectedBy, type Request, type TournamentInput } from "./apply.ts";
import { sourceOfTournament } from "./broadcast-source.ts";
import { checkpointOf, type Checkpoint } from "./checkpoint.ts";
import { HeatRooms, type RoomClient } from "./heat-rooms.ts";
import { isIdleHomework } from "./homework.ts";
import { RosterReader, type RosterReaderParts } from "./roster-reader.ts";
import { entrantOf, takesNewcomers, type Moment, type TournamentState } from "./state.ts";
import { Updates } from "./updates.ts";
import { viewOf, type ViewRequest } from "./view.ts";

/** An entrant is present for this long after their page has asked. */
export const PRESENCE_TIMEOUT: Millis = 12_000;
/** A poll goes on without the rooms that have not answered by then. */
const SYNC_TIMEOUT: Millis = 400;
/** A reply to the owner waits this long for the rooms to follow. */
const REPLY_TIMEOUT: Millis = 3000;

export interface TournamentParts {
  clock: Pick<StallDetector, "now" | "after" | "listen" | "check">;
  date: () => Instant;
  policy: () => Pick<Policy, "chat">;
  roomClient: RoomClient;
  readRoster: (id: string) => ReturnType<RosterReaderParts["read"]>;
  write: (write: Write) => void;
  waitUntilWritten: () => Promise<void>;
  changed: () => void;
  closed: () => void;
  failed: (error: unknown) => void;
}

/** Runs one tournament: polls its rooms once a second, feeds `apply`, and has the state written. */
export class TournamentRunner {
  state: TournamentState;
  readonly broadcaster: Broadcaster;
  readonly #parts: TournamentParts;
  readonly #rooms: HeatRooms;
  readonly #next: Alarm;
  readonly #stopListening: Cancel;
  readonly #log: HeatResult[];
  readonly #seenAt = new Map<number, Millis>();
  #checkpoint!: Checkpoint;
  readonly #updates = new Updates();
  readonly #roster: RosterReader | undefined;
  #isStopped = false;

  /** `now` is the time on its own clock, and `log` is the journal's list of its results. */
  constructor(state: TournamentState, now: Millis, parts: TournamentParts, log: HeatResult[] = []) {
    this.state = state;
    this.#parts = parts;
    this.#log = log;
    this.#next = new Alarm(parts.clock);
    // Listen before reading the clock, so that no stall falls between the two.
    this.#stopListening = parts.clock.listen((stall) => {
      if (stall >= MIN_OUTAGE) this.#noteCheckpoint(this.#checkpoint.epoch + stall);
    });
    this.#noteCheckpoint(parts.clock.now() - now);
    this.#rooms = new HeatRooms({
      ...parts,
      state: () => (this.#isStopped ? { ...this.state, heats: [] } : this.state),
      clashed: (heat) => this.input({ type: "clash", heat }),
    });
    const source = sourceOfTournament({
      ...parts,
      state: () => this.state,
      statuses: this.#rooms.statuses,
      mayChat: () => parts.policy().chat,
      now: () => this.#now(),
    });
    this.broadcaster = new Broadcaster(source, { clock: parts.clock, onViewersChanged: parts.changed });
    // A round seats a class's absentees too, and a restart must not make them present.
    const seated = state.class && state.format === "rounds" ? [] : state.heats.flatMap((heat) => heat.entrants);
    for (const entrant of seated) this.#seenAt.set(entrant, now);
    const group = state.class;
    this.#roster =
      group &&
      new RosterReader({
        now: () => parts.clock.now(),
        read: () => parts.readRoster(group.id),
        onRead: (roster) => {
          if (!this.input({ type: "roster", roster })) this.#store();
        },
        failed: parts.failed,
      });
  }

  get journalled(): Omit<Journalled, "halt" | "disown"> {
    return {
      checkpoint: () => this.#checkpoint,
      log: () => this.#log,
      isRacing: () => this.state.format === "arena" && this.state.phase === "running",
      isOver: () => this.state.isClosed,
      saved: () => {},
    };
  }

  get present(): Set<number> {
    const now = this.#now();
    return new Set([...this.#seenAt].flatMap(([entrant, at]) => (now - at < PRESENCE_TIMEOUT ? [entrant] : [])));
  }

  /** Its class may have changed while no process ran it. */
  async start(): Promise<void> {
    await Promise.all([this.#roster?.refresh(), this.#run()]);
    if (!this.#isStopped) this.#store();
  }

  /** Polls the rooms now, and then once a second. */
  async #run(): Promise<void> {
    this.#next.set(TOURNAMENT_POLL_INTERVAL, () => void this.#run().catch(this.#parts.failed));
    this.#roster?.refreshIfStale();
    if (isIdleHomework(this.state, this.#moment())) return this.#store();
    await this.#within(SYNC_TIMEOUT, this.#rooms.sync("all"));
    if (this.#isStopped) return;

    const { statuses } = this.#rooms;
    for (const { number, entrants } of this.state.heats) {
      for (const [seat, entrant] of entrants.entries())
        if (statuses.get(number)?.connected[seat]) this.#seenAt.set(entrant, this.#now());
    }
    this.input({ type: "tick", statuses });
    if (!this.#isStopped) this.broadcaster.follow();
    this.#store();
    await this.#within(SYNC_TIMEOUT, this.#rooms.sync("unsent"));
  }

  /** Undefined for someone outside its class. */
  async view(wanted: ViewRequest): Promise<TournamentView | undefined> {
    if (this.#roster) await this.#roster.untilCurrent();
    if (isOutsider(this.state, wanted.person?.id)) return undefined;
    this.#see(wanted.person);
    return { ...viewOf(this.state, wanted, this.#rooms, this.#moment()), viewers: this.broadcaster.viewers };
  }

  onNotification(notification: Notification): void {
    if (notification.type === "class-changed") {
      if (notification.id === this.state.class?.id) void this.#roster!.refresh();
      return;
    }
    // A teacher who signs in becomes another player.
    if (notification.type === "replaced" && !isOutsider(this.state, notification.person.id))
      void this.#roster?.refresh();
    if (isAffectedBy(this.state, notification)) this.input({ type: "notification", notification });
    this.broadcaster.onNotification(notification);
  }

  /** Resolves only once the change would survive a crash, and the rooms have followed any command. */
  async ask(request: Request): Promise<RequestRefusal | undefined> {
    const wasOpen = takesNewcomers(this.state, this.#moment());
    const refusal = this.input(request);
    if (refusal) return refusal;
    if (request.type === "enter") this.#see(request.applicant.person);
    // Homework that is reopened takes in the pupils who have come since its deadline.
    if (!wasOpen && takesNewcomers(this.state, this.#moment())) await this.#roster?.refresh();
    if (request.type === "command" && !this.#isStopped) this.#store();
    await this.#parts.waitUntilWritten();
    if (request.type === "command") await this.#within(REPLY_TIMEOUT, this.#rooms.sync("unsent"));
    return undefined;
  }

  input(input: TournamentInput): RequestRefusal | undefined {
    if (this.#isStopped) return "room-moving";
    this.#parts.clock.check();
    const applied = apply(this.state, input, this.#moment());
    if (!applied.ok) return applied.reason;
    // One that had closed can come back from the journal, and must then close again.
    if (!this.state.isClosed && isDeepStrictEqual(applied.state, this.state)) return undefined;

    this.state = applied.state;
    this.#log.push(...this.state.results.slice(this.#log.length));
    this.#noteCheckpoint(this.#checkpoint.epoch);
    this.#parts.changed();
    this.broadcaster.follow();
    if (applied.releases.length > 0) this.#rooms.release(applied.releases).catch(this.#parts.failed);
    if (!this.state.isClosed) return undefined;
    this.#store();
    this.#parts.closed();
    return undefined;
  }

  stop(): void {
    this.#isStopped = true;
    this.#next.clear();
    this.broadcaster.stop();
    this.#stopListening();
  }

  #store(): void {
    const update = this.#updates.next(this.state);
    if (update) this.#parts.write({ type: "contest", update });
  }

  #moment(): Moment {
    return { now: this.#now(), date: this.#parts.date(), present: this.present };
  }

  #see(person: Person | undefined): void {
    const entrant = entrantOf(this.state, person);
    if (entrant >= 0) this.#seenAt.set(entrant, this.#now());
  }

  #noteCheckpoint(epoch: Millis): void {
    this.#checkpoint = checkpointOf(this.state, epoch);
  }

  #now(): Millis {
    return this.#parts.clock.now() - this.#checkpoint.epoch;
  }

  #within(time: Millis, work: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const cancel = this.#parts.clock.after(time, resolve);
      work.finally(cancel).then(resolve, reject);
    });
  }
}
