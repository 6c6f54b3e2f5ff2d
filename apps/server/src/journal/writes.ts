import type { Instant, Saved } from "@tilerace/protocol";
import type { ContestUpdate, EntrantsUpdate } from "../contests/contest.ts";
import type { MatchRecord } from "../matches/record.ts";
import type { Attempt, RaceRecord } from "../records/record.ts";
import type { Person } from "../person.ts";
import type { Process } from "./lease-queries.ts";
import type { Claim, RoomDelta } from "./queries.ts";
import { isWritable } from "../store/faults.ts";
import type { Store } from "../store/store.ts";

/** What a room saves besides its checkpoint. Each is idempotent. */
export type Write =
  | { type: "name"; person: Person; name: string }
  | { type: "former-co-host"; owner: Person; person: Person }
  | { type: "attempt"; attempt: Attempt }
  | { type: "contest"; update: ContestUpdate | EntrantsUpdate }
  | { type: "match"; match: MatchRecord }
  | { type: "result"; record: RaceRecord };

export interface Job {
  write: Write;
  claim: Claim;
  /** When the room asked for it. */
  at: Instant;
  /** It comes from an unsaved file. A result is then saved without a claim, as a new owner never saw the race end. */
  isLate?: boolean;
}

/** The store calls that the journal makes. They take and return plain JSON, so a peer process can make them instead. */
export interface Writer {
  /** Returns the codes of the rooms that another process has taken over. */
  deltas(process: Process, deltas: RoomDelta[]): Promise<string[]>;
  /** With `fence`, it fails if that process has written since that clock. */
  batch(jobs: Job[], fence?: Process): Promise<(Saved | undefined)[]>;
  evict(process: Process): Promise<boolean>;
  isJournalled(code: string): Promise<boolean>;
  isWritable(): Promise<boolean>;
}

export function writerFor(store: Store): Writer {
  return {
    deltas: store.journal.writeDeltas,
    batch: store.jobs.writeJobs,
    evict: store.leases.evict,
    isJournalled: store.journal.isJournalled,
    isWritable: () => isWritable(store),
  };
}
