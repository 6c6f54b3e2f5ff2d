import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Process } from "./lease-queries.ts";
import { nameOf, type DataLocation } from "../database/connection.ts";
import type { RoomDelta } from "./queries.ts";
import { makePrivateFolder } from "../database/sqlite.ts";
import type { Job } from "./writes.ts";
import type { Store } from "../store/store.ts";

const FILE_NAME = /^unsaved-([\w-]+)\.json$/;

/** What a halted journal had not yet written. */
export interface Unsaved {
  process: Process;
  deltas: RoomDelta[];
  jobs: Job[];
}

interface Contents extends Omit<Unsaved, "deltas"> {
  pages: (Omit<RoomDelta, "events"> & { events: object[] })[];
  version: 1;
  /** Sites on PostgreSQL may share a data folder. */
  database?: string;
}

/** Holds the writes of a process that stopped while its database was down, until the next start. */
export class UnsavedFile {
  readonly path: string;
  readonly #location: DataLocation;

  constructor(location: DataLocation, process: string) {
    this.path = join(location.dataDir, `unsaved-${process}.json`);
    this.#location = location;
  }

  /** Atomic, and synced to disk. */
  write({ process, deltas, jobs }: Unsaved): void {
    const pages = deltas.map((delta) => ({ ...delta, events: JSON.parse(delta.events) as object[] }));
    const contents: Contents = { version: 1, database: databaseOf(this.#location), process, pages, jobs };
    const draft = `${this.path}.part`;
    makePrivateFolder(this.#location.dataDir);
    try {
      writeFileSync(draft, JSON.stringify(contents), { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** A job that fails stays in the file, and the others are still saved. */
  async save(store: Store): Promise<void> {
    const { database, process, pages, jobs } = JSON.parse(await readFile(this.path, "utf8")) as Contents;
    if (database !== databaseOf(this.#location)) throw new Error(`They are for ${database ?? "SQLite"}`);

    // If a cluster has evicted the process, its rooms are out of date, and may name people who were erased since.
    if ((await store.leases.listProcesses()).some(({ id }) => id === process.id))
      for (const page of pages)
        await store.journal.writeDeltas(process, [{ ...page, events: JSON.stringify(page.events) }]);
    const failures = new Map<Job, unknown>();
    for (const job of jobs)
      await store.jobs.writeJobs([{ ...job, isLate: true }]).catch((error: unknown) => failures.set(job, error));
    await store.leases.evict(process);

    if (failures.size === 0) return this.delete();
    this.write({ process, deltas: [], jobs: [...failures.keys()] });
    throw new AggregateError(failures.values(), "Some of them failed");
  }

  delete(): void {
    rmSync(this.path, { force: true });
  }
}

/** Makes the writes that earlier processes left in the data folder. Each is safe to make twice. */
export async function saveUnsavedFiles(location: DataLocation, store: Store, log: Logger): Promise<void> {
  const names = existsSync(location.dataDir) ? readdirSync(location.dataDir) : [];
  for (const process of names.flatMap((name) => FILE_NAME.exec(name)?.[1] ?? [])) {
    const file = new UnsavedFile(location, process);
    try {
      await file.save(store);
      log.info({ file: file.path }, "Saved what was waiting when the server last stopped");
    } catch (error) {
      // Another process that shares the folder may have been quicker.
      if (existsSync(file.path))
        log.error({ err: error, file: file.path }, "Writes stay in their file, for the next start");
    }
  }
}

function databaseOf(location: DataLocation): string | undefined {
  return location.databaseUrl && nameOf(location);
}
