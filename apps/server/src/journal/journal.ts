import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Process, StoppedRoom } from "./lease-queries.ts";
import { Entry, type Journalled } from "./entry.ts";
import type { UnsavedFile } from "./unsaved-file.ts";
import type { Job, Write, Writer } from "./writes.ts";

/** Every room's news goes to the database this often, in one transaction. */
export const JOURNAL_TICK: Millis = 1000;
/** A finish waits this long, so that it and the end that may follow it are one write. */
const FINISH_DELAY: Millis = 10;
/** A busy process gathers what is urgent for a millisecond for each so many rooms, as one write costs much like ten. */
const ROOMS_PER_MILLISECOND = 10;
/** SQLite works on the thread that runs the races, and a long queue must not keep the heartbeat waiting either. */
const WRITES_PER_BATCH = 16;
/** What waits for the journal goes on after this long, even if the journal does not have it yet. */
const WRITE_TIMEOUT: Millis = 500;

export interface JournalParts {
  writer: Writer;
  clock: Clock;
  /** The date and time. */
  now: () => Instant;
  log: Logger;
  process: string;
  /** Other processes take a silent one for dead, so it writes at every tick. */
  isWatched: boolean;
  /** Sees each checkpoint before it is written. Gives true if it has made the room change, to leave out erased data. */
  vet?: (code: string, checkpoint: string) => boolean;
  unsavedFile?: UnsavedFile;
}

interface Queued extends Job {
  entry: Entry;
  /** The tick at which it last failed while the database was working. */
  failedAt?: number;
}

/**
 * The one writer of all that rooms leave behind. Each of its turns writes pages, which are rooms' checkpoints and
 * events, and then a batch of names, attempts and results. So a race's end is in the journal before it is counted, and no
 * restart resumes a race that has been. While the database is down the rooms go on, and it catches up afterwards.
 */
export class Journal {
  /** The latest turn failed. */
  isBehind = false;
  /** While this is set, each room is left to the other processes as soon as that disturbs no race. */
  isReleasing = false;

  readonly #parts: JournalParts;
  readonly #entries = new Map<string, Entry>();
  readonly #hurried = new Set<Entry>();
  /** In order, by what each is about: a later write about the same thing replaces the earlier. */
  readonly #queue = new Map<string | Write, Queued>();
  readonly #tick: Alarm;
  readonly #hurry: Alarm;
  #securing: (() => void)[] = [];
  #turns: Promise<void> = Promise.resolve();
  #ticks = 0;
  /** This process, as the database last had it. */
  #written: Process | undefined;
  #haltedAt: Millis | undefined;

  constructor(parts: JournalParts) {
    this.#parts = parts;
    this.#tick = new Alarm(parts.clock);
    this.#hurry = new Alarm(parts.clock);
    this.#awaitTick();
  }

  get codes(): string[] {
    return [...this.#entries.keys()];
  }

  /** How many writes are waiting. */
  get backlog(): number {
    return this.#queue.size;
  }

  /** How long ago the database last heard from this process. */
  get silence(): Millis {
    return this.#parts.clock.now() - (this.#written?.clock ?? 0);
  }

  has(code: string): boolean {
    return this.#entries.has(code);
  }

  /** `origin` is a new room's code, or a room that was claimed. */
  keep(room: Journalled, origin: string | StoppedRoom): Entry {
    const entry = new Entry(room, origin);
    this.#entries.set(entry.claim.code, entry);
    return entry;
  }

  forget(code: string): void {
    this.#entries.delete(code);
  }

  add(entry: Entry, write: Write): void {
    const subject = subjectOf(write);
    this.#queue.delete(subject);
    this.#queue.set(subject, { write, entry, claim: entry.claim, at: this.#parts.now() });
    this.#writeSoon(0);
  }

  /** The room's news should not wait for the tick. */
  hurry(entry: Entry): void {
    this.#hurried.add(entry);
    this.#writeSoon(FINISH_DELAY);
  }

  /** Resolves once the room as it now stands has been written, unless the database is slow or down. */
  secure(entry: Entry): Promise<void> {
    if (this.isBehind) return Promise.resolve();
    this.#hurried.add(entry);
    this.#writeSoon(0);
    return new Promise((resolve) => {
      this.#securing.push(this.#parts.clock.after(WRITE_TIMEOUT, resolve), resolve);
    });
  }

  /** Lets these rooms go now, even in the middle of a race. */
  releaseNow(mustGo: (room: Journalled) => boolean): void {
    this.#release([...this.#entries.values()].filter((entry) => mustGo(entry.room)));
  }

  /** Tries everything that is waiting, now. It never fails: see `isBehind`. */
  async flush(): Promise<void> {
    await this.#tickNow();
    while (!this.isBehind && this.#nextBatch().length > 0) await this.#inTurn();
  }

  /** Stops every room where it stands, and writes that down: to the database or, failing that, to a file. */
  async halt(): Promise<void> {
    this.#haltedAt = this.#parts.clock.now();
    this.#tick.clear();
    this.#hurry.clear();
    for (const { room } of this.#entries.values()) room.halt();

    const { unsavedFile, log } = this.#parts;
    // The file comes first, as a frozen database may not answer before the process is ended.
    const isInFile = this.#writeUnsavedFile(this.#haltedAt);
    await this.flush();
    if (!this.isBehind && this.backlog === 0) return isInFile ? unsavedFile!.delete() : undefined;
    if (isInFile) log.warn({ file: unsavedFile!.path }, "Stopped with writes in a file, to be saved at the next start");
    else if (this.backlog > 0) log.error({ writes: this.backlog }, "Stopped with writes unsaved");
  }

  /** Leaves the halted rooms to the next process, which then need not wait to see that this one is gone. */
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
    const writing = this.#writingEntries();
    const changed = [...this.#entries.values()].filter((entry) => entry.hasNews);
    const pages = changed.map((entry) => entry.draft(writing.has(entry)).page);
    const jobs = [...this.#queue.values()].map(({ write, claim, at }) => ({ write, claim, at }));
    if (!unsavedFile || pages.length + jobs.length === 0) return false;
    try {
      unsavedFile.write({ process: { id, clock }, pages, jobs });
      return true;
    } catch (error) {
      log.warn({ err: error }, "The writes that are waiting could not be put in a file");
      return false;
    }
  }

  #awaitTick(): void {
    if (this.#haltedAt !== undefined) return;
    this.#tick.set(JOURNAL_TICK, () => {
      const hasWork = this.isBehind || this.backlog > 0 || [...this.#entries.values()].some((entry) => entry.hasNews);
      if (hasWork || this.#parts.isWatched) void this.#tickNow().then(() => this.#awaitTick());
      else this.#awaitTick();
    });
  }

  #tickNow(): Promise<void> {
    this.#ticks++;
    return this.#inTurn({ isTick: true });
  }

  /** While the database is down, the tick alone tries it. */
  #writeSoon(wait: Millis): void {
    if (this.isBehind || this.#haltedAt !== undefined) return;
    const delay = wait + Math.floor(this.#entries.size / ROOMS_PER_MILLISECOND);
    if (delay === 0) void this.#inTurn();
    else if (!this.#hurry.isSet) this.#hurry.set(delay, () => void this.#inTurn());
  }

  #inTurn({ isTick = false } = {}): Promise<void> {
    return (this.#turns = this.#turns.then(() => this.#takeTurn(isTick)));
  }

  async #takeTurn(isTick: boolean): Promise<void> {
    const { log } = this.#parts;
    const batch = this.#nextBatch();
    const securing = this.#securing.splice(0);
    const isResult = ({ type }: Write): boolean => type === "result" || type === "contest";
    const ended = batch.flatMap(({ entry, write }) => (isResult(write) && entry.hasChanged ? [entry] : []));
    const entries = isTick ? [...this.#entries.values()] : [...new Set([...this.#hurried, ...ended])];
    this.#hurried.clear();
    if (!isTick && (this.isBehind || entries.length + batch.length === 0)) return securing.forEach((done) => done());

    try {
      if (isTick || entries.length > 0) await this.#writePages(entries);
      if (batch.length > 0) await this.#writeBatch(batch);
      if (this.isBehind) log.info("The journal has caught up");
      this.isBehind = false;
    } catch (error) {
      if (!this.isBehind) log.warn({ err: error }, "The journal cannot be written, and will keep trying");
      this.isBehind = true;
    }
    for (const done of securing) done();
    if (this.#nextBatch().length > 0) this.#writeSoon(1);
    if (this.isReleasing && !this.isBehind) this.#release(this.#idleEntries());
  }

  #writingEntries(): Set<Entry> {
    return new Set([...this.#queue.values()].map((job) => job.entry));
  }

  #idleEntries(): Entry[] {
    const writing = this.#writingEntries();
    return [...this.#entries.values()].filter((entry) => !writing.has(entry) && !entry.room.isBusy?.());
  }

  #release(entries: Entry[]): void {
    if (this.#haltedAt !== undefined) return;
    const now = this.#parts.clock.now();
    for (const entry of entries.filter((each) => each.releasedAt === undefined)) {
      entry.releasedAt = now;
      entry.room.disown();
      this.hurry(entry);
    }
  }

  #nextBatch(): Queued[] {
    const batch = [];
    for (const job of this.#queue.values()) {
      if (job.failedAt !== this.#ticks && batch.push(job) === WRITES_PER_BATCH) break;
    }
    return batch;
  }

  async #writePages(chosen: Entry[]): Promise<void> {
    const { writer, process: id, clock, log } = this.#parts;
    const process = { id, clock: this.#haltedAt ?? clock.now() };
    const entries = chosen.filter((entry) => this.#entries.get(entry.claim.code) === entry);
    const writing = this.#writingEntries();
    const drafts = entries.map((entry) => {
      const draft = entry.draft(writing.has(entry));
      const { code, state } = draft.page;
      return state && this.#parts.vet?.(code, state) ? entry.draft(writing.has(entry)) : draft;
    });
    const pages = drafts.map((draft) => draft.page);
    const lost = new Set(await writer.pages(process, pages));
    this.#written = process;

    if (lost.size > 0) log.warn({ rooms: lost.size }, "Rooms were taken over by another process, and are closed here");
    for (const [index, { page, written }] of drafts.entries()) {
      if (lost.has(page.code) || page.isClosed || page.releasedAt !== undefined) this.forget(page.code);
      if (lost.has(page.code)) entries[index]!.room.disown();
      else written();
    }
  }

  /** While the database is down the order is kept. A write that fails by itself must not hold up the rest. */
  async #writeBatch(batch: Queued[]): Promise<void> {
    const { writer, isWatched, log } = this.#parts;
    let results;
    try {
      results = await writer.batch(
        batch.map(({ write, claim, at }) => ({ write, claim, at })),
        isWatched ? this.#written : undefined,
      );
    } catch (error) {
      if (!(await writer.isWritable())) throw error;
      if (batch.length > 1) for (const job of batch) await this.#writeBatch([job]);
      else {
        if (batch[0]!.failedAt === undefined) log.warn({ err: error }, "A write failed, and will be tried again");
        batch[0]!.failedAt = this.#ticks;
      }
      return;
    }

    for (const [index, job] of batch.entries()) {
      const { write, entry } = job;
      const saved = results[index];
      if (this.#queue.get(subjectOf(write)) === job) this.#queue.delete(subjectOf(write));
      // A halted room is left as it was written. Its next process saves the result again, and tells the racers.
      const isHalted = (this.#haltedAt ?? entry.releasedAt) !== undefined;
      if (saved && write.type === "result" && !isHalted) entry.room.saved(write.record.id, saved);
    }
  }
}

/** A contest's update holds only what is new, so it replaces nothing. */
function subjectOf(write: Write): string | Write {
  if (write.type === "contest" || write.type === "former-co-host") return write;
  if (write.type === "name") return `name ${write.person.id ?? write.person.key}`;
  return write.type === "attempt" ? `attempt ${write.attempt.race}` : `result ${write.record.id}`;
}
