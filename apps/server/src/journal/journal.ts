import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import { StoreStopped } from "../store/faults.ts";
import type { Process, StoppedRoom } from "./lease-queries.ts";
import { TrackedRoom, type Journalled } from "./tracked-room.ts";
import type { UnsavedFile } from "./unsaved-file.ts";
import type { Job, Write, Writer } from "./writes.ts";

/** Every room's changes are written this often. */
export const JOURNAL_TICK: Millis = 1000;
/** A racer's finish waits this long, so that it shares a write with the race's end if that follows. */
const FINISH_DELAY: Millis = 10;
/** Urgent writes are gathered for one millisecond per this many rooms, because ten cost little more than one. */
const ROOMS_PER_MILLISECOND = 10;
const MAX_GATHERING: Millis = 100;
/** Serialising this many rooms takes about a millisecond. The races' thread reads its sockets between slices. */
const ROOMS_PER_SLICE = 50;
/** Limits one transaction, so that a backlog of results delays neither Grab moves nor the heartbeat. */
const JOBS_PER_BATCH = 16;
/** `waitUntilWritten` gives up after this long. */
const WRITE_TIMEOUT: Millis = 500;

export interface JournalParts {
  writer: Writer;
  clock: Clock;
  /** The date and time. */
  now: () => Instant;
  log: Logger;
  process: string;
  /** In a cluster every tick is written, as a heartbeat: the other processes take over from a silent one. */
  isInCluster: boolean;
  /** Sees each checkpoint before it is written. Returns true if it made the room drop erased data. */
  checkCheckpoint?: (code: string, checkpoint: string) => boolean;
  unsavedFile?: UnsavedFile;
}

interface Queued extends Job {
  tracked: TrackedRoom;
  /** The tick at which it last failed while the database was working. */
  failedAt?: number;
}

/**
 * Writes everything that rooms save. Each flush writes deltas (checkpoints and events), and then a batch of jobs (names,
 * attempts and results). So a race's end is stored before its result, and a restart never resumes a race that has been
 * counted. While the database is down the rooms go on, and the journal catches up afterwards.
 */
export class Journal {
  /** The latest flush failed. */
  isBehind = false;
  /** While this is set, each room is handed over to the other processes as soon as it is between races. */
  isReleasing = false;

  readonly #parts: JournalParts;
  readonly #rooms = new Map<string, TrackedRoom>();
  readonly #urgent = new Set<TrackedRoom>();
  /** In order, and keyed by subject: a later write about the same thing replaces the earlier one. */
  readonly #queue = new Map<string | Write, Queued>();
  readonly #tick: Alarm;
  readonly #flushTimer: Alarm;
  #waiters: (() => void)[] = [];
  #flushes: Promise<void> = Promise.resolve();
  #ticks = 0;
  /** This process's latest stored heartbeat. */
  #written: Process | undefined;
  #haltedAt: Millis | undefined;

  constructor(parts: JournalParts) {
    this.#parts = parts;
    this.#tick = new Alarm(parts.clock);
    this.#flushTimer = new Alarm(parts.clock);
    this.#scheduleTick();
  }

  get codes(): string[] {
    return [...this.#rooms.keys()];
  }

  /** How many writes are waiting. */
  get backlog(): number {
    return this.#queue.size;
  }

  /** The time since this process's latest stored heartbeat. */
  get silence(): Millis {
    return this.#parts.clock.now() - (this.#written?.clock ?? 0);
  }

  has(code: string): boolean {
    return this.#rooms.has(code);
  }

  /** `origin` is a new room's code, or a room that was claimed. */
  track(room: Journalled, origin: string | StoppedRoom): TrackedRoom {
    const tracked = new TrackedRoom(room, origin);
    this.#rooms.set(tracked.claim.code, tracked);
    return tracked;
  }

  forget(code: string): void {
    this.#rooms.delete(code);
  }

  add(tracked: TrackedRoom, write: Write): void {
    const subject = subjectOf(write);
    this.#queue.delete(subject);
    this.#queue.set(subject, { write, tracked, claim: tracked.claim, at: this.#parts.now() });
    this.#scheduleFlush(0);
  }

  /** Writes the room before the next tick. */
  flushSoon(tracked: TrackedRoom): void {
    this.#urgent.add(tracked);
    this.#scheduleFlush(FINISH_DELAY);
  }

  /** Resolves once the room as it now stands has been written, unless the database is slow or down. */
  waitUntilWritten(tracked: TrackedRoom): Promise<void> {
    if (this.isBehind) return Promise.resolve();
    this.#urgent.add(tracked);
    this.#scheduleFlush(0);
    return new Promise((resolve) => {
      this.#waiters.push(this.#parts.clock.after(WRITE_TIMEOUT, resolve), resolve);
    });
  }

  /** Hands these rooms over now, even in the middle of a race. */
  releaseNow(mustGo: (room: Journalled) => boolean): void {
    this.#release([...this.#rooms.values()].filter((tracked) => mustGo(tracked.room)));
  }

  /** Tries everything that is waiting, now. It never fails: see `isBehind`. */
  async flush(): Promise<void> {
    await this.#tickNow();
    while (!this.isBehind && this.#nextBatch().length > 0) await this.#enqueueFlush();
  }

  /** Stops every room where it stands, and saves it to the database or, failing that, to a file. */
  async halt(): Promise<void> {
    this.#haltedAt = this.#parts.clock.now();
    this.#tick.clear();
    this.#flushTimer.clear();
    for (const { room } of this.#rooms.values()) room.halt();

    const { unsavedFile, log } = this.#parts;
    // The file comes first, as a frozen database may not answer before the process is ended.
    const isInFile = this.#writeUnsavedFile(this.#haltedAt);
    await this.flush();
    if (!this.isBehind && this.backlog === 0) return isInFile ? unsavedFile!.delete() : undefined;
    if (isInFile) log.warn({ file: unsavedFile!.path }, "Stopped with writes in a file, to be saved at the next start");
    else if (this.backlog > 0) log.error({ writes: this.backlog }, "Stopped with writes unsaved");
  }

  /** Frees the halted rooms, so that the next process need not wait for this one's heartbeat to time out. */
  async handOver(): Promise<void> {
    const { writer, log } = this.#parts;
    if (!this.#written) return;
    await writer
      .evict(this.#written)
      .catch((error: unknown) => log.warn({ err: error }, "Stopped without handing the rooms over"));
  }

  /** False if there was nothing to write, or the disk refused it. */
  #writeUnsavedFile(clock: Millis): boolean {
    const { unsavedFile, process: id, log } = this.#parts;
    const writing = this.#roomsWithJobs();
    const changed = [...this.#rooms.values()].filter((tracked) => tracked.needsWrite);
    const deltas = changed.map((tracked) => tracked.nextDelta(writing.has(tracked)).delta);
    const jobs = [...this.#queue.values()].map(({ write, claim, at }) => ({ write, claim, at }));
    if (!unsavedFile || deltas.length + jobs.length === 0) return false;
    try {
      unsavedFile.write({ process: { id, clock }, deltas, jobs });
      return true;
    } catch (error) {
      log.warn({ err: error }, "The writes that are waiting could not be put in a file");
      return false;
    }
  }

  #scheduleTick(): void {
    if (this.#haltedAt !== undefined) return;
    this.#tick.set(JOURNAL_TICK, () => {
      const hasWork =
        this.isBehind || this.backlog > 0 || [...this.#rooms.values()].some((tracked) => tracked.needsWrite);
      if (hasWork || this.#parts.isInCluster) void this.#tickNow().then(() => this.#scheduleTick());
      else this.#scheduleTick();
    });
  }

  #tickNow(): Promise<void> {
    this.#ticks++;
    return this.#enqueueFlush({ isTick: true });
  }

  /** A full batch has nothing more to gather. While the database is down, only the tick retries. */
  #scheduleFlush(wait: Millis, isBatchFull = false): void {
    if (this.isBehind || this.#haltedAt !== undefined) return;
    const gathering = Math.min(Math.floor(this.#rooms.size / ROOMS_PER_MILLISECOND), MAX_GATHERING);
    const delay = isBatchFull ? wait : wait + gathering;
    if (delay === 0) void this.#enqueueFlush();
    else if (isBatchFull || !this.#flushTimer.isSet) this.#flushTimer.set(delay, () => void this.#enqueueFlush());
  }

  #enqueueFlush({ isTick = false } = {}): Promise<void> {
    return (this.#flushes = this.#flushes.then(() => this.#flushOnce(isTick)));
  }

  async #flushOnce(isTick: boolean): Promise<void> {
    const { log } = this.#parts;
    const batch = this.#nextBatch();
    const waiters = this.#waiters.splice(0);
    const isResult = ({ type }: Write): boolean => type === "result" || type === "contest";
    const ended = batch.flatMap(({ tracked, write }) => (isResult(write) && tracked.hasChanged ? [tracked] : []));
    const rooms = isTick ? [...this.#rooms.values()] : [...new Set([...this.#urgent, ...ended])];
    this.#urgent.clear();
    if (!isTick && (this.isBehind || rooms.length + batch.length === 0)) return waiters.forEach((done) => done());

    try {
      if (isTick || rooms.length > 0) await this.#writeDeltas(rooms);
      if (batch.length > 0) await this.#writeBatch(batch);
      if (this.isBehind) log.info("The journal has caught up");
      this.isBehind = false;
    } catch (error) {
      if (!this.isBehind) log.warn({ err: error }, "The journal cannot be written, and will keep trying");
      this.isBehind = true;
    }
    for (const done of waiters) done();
    const waiting = this.#nextBatch().length;
    if (waiting > 0) this.#scheduleFlush(1, waiting === JOBS_PER_BATCH);
    if (this.isReleasing && !this.isBehind) this.#release(this.#idleRooms());
  }

  #roomsWithJobs(): Set<TrackedRoom> {
    return new Set([...this.#queue.values()].map((job) => job.tracked));
  }

  #idleRooms(): TrackedRoom[] {
    const writing = this.#roomsWithJobs();
    return [...this.#rooms.values()].filter((tracked) => !writing.has(tracked) && !tracked.room.isBusy?.());
  }

  #release(rooms: TrackedRoom[]): void {
    if (this.#haltedAt !== undefined) return;
    const now = this.#parts.clock.now();
    for (const tracked of rooms.filter((each) => each.releasedAt === undefined)) {
      tracked.releasedAt = now;
      tracked.room.disown();
      this.flushSoon(tracked);
    }
  }

  #nextBatch(): Queued[] {
    const batch = [];
    for (const job of this.#queue.values()) {
      if (job.failedAt !== this.#ticks && batch.push(job) === JOBS_PER_BATCH) break;
    }
    return batch;
  }

  async #writeDeltas(chosen: TrackedRoom[]): Promise<void> {
    const { writer, process: id, clock, log, checkCheckpoint } = this.#parts;
    const process = { id, clock: this.#haltedAt ?? clock.now() };
    const rooms = chosen.slice(0, ROOMS_PER_SLICE).filter((tracked) => this.#rooms.get(tracked.claim.code) === tracked);
    const writing = this.#roomsWithJobs();
    const drafts = rooms.map((tracked) => {
      const draft = tracked.nextDelta(writing.has(tracked));
      const { code, state } = draft.delta;
      return state && checkCheckpoint?.(code, state) ? tracked.nextDelta(writing.has(tracked)) : draft;
    });
    const deltas = drafts.map((draft) => draft.delta);
    const lost = new Set(await writer.deltas(process, deltas));
    this.#written = process;

    if (lost.size > 0) log.warn({ rooms: lost.size }, "Rooms were taken over by another process, and are closed here");
    for (const [index, { delta, onWritten }] of drafts.entries()) {
      if (lost.has(delta.code) || delta.isClosed || delta.releasedAt !== undefined) this.forget(delta.code);
      if (lost.has(delta.code)) rooms[index]!.room.disown();
      else onWritten();
    }
    if (chosen.length > ROOMS_PER_SLICE) await this.#writeDeltas(chosen.slice(ROOMS_PER_SLICE));
  }

  /** In an outage the whole batch waits, in order. A job that fails while the database works is retried alone. */
  async #writeBatch(batch: Queued[]): Promise<void> {
    const { writer, isInCluster, log } = this.#parts;
    let results;
    try {
      results = await writer.batch(
        batch.map(({ write, claim, at }) => ({ write, claim, at })),
        isInCluster ? this.#written : undefined,
      );
    } catch (error) {
      if (error instanceof StoreStopped || !(await writer.isWritable())) throw error;
      if (batch.length > 1) for (const job of batch) await this.#writeBatch([job]);
      else {
        if (batch[0]!.failedAt === undefined) log.warn({ err: error }, "A write failed, and will be tried again");
        batch[0]!.failedAt = this.#ticks;
      }
      return;
    }

    for (const [index, job] of batch.entries()) {
      const { write, tracked } = job;
      const saved = results[index];
      if (this.#queue.get(subjectOf(write)) === job) this.#queue.delete(subjectOf(write));
      // A halted room is left as it was written. Its next process saves the result again, and tells the racers.
      const isHalted = (this.#haltedAt ?? tracked.releasedAt) !== undefined;
      if (saved && write.type === "result" && !isHalted) tracked.room.saved(write.record.id, saved);
    }
  }
}

/** A contest's update holds only what is new, so it replaces nothing. */
function subjectOf(write: Write): string | Write {
  if (write.type === "contest" || write.type === "former-co-host") return write;
  if (write.type === "match") return `match ${write.match.contest}`;
  if (write.type === "name") return `name ${write.person.id ?? write.person.key}`;
  return write.type === "attempt" ? `attempt ${write.attempt.race}` : `result ${write.record.id}`;
}
