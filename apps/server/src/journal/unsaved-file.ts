import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Process } from "./lease-queries.ts";
import { nameOf, type Place } from "../database/connection.ts";
import type { Page } from "./queries.ts";
import { makePrivateFolder } from "../database/sqlite.ts";
import { writerFor, type Job } from "./writes.ts";
import type { Store } from "../store/store.ts";

const FILE_NAME = /^unsaved-([\w-]+)\.json$/;

/** All that a halted journal has yet to write. */
export interface Unsaved {
  process: Process;
  pages: Page[];
  jobs: Job[];
}

interface Contents extends Unsaved {
  version: 1;
  /** Sites on PostgreSQL may share a data folder. */
  database?: string;
}

/** Where a process that stops while its database is down leaves its writes, for the next start to make. */
export class UnsavedFile {
  readonly path: string;
  readonly #place: Place;

  constructor(place: Place, process: string) {
    this.path = join(place.dataDir, `unsaved-${process}.json`);
    this.#place = place;
  }

  /** It appears whole or not at all, and has reached the disk on return. */
  write(unsaved: Unsaved): void {
    const contents: Contents = { version: 1, database: databaseOf(this.#place), ...unsaved };
    const draft = `${this.path}.part`;
    makePrivateFolder(this.#place.dataDir);
    try {
      writeFileSync(draft, JSON.stringify(contents), { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** A write that fails holds up no other, and stays in the file. */
  async save(store: Store): Promise<void> {
    const { database, process, pages, jobs } = JSON.parse(await readFile(this.path, "utf8")) as Contents;
    if (database !== databaseOf(this.#place)) throw new Error(`They are for ${database ?? "SQLite"}`);

    const writer = writerFor(store);
    // Once a cluster has gone on without the process, its rooms are out of date, and may name people since erased.
    if ((await store.leases.listProcesses()).some(({ id }) => id === process.id)) await writer.pages(process, pages);
    const failures = new Map<Job, unknown>();
    for (const job of jobs)
      await writer.batch([{ ...job, isLate: true }]).catch((error: unknown) => failures.set(job, error));
    await writer.evict(process);

    if (failures.size === 0) return this.delete();
    this.write({ process, pages: [], jobs: [...failures.keys()] });
    throw new AggregateError(failures.values(), "Some of them failed");
  }

  delete(): void {
    rmSync(this.path, { force: true });
  }
}

/** Makes the writes that earlier processes left in the data folder. Each is safe to make twice. */
export async function saveUnsavedFiles(place: Place, store: Store, log: Logger): Promise<void> {
  const names = existsSync(place.dataDir) ? readdirSync(place.dataDir) : [];
  for (const process of names.flatMap((name) => FILE_NAME.exec(name)?.[1] ?? [])) {
    const file = new UnsavedFile(place, process);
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

function databaseOf(place: Place): string | undefined {
  return place.databaseUrl && nameOf(place);
}
