import type { Saved } from "@tilerace/protocol";
import { updateFor } from "../contests/contest.ts";
import type { Process } from "./lease-queries.ts";
import { beginAttempt } from "../records/daily-queries.ts";
import { revokeCoHost, writeArchive, writeContest } from "../contests/queries.ts";
import {
  isDeckErased,
  linkContestToDecks,
  linkRaceToDeck,
  withoutErasedDeck,
  withoutErasedWords,
} from "../erasure/deck-queries.ts";
import { writeHeartbeat, lockClaim } from "./queries.ts";
import { writeRaceAnswers } from "../learning/write-queries.ts";
import { beginMatch, matchIdFor, writeGame, writeTournamentMatch } from "../matches/write-queries.ts";
import { namePerson } from "../players/queries.ts";
import { writeRace } from "../records/race-queries.ts";
import type { Database } from "../database/tables.ts";
import type { Job, Write } from "./writes.ts";

/** Makes the writes in order. Returns what each result saved, or undefined if its room has a new owner to save it. */
export async function writeJobs(db: Database, jobs: Job[], fence?: Process): Promise<(Saved | undefined)[]> {
  if (fence) await writeHeartbeat(db, fence);
  const results: (Saved | undefined)[] = [];
  for (const [index, { write: queued, claim, at, isLate }] of jobs.entries()) {
    const write = await withoutErasedDecks(db, queued);
    if (write.type === "name") await namePerson(db, write.person, write.name, at);
    else if (write.type === "former-co-host") await revokeCoHost(db, claim.code, write.owner, write.person);
    else if (write.type === "attempt") await beginAttempt(db, write.attempt, claim.code, at);
    else if (write.type === "match") await beginMatch(db, write.match, claim.code, at);
    else if ((await lockClaim(db, claim)) || (isLate && write.type === "result")) {
      if (write.type === "result") {
        results[index] = { ...(await writeRace(db, write.record, at)), match: matchIdFor(write.record) };
        await writeGame(db, write.record, claim.code, at);
        await writeRaceAnswers(db, write.record, at);
        await linkRaceToDeck(db, write.record.id, write.record.settings);
      }
      const update = write.type === "result" ? updateFor(write.record) : write.update;
      if (!update) continue;
      await writeContest(db, update, claim.code, at);
      if ("results" in update) await linkContestToDecks(db, update.id, update.results);
      if (write.type !== "contest" || !("results" in update)) continue;
      await writeArchive(db, update);
      await writeTournamentMatch(db, update);
    }
  }
  return results;
}

/** A deck may have been erased while the write was queued. The queries themselves skip erased players. */
async function withoutErasedDecks(db: Database, write: Write): Promise<Write> {
  if (write.type === "result")
    return { ...write, record: { ...write.record, settings: await withoutErasedDeck(db, write.record.settings) } };
  if (write.type !== "contest" || !("results" in write.update)) return write;

  const { update } = write;
  const archive = (await isDeckErased(db, update.archive?.deck)) ? undefined : update.archive;
  return { ...write, update: { ...update, archive, results: await withoutErasedWords(db, update.results) } };
}
