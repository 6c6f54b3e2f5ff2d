import type { Millis } from "@tilerace/engine";
import { sql, type RawBuilder } from "kysely";
import { exists } from "../database/exists.ts";
import { prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";

/** A process's right to write a room. `owner` is a fencing token: a takeover raises it, which voids the claim. */
export interface Claim {
  code: string;
  owner: number;
}

/** What has changed in one room since it was last written. */
export interface RoomDelta extends Claim {
  /** The room may have no row yet. */
  isFirst: boolean;
  isClosed: boolean;
  /** The room is left for any process to claim. It stopped at this time on its process's clock. */
  releasedAt?: Millis;
  state?: string;
  /** The stored events belong to an earlier race, and are deleted. */
  isNewRace: boolean;
  /** The index of the first of `events` in the race's log. */
  start: number;
  /** A JSON array. A string crosses to the worker for half the cost of objects. */
  events: string;
}

/**
 * Returns the codes of the rooms that another process has taken over, which are not written. It is safe to repeat: that
 * inserts overlapping events, which `claimRooms` merges by their index.
 */
export async function writeDeltas(db: Database, process: Tables["processes"], deltas: RoomDelta[]): Promise<string[]> {
  await writeHeartbeat(db, process);
  const lost = await findLost(db, process.id, deltas);
  await write(
    db,
    process.id,
    deltas.filter(({ code }) => !lost.has(code)),
  );
  return [...lost];
}

/**
 * Writes a process's clock. A takeover locks the same row first, so no room changes owner until this transaction ends.
 * Throws if a later clock is stored: a write that timed out must not overwrite the one that replaced it.
 */
export async function writeHeartbeat(db: Database, process: Tables["processes"]): Promise<void> {
  const { numAffectedRows } = await upsertProcess(db, process);
  if (!numAffectedRows) throw new Error("A write of the journal was overtaken by a later one");
}

const upsertProcess = prepared((db, { id, clock }: Tables["processes"]) =>
  db
    .insertInto("processes")
    .values({ id, clock })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ clock }).where("processes.clock", "<=", clock)),
);

/** Whether the claim is still valid. If so, the room's row is locked until the transaction ends. */
export async function lockClaim(db: Database, claim: Claim): Promise<boolean> {
  return Boolean((await lockRoom(db, claim)).numAffectedRows);
}

const lockRoom = prepared((db, { code, owner }: Claim) =>
  db.updateTable("rooms").set({ owner }).where("code", "=", code).where("owner", "=", owner),
);

export function isJournalled(db: Database, code: string): Promise<boolean> {
  return exists(db.selectFrom("rooms").where("code", "=", code));
}

async function findLost(db: Database, process: string, deltas: RoomDelta[]): Promise<Set<string>> {
  const claims = JSON.stringify(deltas.map(({ code, owner }) => [code, owner]));
  const { rows } = await sql<{ code: string; owner: number | null }>`
    select claim.value ->> 0 as code, rooms.owner
    from ${itemsOf(db, claims)} as claim left join rooms on rooms.code = claim.value ->> 0
    where rooms.process is distinct from ${process} or rooms.owner <> cast(claim.value ->> 1 as integer)`.execute(db);
  const others = new Map(rows.map(({ code, owner }) => [code, owner]));
  const lost = deltas.filter(({ code, isFirst }) => others.has(code) && !(isFirst && others.get(code) === null));
  return new Set(codesOf(lost));
}

/** The items of a JSON array, as a table. One parameter for all rows is much cheaper for Kysely to compile. */
function itemsOf(db: Database, json: string): RawBuilder<unknown> {
  return isPostgres(db) ? sql`json_array_elements(${json}::json)` : sql`json_each(${json})`;
}

async function write(db: Database, process: string, deltas: RoomDelta[]): Promise<void> {
  const rooms = deltas.flatMap(({ code, owner, state }) => (state ? [{ code, process, owner, state }] : []));
  if (rooms.length > 0) {
    await db
      .insertInto("rooms")
      .values(rooms)
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet((eb) => ({ state: eb.ref("excluded.state"), stoppedAt: null })),
      )
      .execute();
  }

  const renewed = codesOf(deltas.filter((delta) => delta.isNewRace));
  if (renewed.length > 0) await db.deleteFrom("batches").where("room", "in", renewed).execute();

  const batches = deltas
    .filter(({ events }) => events !== "[]")
    .map(({ code, start, events }) => [code, start, events]);
  if (batches.length > 0) {
    await sql`
      insert into batches (room, start, events)
      select value ->> 0, cast(value ->> 1 as integer), value ->> 2
      from ${itemsOf(db, JSON.stringify(batches))}`.execute(db);
  }

  for (const stoppedAt of new Set(deltas.flatMap((delta) => delta.releasedAt ?? []))) {
    const released = deltas.filter((delta) => delta.releasedAt === stoppedAt);
    await db
      .updateTable("rooms")
      .set((eb) => ({ process: null, owner: eb("owner", "+", 1), stoppedAt }))
      .where("code", "in", codesOf(released))
      .execute();
  }

  const closed = codesOf(deltas.filter((delta) => delta.isClosed));
  if (closed.length > 0) await db.deleteFrom("rooms").where("code", "in", closed).execute();
}

function codesOf(deltas: RoomDelta[]): string[] {
  return deltas.map((delta) => delta.code);
}
