import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../settings.ts";
import { nameOf, type Place } from "../store/database.ts";
import { SQLITE_FILE } from "../store/sqlite.ts";

// After a move to PostgreSQL the old file stays in the data folder, and a shell without DATABASE_URL would take it for
// the data. So a note beside it names the database that has taken its place.

const NOTE = "moved-to.txt";

/** What a command says before it works on a database. It throws if the data has moved from there. */
export function announceDatabase(place: Place): string {
  const file = join(place.dataDir, SQLITE_FILE);
  if (place.databaseUrl) return `Database: ${nameOf(place)}${existsSync(file) ? ` (not ${file})` : ""}`;

  const successor = successorOf(place);
  if (successor === undefined) return `Database: ${file}`;
  throw new StartError(
    `The data has moved from ${file} to ${successor}. Set DATABASE_URL. ` +
      `To work on the old file all the same, delete ${join(place.dataDir, NOTE)}.`,
  );
}

/** Notes that this database is the site's from now on. Gives a warning if there is cause for one. */
export function noteDatabase(place: Place): string | undefined {
  const [file, note] = [join(place.dataDir, SQLITE_FILE), join(place.dataDir, NOTE)];
  try {
    if (place.databaseUrl) {
      if (existsSync(file)) writeFileSync(note, `${nameOf(place)}\n`);
      return undefined;
    }
    const successor = successorOf(place);
    rmSync(note, { force: true });
    return successor && `DATABASE_URL is not set, so this serves ${file}, although its data had moved to ${successor}`;
  } catch (error) {
    return `Commands may take the wrong database, as ${note} cannot be changed: ${(error as Error).message}`;
  }
}

function successorOf({ dataDir }: Place): string | undefined {
  const note = join(dataDir, NOTE);
  return existsSync(note) ? readFileSync(note, "utf8").trim() : undefined;
}
