import type { Instant, Saved } from "@tilerace/protocol";
import type { ContestUpdate, EntrantsUpdate } from "../contests/contest.ts";
import type { Attempt, RaceRecord } from "../records/record.ts";
import type { Person } from "../person.ts";
import type { Process } from "./lease-queries.ts";
import type { Claim, Page } from "./queries.ts";
import { isWritable } from "../store/faults.ts";
import type { Store } from "../store/store.ts";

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

export function writerFor(store: Store): Writer {
  return {
    pages: store.journal.writePages,
    batch: store.batches.writeBatch,
    evict: store.leases.evict,
    isJournalled: store.journal.isJournalled,
    isWritable: () => isWritable(store),
  };
}
