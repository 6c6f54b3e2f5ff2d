import type { Millis } from "@tilerace/engine";
import type { Claim } from "./queries.ts";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";

export type Process = Tables["processes"];

/** A room as its last process left it. */
export interface StoppedRoom extends Claim {
  state: string;
  stoppedAt: Millis;
  log: object[];
}

export function listProcesses(db: Database): Promise<Process[]> {
  return db.selectFrom("processes").selectAll().execute();
}

/** Frees a process's rooms for others to claim. Returns false, and does nothing, if it has written since `clock`. */
export async function evict(db: Database, { id, clock }: Process): Promise<boolean> {
  const silent = await db
    .updateTable("processes")
    .set({ clock })
    .where("id", "=", id)
    .where("clock", "=", clock)
    .executeTakeFirst();
  if (silent.numUpdatedRows === 0n) return false;

  await db
    .updateTable("rooms")
    .set((eb) => ({
      process: null,
      owner: eb("owner", "+", 1),
      stoppedAt: eb.fn.coalesce("stoppedAt", eb.val(clock)),
    }))
    .where("process", "=", id)
    .execute();
  await db.deleteFrom("processes").where("id", "=", id).execute();
  return true;
}

/** The rooms that are free, and any that this process has claimed and not yet written to. */
export async function listClaimable(db: Database, process: string): Promise<string[]> {
  const rooms = await db
    .selectFrom("rooms")
    .select("code")
    .where("stoppedAt", "is not", null)
    .where((eb) => eb("process", "is", null).or("process", "=", process))
    .execute();
  return rooms.map((room) => room.code);
}

/** Returns the rooms that no other process claimed first. */
export async function claimRooms(db: Database, process: string, codes: string[]): Promise<StoppedRoom[]> {
  const rooms = await db
    .updateTable("rooms")
    .set({ process })
    .where("code", "in", codes)
    .where("stoppedAt", "is not", null)
    .where((eb) => eb("process", "is", null).or("process", "=", process))
    .returning(["code", "owner", "state", "stoppedAt"])
    .$narrowType<{ stoppedAt: Millis }>()
    .execute();

  const batches = await db.selectFrom("batches").selectAll().where("room", "in", codes).orderBy("start").execute();
  const logs = new Map(codes.map((code): [string, object[]] => [code, []]));
  // Batches overlap where a write was repeated because its answer was lost.
  for (const { room, start, events } of batches) {
    const log = logs.get(room)!;
    for (const [offset, event] of (JSON.parse(events) as object[]).entries()) log[start + offset] = event;
  }
  return rooms.map((room) => ({ ...room, log: logs.get(room.code)! }));
}

/** The checkpoints of the rooms and tournaments that are open. */
export function listJournalled(db: Database): Promise<Pick<Tables["rooms"], "code" | "state">[]> {
  return db.selectFrom("rooms").select(["code", "state"]).orderBy("code").execute();
}

/** Whether an open quick match, or an open room of a rated challenge, has this player in it. */
export function isInRatedRoom(db: Database, player: string): Promise<boolean> {
  const rooms = db.selectFrom("rooms").where("state", "like", `%"id":"${player}"%`);
  return exists(rooms.where((eb) => eb("state", "like", '%"kind":"quick"%').or("state", "like", '%"isRated":true%')));
}

export async function discardRoom(db: Database, { code, owner }: Claim): Promise<void> {
  await db.deleteFrom("rooms").where("code", "=", code).where("owner", "=", owner).execute();
}

// A room's opener is the address whose room quota it counts against.

export function listOpeners(db: Database): Promise<{ code: string; opener: string }[]> {
  const rooms = db.selectFrom("rooms").select(["code", "opener"]).where("opener", "is not", null);
  return rooms.$narrowType<{ opener: string }>().execute();
}

export async function findOpener(db: Database, code: string): Promise<string | undefined> {
  const row = await db.selectFrom("rooms").select("opener").where("code", "=", code).executeTakeFirst();
  return row?.opener ?? undefined;
}

/** False if the room has no row, as the journal may be behind. */
export async function writeOpener(db: Database, code: string, opener: string): Promise<boolean> {
  const { numUpdatedRows } = await db.updateTable("rooms").set({ opener }).where("code", "=", code).executeTakeFirst();
  return numUpdatedRows > 0n;
}
