import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../start-error.ts";
import { nameOf, type DataLocation } from "../database/connection.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";

// After a move to PostgreSQL the old file stays in the data folder, and a shell without DATABASE_URL would take it for
// the data. So a note beside it names the database that has replaced it.

const NOTE = "moved-to.txt";

/** The line that a command prints before it opens a database. Throws if the data has moved. */
export function announceDatabase(location: DataLocation): string {
  const file = join(location.dataDir, SQLITE_FILE);
  refuseIfMoved(location);
  return `Database: ${nameOf(location)}${location.databaseUrl && existsSync(file) ? ` (not ${file})` : ""}`;
}

export function refuseIfMoved(location: DataLocation): void {
  const note = join(location.dataDir, NOTE);
  if (location.databaseUrl || !existsSync(note)) return;
  throw new StartError(
    `The data has moved from ${nameOf(location)} to ${readFileSync(note, "utf8").trim()}. Set DATABASE_URL. ` +
      `To use the old file all the same, delete ${note}.`,
  );
}

/** Notes that PostgreSQL has the site's data from now on. Returns a warning if it cannot. */
export function noteDatabase(location: DataLocation): string | undefined {
  if (!location.databaseUrl || !existsSync(join(location.dataDir, SQLITE_FILE))) return undefined;
  const note = join(location.dataDir, NOTE);
  try {
    writeFileSync(note, `${nameOf(location)}\n`);
    return undefined;
  } catch (error) {
    return `Commands may take the wrong database, as ${note} cannot be changed: ${(error as Error).message}`;
  }
}
