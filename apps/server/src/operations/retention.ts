import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { deleteRacesBefore } from "../store/replays.ts";
import type { Database } from "../store/tables.ts";

const DAY: Millis = 24 * 60 * 60_000;
export const SWEEP_EVERY: Millis = 60 * 60_000;
/** SQLite deletes on the thread that runs the races, so a backlog goes in small bites with pauses between. */
export const RACES_PER_BITE = 50;
const BITE_EVERY: Millis = 250;

/** Deletes races as they pass REPLAY_DAYS. Gives the way to stop. */
export function startRetention(
  { replayDays }: Pick<Settings, "replayDays">,
  { db, clock, now, log }: { db: Database; clock: Clock; now: () => Instant; log: Logger },
): () => Promise<void> {
  const next = new Alarm(clock);
  let biting: Promise<void> | undefined;

  async function bite(days: number): Promise<void> {
    let races = 0;
    try {
      races = await deleteRacesBefore(db, now() - days * DAY, RACES_PER_BITE);
      if (races > 0) log.info({ races }, "Deleted replays older than REPLAY_DAYS");
    } catch (error) {
      log.warn({ err: error }, "Old replays could not be deleted, and will be tried again");
    }
    next.set(races === RACES_PER_BITE ? BITE_EVERY : SWEEP_EVERY, () => void (biting = bite(days)));
  }

  if (replayDays !== undefined) biting = bite(replayDays);
  return async () => {
    await biting;
    next.clear();
  };
}
