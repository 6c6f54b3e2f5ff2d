import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { LiveSettings } from "../site/live-settings.ts";
import type { Dates } from "./retention-queries.ts";
import type { Store } from "../store/store.ts";

const DAY: Millis = 24 * 60 * 60_000;
export const SWEEP_INTERVAL: Millis = 60 * 60_000;
/** A backlog is deleted in small batches with pauses, so that the journal never waits long for SQLite. */
export const RACES_PER_BATCH = 50;
export const PICTURES_PER_BATCH = 10;
const BATCH_INTERVAL: Millis = 250;
/** A younger picture is kept though nothing uses it. */
export const PICTURE_GRACE: Millis = DAY;
/** A longer step means that the clock jumped or the server was off. The two cannot be told apart. */
const MAX_STEP: Millis = 2 * SWEEP_INTERVAL;
/** After a jump, the new date is trusted once it has held for this long. */
export const JUMP_CONFIRMATION: Millis = DAY;

/** The dates after one more reading of the clock. */
export function afterReading({ trusted, doubted }: Dates, now: Instant): Dates {
  if (now - trusted <= MAX_STEP) return { trusted: now, doubted: null };
  if (doubted === null || now < doubted) return { trusted, doubted: now };
  if (now - doubted < JUMP_CONFIRMATION) return { trusted, doubted };
  // A server that runs only now and then sees a jump at every start, and stays one start behind.
  return now - doubted <= JUMP_CONFIRMATION + MAX_STEP
    ? { trusted: now, doubted: null }
    : { trusted: doubted, doubted: now };
}

/** Deletes races, contests and matches as they pass REPLAY_DAYS, and pictures that nothing uses. Returns a function to stop. */
export function startRetention(
  site: Pick<LiveSettings, "current" | "onChange">,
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

  /** Returns whether there may be more to delete. */
  async function deleteBatch(): Promise<boolean> {
    const date = await trustedDate();
    const { replayDays } = site.current;
    if (replayDays > 0) {
      const cutoff = date - replayDays * DAY;
      const races = await store.replays.deleteRacesBefore(cutoff, RACES_PER_BATCH);
      if (races > 0) log.info({ races }, "Deleted replays older than REPLAY_DAYS");
      if (races === RACES_PER_BATCH) return true;
      if ((await store.contests.deleteContestsBefore(cutoff, RACES_PER_BATCH)) === RACES_PER_BATCH) return true;
      if ((await store.matchWrites.deleteMatchesBefore(cutoff, RACES_PER_BATCH)) === RACES_PER_BATCH) return true;
    }
    await store.delays.forgetHostsBefore(date);
    await store.challenges.deleteChallengesBefore(date);
    await store.credentials.revokeExpired(date);
    await store.accounts.forgetFormerAccounts(date);
    await store.signInSteps.deleteExpiredSteps(date);
    const pictures = await store.pictures.deleteUnusedPictures(date - PICTURE_GRACE, PICTURES_PER_BATCH);
    if (pictures > 0) log.info({ pictures }, "Deleted pictures that no race or room uses");
    return pictures === PICTURES_PER_BATCH;
  }

  async function sweep(): Promise<void> {
    const hasMore = await deleteBatch().catch((error: unknown) =>
      log.warn({ err: error }, "Old replays and pictures could not be deleted, and will be tried again"),
    );
    next.set(hasMore ? BATCH_INTERVAL : SWEEP_INTERVAL, () => void (sweeping = sweep()));
  }

  let sweeping = sweep();
  site.onChange((before) => {
    if (before.replayDays !== site.current.replayDays) sweeping = sweeping.then(sweep);
  });
  return async () => {
    await sweeping;
    next.clear();
  };
}
