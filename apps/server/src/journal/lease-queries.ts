import type { Millis } from "@tilerace/engine";
import type { Claim } from "./queries.ts";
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

/** Takes a process's rooms away, for any other to claim. It does nothing if the process has written since `clock`. */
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

/** Gives those of the rooms that no other process was quicker to claim. */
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

export async function discardRoom(db: Database, { code, owner }: Claim): Promise<void> {
  await db.deleteFrom("rooms").where("code", "=", code).where("owner", "=", owner).execute();
}
