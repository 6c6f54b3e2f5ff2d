import type { Saved } from "@tilerace/protocol";
import { updateFor } from "../contests/contest.ts";
import { writeArchive } from "../contests/archive-queries.ts";
import type { Process } from "./lease-queries.ts";
import { beginAttempt } from "../records/daily-queries.ts";
import { revokeCoHost, writeContest } from "../contests/queries.ts";
import {
  isDeckErased,
  linkContestToDecks,
  linkRaceToDeck,
  withoutErasedDeck,
  withoutErasedWords,
} from "../erasure/deck-queries.ts";
import { beat, holdClaim } from "./queries.ts";
import { namePerson } from "../players/queries.ts";
import { packRace, writeRace } from "../records/race-queries.ts";
import type { Database } from "../database/tables.ts";
import type { Job, Write } from "./writes.ts";

/**
 * Makes all the writes or none, in order. Gives what was saved for each result, unless its room has been taken over: it
 * is then for the new owner to save.
 */
export async function writeBatch(db: Database, queued: Job[], fence?: Process): Promise<(Saved | undefined)[]> {
  const jobs: Job[] = [];
  for (const job of queued) jobs.push({ ...job, write: await withoutErasedDecks(db, job.write) });
  const packed = await Promise.all(jobs.map(async ({ write }) => write.type === "result" && packRace(write.record)));

  if (fence) await beat(db, fence);
  const results: (Saved | undefined)[] = [];
  for (const [index, { write, claim, at, isLate }] of jobs.entries()) {
    if (write.type === "name") await namePerson(db, write.person, write.name, at);
    else if (write.type === "former-co-host") await revokeCoHost(db, claim.code, write.owner, write.person);
    else if (write.type === "attempt") await beginAttempt(db, write.attempt, claim.code, at);
    else if ((await holdClaim(db, claim)) || (isLate && write.type === "result")) {
      if (write.type === "result") {
        results[index] = await writeRace(db, write.record, packed[index] as Buffer, at);
        await linkRaceToDeck(db, write.record.id, write.record.settings);
      }
      const update = write.type === "result" ? updateFor(write.record) : write.update;
      if (!update) continue;
      await writeContest(db, update, claim.code, at);
      if ("results" in update) await linkContestToDecks(db, update.id, update.results);
      if (write.type === "contest" && "results" in update) await writeArchive(db, update);
    }
  }
  return results;
}

/** A write can wait for long, and its deck may have been erased meanwhile. The store itself passes over erased players. */
async function withoutErasedDecks(db: Database, write: Write): Promise<Write> {
  if (write.type === "result")
    return { ...write, record: { ...write.record, settings: await withoutErasedDeck(db, write.record.settings) } };
  if (write.type !== "contest" || !("results" in write.update)) return write;

  const { update } = write;
  const archive = (await isDeckErased(db, update.archive?.deck)) ? undefined : update.archive;
  return { ...write, update: { ...update, archive, results: await withoutErasedWords(db, update.results) } };
}
