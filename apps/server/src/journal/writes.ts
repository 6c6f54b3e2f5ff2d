import type { Instant, Saved } from "@tilerace/protocol";
import { updateFor, type ContestUpdate, type EntrantsUpdate } from "../contests/contest.ts";
import type { Attempt, RaceRecord } from "../records/record.ts";
import type { Person } from "../person.ts";
import { writeArchive } from "../contests/archive-queries.ts";
import { revokeCoHost } from "../store/co-hosts.ts";
import { evict, type Process } from "./lease-queries.ts";
import { beginAttempt } from "../records/daily-queries.ts";
import { writeContest } from "../contests/queries.ts";
import { isWritable } from "../database/connection.ts";
import {
  isDeckErased,
  linkContestToDecks,
  linkRaceToDeck,
  withoutErasedDeck,
  withoutErasedWords,
} from "../erasure/deck-queries.ts";
import { beat, holdClaim, isJournalled, writePages, type Claim, type Page } from "./queries.ts";
import { namePerson } from "../players/queries.ts";
import { packRace, writeRace } from "../records/race-queries.ts";
import type { Database } from "../database/tables.ts";
import { briefTransaction, lightTransaction } from "../database/transactions.ts";

/** What a room leaves in the store, beside its checkpoint. Making one twice changes nothing. */
export type Write =
  | { type: "name"; person: Person; name: string }
  | { type: "former-co-host"; owner: Person; person: Person }
  | { type: "attempt"; attempt: Attempt }
  | { type: "contest"; update: ContestUpdate | EntrantsUpdate }
  | { type: "result"; record: RaceRecord };

export interface Job {
  write: Write;
  claim: Claim;
  /** When the room asked for it. */
  at: Instant;
  /** It was left in a file. If its room has been taken over since, the new owner never saw the race end. */
  isLate?: boolean;
}

/** All that the journal asks of the database. It takes and gives plain JSON data, so another process can do it instead. */
export interface Writer {
  /** Gives the codes of the rooms that are no longer the process's. */
  pages(process: Process, pages: Page[]): Promise<string[]>;
  /** With `fence`, it fails if that process has written since that clock. */
  batch(jobs: Job[], fence?: Process): Promise<(Saved | undefined)[]>;
  evict(process: Process): Promise<boolean>;
  isJournalled(code: string): Promise<boolean>;
  isWritable(): Promise<boolean>;
}

export function writerFor(db: Database): Writer {
  return {
    pages: async ({ id, clock }, pages) => [...(await writePages(db, id, clock, pages))],
    batch: (jobs, fence) => writeBatch(db, jobs, fence),
    evict: (process) => evict(db, process),
    isJournalled: (code) => isJournalled(db, code),
    isWritable: () => isWritable(db),
  };
}

/**
 * Makes all the writes or none, in order. Gives what was saved for each result, unless its room has been taken over: it
 * is then for the new owner to save.
 */
async function writeBatch(db: Database, queued: Job[], fence?: Process): Promise<(Saved | undefined)[]> {
  const jobs: Job[] = [];
  for (const job of queued) jobs.push({ ...job, write: await withoutErasedDecks(db, job.write) });
  const packed = await Promise.all(jobs.map(async ({ write }) => write.type === "result" && packRace(write.record)));
  const transaction = jobs.every(({ write }) => write.type === "name" || write.type === "contest")
    ? lightTransaction
    : briefTransaction;

  return transaction(db, async (trx) => {
    if (fence) await beat(trx, fence);
    const results: (Saved | undefined)[] = [];
    for (const [index, { write, claim, at, isLate }] of jobs.entries()) {
      if (write.type === "name") await namePerson(trx, write.person, write.name, at);
      else if (write.type === "former-co-host") await revokeCoHost(trx, claim.code, write.owner, write.person);
      else if (write.type === "attempt") await beginAttempt(trx, write.attempt, claim.code, at);
      else if ((await holdClaim(trx, claim)) || (isLate && write.type === "result")) {
        if (write.type === "result") {
          results[index] = await writeRace(trx, write.record, packed[index] as Buffer, at);
          await linkRaceToDeck(trx, write.record.id, write.record.settings);
        }
        const update = write.type === "result" ? updateFor(write.record) : write.update;
        if (!update) continue;
        await writeContest(trx, update, claim.code, at);
        if ("results" in update) await linkContestToDecks(trx, update.id, update.results);
        if (write.type === "contest" && "results" in update) await writeArchive(trx, update);
      }
    }
    return results;
  });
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
