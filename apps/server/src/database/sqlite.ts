import { existsSync, mkdirSync, renameSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Millis } from "@tilerace/engine";
import type Sqlite from "better-sqlite3";
import type { SqliteDatabase } from "kysely";
import QuickLRU from "quick-lru";

export const SQLITE_FILE = "tilerace.sqlite";
/** What a server still had open when its file was deleted. It is merged into the next file that takes the place. */
export const RESCUED_FILE = "rescued.sqlite";
/** A disk with less than this free counts as full. */
export const MIN_FREE_BYTES = 256 * 1024;

/** SQLite waits for another process's lock on the thread that runs the races, so it must not wait long. */
const LOCK_WAIT: Millis = 100;
const STATEMENTS_KEPT = 100;
/** Longer statements list many rows, and seldom the same number twice. */
const MAX_KEPT = 1000;

/** The data holds private races and pictures, so a new folder is its owner's alone. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Some network folders tell no size at all. */
export function hasSpace(folder: string, bytes = MIN_FREE_BYTES): boolean {
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 || bavail * bsize >= bytes;
}

/** With no file to merge it into, a rescued copy becomes the file, and is upgraded as any other would be. */
export function promoteRescued(folder: string): void {
  const [file, rescued] = [join(folder, SQLITE_FILE), join(folder, RESCUED_FILE)];
  if (existsSync(file) || !existsSync(rescued)) return;
  for (const leftover of [`${file}-wal`, `${file}-shm`]) rmSync(leftover, { force: true });
  renameSync(rescued, file);
}

/**
 * The connection to the file in a data folder. SQLite goes on writing to a file that has been deleted, and all that it
 * wrote goes with the process. Once it is watched, this refuses such writes.
 */
export class SqliteFile implements SqliteDatabase {
  readonly path: string;
  readonly #folder: string;
  readonly #rescued: string;
  readonly #Sqlite: typeof Sqlite;
  /** Kysely prepares every statement anew, and for a small one that costs more than running it. */
  readonly #statements = new QuickLRU<string, Sqlite.Statement>({ maxSize: STATEMENTS_KEPT });
  #connection: Sqlite.Database;
  #watchedInodes: string | undefined;
  /** One look at the folder serves a whole transaction. */
  #hasLooked = false;
  #hasRescued = false;

  static async open(folder: string): Promise<SqliteFile> {
    return new SqliteFile(folder, (await import("better-sqlite3")).default);
  }

  private constructor(folder: string, driver: typeof Sqlite) {
    this.path = join(folder, SQLITE_FILE);
    this.#folder = folder;
    this.#rescued = join(folder, RESCUED_FILE);
    this.#Sqlite = driver;
    this.#connection = this.#connect();
  }

  get inTransaction(): boolean {
    return this.#connection.inTransaction;
  }

  /** The file, or its write-ahead log, has been deleted, moved or replaced. */
  get isLost(): boolean {
    return this.#watchedInodes !== undefined && (!this.#connection.open || this.#watchedInodes !== this.#inodes());
  }

  watch(): void {
    this.#watchedInodes = this.#inodes();
  }

  prepare(sql: string): Sqlite.Statement {
    // A pragma can take effect as it is prepared.
    if (sql.startsWith("pragma")) return this.#connection.prepare(sql);

    const statement = this.#statementFor(sql);
    this.#hasLooked &&= this.inTransaction;
    if (!statement.readonly && !this.#hasLooked) {
      if (this.isLost) throw new Error(`${this.path} has been deleted or replaced`);
      // The file has been put back, and this write would leave the copy out of date.
      if (this.#hasRescued) rmSync(this.#rescued, { force: true });
      this.#hasRescued = false;
      this.#hasLooked = true;
    }
    return statement;
  }

  /** Copies a lost file, which this process can still read, back to the disk. Gives the copy's path. */
  rescue(): string {
    if (!this.#connection.open || existsSync(this.#rescued)) return this.#rescued;

    makePrivateFolder(this.#folder);
    const size = this.#connection.prepare("select page_count * page_size from pragma_page_count, pragma_page_size");
    if (!hasSpace(this.#folder, size.pluck().get() as number)) {
      throw new Error(`${this.path} has been deleted or replaced, and the disk has no room for a copy`);
    }
    const draft = `${this.#rescued}.part`;
    writeFileSync(draft, "", { mode: 0o600 });
    this.#connection.prepare("vacuum into ?").run(draft);
    renameSync(draft, this.#rescued);
    this.#hasRescued = true;
    return this.#rescued;
  }

  /** Adds the rows of a rescued copy, if there is one. Where both have a row, the copy's is the later. */
  mergeRescued(): void {
    if (!existsSync(this.#rescued)) return;

    const connection = this.#connection;
    const tables = `
      select t.name, group_concat('"' || c.name || '"') as columns
      from rescued.sqlite_schema t, pragma_table_info(t.name, 'rescued') c
      where t.type = 'table' and t.name not like 'kysely%' and t.name not like 'sqlite%'
      group by t.name`;
    // Replacing a row would otherwise delete those that refer to it.
    connection.pragma("foreign_keys = off");
    connection.prepare("attach ? as rescued").run(this.#rescued);
    connection.transaction(() => {
      // A backup's tournaments may have ended since.
      connection.exec("delete from main.batches; delete from main.rooms");
      for (const { name, columns } of connection.prepare<[], { name: string; columns: string }>(tables).all()) {
        connection.exec(`insert or replace into main."${name}" (${columns}) select ${columns} from rescued."${name}"`);
      }
    })();
    connection.exec("detach rescued");
    connection.pragma("foreign_keys = on");
    rmSync(this.#rescued);
  }

  /** After `close`, goes on with the file that is in the folder now. */
  reopen(): void {
    this.#statements.clear();
    this.#connection = this.#connect();
    this.watch();
  }

  close(): void {
    if (this.isLost) this.rescue();
    this.#connection.close();
  }

  #connect(): Sqlite.Database {
    makePrivateFolder(this.#folder);
    // SQLite gives the files beside it the same permissions.
    if (!existsSync(this.path)) writeFileSync(this.path, "", { flag: "a", mode: 0o600 });
    const connection = new this.#Sqlite(this.path, { timeout: LOCK_WAIT });
    try {
      connection.pragma("foreign_keys = on");
      // What is deleted must not stay in the file's free pages.
      connection.pragma("secure_delete = on");
      // A result is announced as saved once it is committed, so a commit must reach the disk.
      connection.pragma("synchronous = full");
    } catch (error) {
      connection.close();
      throw error;
    }
    return connection;
  }

  #statementFor(sql: string): Sqlite.Statement {
    if (sql.length > MAX_KEPT) return this.#connection.prepare(sql);
    const known = this.#statements.get(sql);
    if (known && !known.busy) return known;

    const statement = this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #inodes(): string {
    const files = [this.path, `${this.path}-wal`];
    return files.map((file) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino).join();
  }
}
