import type { Clock } from "@tilerace/protocol";
import type { Calendar } from "../competition/calendar.ts";
import type { Admission } from "./admission.ts";
import type { Health } from "../operations/health.ts";
import type { Directory } from "../room/directory.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/tables.ts";
import type { Guesses } from "./guesses.ts";

/** What the routes work with. */
export interface Services {
  settings: Settings;
  directory: Directory;
  db: Database;
  health: Health;
  calendar: Calendar;
  clock: Clock;
  guesses: Guesses;
  admission: Admission;
}
