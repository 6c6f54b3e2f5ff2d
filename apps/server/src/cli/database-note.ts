import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../start-error.ts";
import { nameOf, type Place } from "../database/connection.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";

// After a move to PostgreSQL the old file stays in the data folder, and a shell without DATABASE_URL would take it for
// the data. So a note beside it names the database that has taken its place.

const NOTE = "moved-to.txt";

/** What a command says before it works on a database. It throws if the data has moved from there. */
export function announceDatabase(place: Place): string {
  const file = join(place.dataDir, SQLITE_FILE);
  refuseIfMoved(place);
  return `Database: ${nameOf(place)}${place.databaseUrl && existsSync(file) ? ` (not ${file})` : ""}`;
}

export function refuseIfMoved(place: Place): void {
  const note = join(place.dataDir, NOTE);
  if (place.databaseUrl || !existsSync(note)) return;
  throw new StartError(
    `The data has moved from ${nameOf(place)} to ${readFileSync(note, "utf8").trim()}. Set DATABASE_URL. ` +
      `To use the old file all the same, delete ${note}.`,
  );
}

/** Notes that PostgreSQL has the site's data from now on. Gives a warning if it cannot. */
export function noteDatabase(place: Place): string | undefined {
  if (!place.databaseUrl || !existsSync(join(place.dataDir, SQLITE_FILE))) return undefined;
  const note = join(place.dataDir, NOTE);
  try {
    writeFileSync(note, `${nameOf(place)}\n`);
    return undefined;
  } catch (error) {
    return `Commands may take the wrong database, as ${note} cannot be changed: ${(error as Error).message}`;
  }
}
