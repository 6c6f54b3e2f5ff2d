import type { ContestUpdate } from "./contest.ts";
import type { Database } from "../database/tables.ts";

/** A tournament has an archive while it is over. This follows the write of its contest, which is not always kept. */
export async function writeArchive(db: Database, { id, isOver, isTakenDown, archive }: ContestUpdate): Promise<void> {
  if (!isOver || isTakenDown || archive) await db.deleteFrom("archives").where("occasion", "=", id).execute();
  if (!archive) return;

  const { deck = null, state } = archive;
  const row = db
    .selectFrom("occasions")
    .select((eb) => ["id", eb.val(deck).as("deck"), eb.val(state).as("state")])
    .where("id", "=", id);
  await db.insertInto("archives").columns(["occasion", "deck", "state"]).expression(row).execute();
}

export async function readArchive(db: Database, contest: string): Promise<string | undefined> {
  return (await db.selectFrom("archives").select("state").where("occasion", "=", contest).executeTakeFirst())?.state;
}
