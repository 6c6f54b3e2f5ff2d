import { existsSync, mkdirSync, renameSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Millis } from "@tilerace/engine";
import Sqlite from "better-sqlite3";
import type { SqliteDatabase } from "kysely";
import QuickLRU from "quick-lru";

export const SQLITE_FILE = "tilerace.sqlite";
/** A copy of the database that a server had open when its file was deleted. It is merged into the next file. */
export const RESCUED_FILE = "rescued.sqlite";
/** A disk with less than this free counts as full. */
export const MIN_FREE_BYTES = 256 * 1024;

/** How long a write waits for another process's lock. It is short because reads queue behind it, and would succeed. */
const BUSY_TIMEOUT: Millis = 100;
const STATEMENT_CACHE_SIZE = 100;
/** A longer statement lists many rows, so its text seldom repeats. */
const MAX_CACHED_SQL_LENGTH = 1000;

/** The data holds private races and pictures, so only its owner may open a new folder. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Some network folders report a size of zero. */
export function hasSpace(folder: string, bytes = MIN_FREE_BYTES): boolean {
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 || bavail * bsize >= bytes;
}

/** If there is no database to merge a rescued copy into, the copy becomes the database. */
export function promoteRescued(folder: string): void {
  const [file, rescued] = [join(folder, SQLITE_FILE), join(folder, RESCUED_FILE)];
  if (existsSync(file) || !existsSync(rescued)) return;
  for (const leftover of [`${file}-wal`, `${file}-shm`]) rmSync(leftover, { force: true });
  renameSync(rescued, file);
}

/**
 * The connection to a data folder's database. SQLite goes on writing to a deleted file, and those writes are lost when
 * the process ends. After `watch`, this class refuses them.
 */
export class SqliteFile implements SqliteDatabase {
  readonly path: string;
  readonly #folder: string;
  readonly #rescued: string;
  /** Kysely prepares every statement anew, and for a small one that costs more than running it. */
  readonly #statements = new QuickLRU<string, Sqlite.Statement>({ maxSize: STATEMENT_CACHE_SIZE });
  #connection: Sqlite.Database;
  #watchedInodes: string | undefined;
  /** The file is checked once per transaction. */
  #hasCheckedFile = false;
  #hasRescued = false;

  constructor(folder: string) {
    this.path = join(folder, SQLITE_FILE);
    this.#folder = folder;
    this.#rescued = join(folder, RESCUED_FILE);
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
    this.#hasCheckedFile &&= this.inTransaction;
    if (!statement.readonly && !this.#hasCheckedFile) {
      if (this.isLost) throw new Error(`${this.path} has been deleted or replaced`);
      // The file has been put back, and this write would leave the copy out of date.
      if (this.#hasRescued) rmSync(this.#rescued, { force: true });
      this.#hasRescued = false;
      this.#hasCheckedFile = true;
    }
    return statement;
  }

  /** Copies a lost file, which this process can still read, back to the disk. Returns the copy's path. */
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

  /** Adds the rows of a rescued copy, if there is one. Where both have a row, the copy's is newer and wins. */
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

  /** After `close`, opens the file that is in the folder now. */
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
    const connection = new Sqlite(this.path, { timeout: BUSY_TIMEOUT });
    try {
      connection.pragma("foreign_keys = on");
      // What is deleted must not stay in the file's free pages.
      connection.pragma("secure_delete = on");
      // A result is announced as saved once it is committed, so a commit must reach the disk.
      connection.pragma("synchronous = full");
      // On macOS a plain sync stops at the drive's cache. Other systems ignore this.
      connection.pragma("fullfsync = on");
    } catch (error) {
      connection.close();
      throw error;
    }
    return connection;
  }

  #statementFor(sql: string): Sqlite.Statement {
    if (sql.length > MAX_CACHED_SQL_LENGTH) return this.#connection.prepare(sql);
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
