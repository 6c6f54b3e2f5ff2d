import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import type { Dates } from "./retention-queries.ts";
import type { Store } from "../store/store.ts";

const DAY: Millis = 24 * 60 * 60_000;
export const SWEEP_EVERY: Millis = 60 * 60_000;
/** SQLite deletes on the thread that runs the races, so a backlog goes in small bites with pauses between. */
export const RACES_PER_BITE = 50;
export const PICTURES_PER_BITE = 10;
const BITE_EVERY: Millis = 250;
/** A younger picture is kept though nothing uses it. */
export const PICTURE_GRACE: Millis = DAY;
/** A date further than this past the last one has leapt, or else the server was off. Nothing tells the two apart. */
const MAX_STEP: Millis = 2 * SWEEP_EVERY;
/** A date that leapt is trusted once it has stood for this long. */
export const DOUBT: Millis = DAY;

/** The dates after one more reading of the clock. */
export function afterReading({ trusted, doubted }: Dates, now: Instant): Dates {
  if (now - trusted <= MAX_STEP) return { trusted: now, doubted: null };
  if (doubted === null || now < doubted) return { trusted, doubted: now };
  if (now - doubted < DOUBT) return { trusted, doubted };
  // A server that runs only now and then finds a leap at every start, and stays one start behind.
  return now - doubted <= DOUBT + MAX_STEP ? { trusted: now, doubted: null } : { trusted: doubted, doubted: now };
}

/** Deletes races and contests as they pass REPLAY_DAYS, and pictures that nothing uses. Gives the way to stop. */
export function startRetention(
  { replayDays }: Pick<Settings, "replayDays">,
  { store, clock, now, log }: { store: Store; clock: Clock; now: () => Instant; log: Logger },
): () => Promise<void> {
  const next = new Alarm(clock);

  async function trustedDate(): Promise<Instant> {
    const before = await store.retention.readDates(now());
    const dates = afterReading(before, now());
    await store.retention.writeDates(dates);
    if (dates.doubted !== null && dates.doubted !== before.doubted) {
      const [from, to] = [dates.trusted, dates.doubted].map((instant) => new Date(instant).toISOString());
      log.info({ from, to }, "The date has leapt, or the server was off. Nothing is deleted by the new date for a day");
    }
    return dates.trusted;
  }

  /** Gives whether there may be more to delete. */
  async function bite(): Promise<boolean> {
    const date = await trustedDate();
    const races =
      replayDays === undefined ? 0 : await store.replays.deleteRacesBefore(date - replayDays * DAY, RACES_PER_BITE);
    if (races > 0) log.info({ races }, "Deleted replays older than REPLAY_DAYS");
    if (races === RACES_PER_BITE) return true;
    const contests =
      replayDays === undefined ? 0 : await store.contests.deleteContestsBefore(date - replayDays * DAY, RACES_PER_BITE);
    if (contests === RACES_PER_BITE) return true;

    const pictures = await store.pictures.deleteUnusedPictures(date - PICTURE_GRACE, PICTURES_PER_BITE);
    if (pictures > 0) log.info({ pictures }, "Deleted pictures that no race or room uses");
    return pictures === PICTURES_PER_BITE;
  }

  async function sweep(): Promise<void> {
    const hasMore = await bite().catch((error: unknown) =>
      log.warn({ err: error }, "Old replays and pictures could not be deleted, and will be tried again"),
    );
    next.set(hasMore ? BITE_EVERY : SWEEP_EVERY, () => void (sweeping = sweep()));
  }

  let sweeping = sweep();
  return async () => {
    await sweeping;
    next.clear();
  };
}
