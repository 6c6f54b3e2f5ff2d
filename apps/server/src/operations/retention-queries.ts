import type { Instant } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";

/** The date that retention trusts, and a later reading of the clock that is not yet confirmed. */
export type Dates = Omit<Tables["dates"], "id">;

/** Before the first reading, the newest race's date is trusted. */
export async function readDates(db: Database, now: Instant): Promise<Dates> {
  const dates = await db.selectFrom("dates").select(["trusted", "doubted"]).executeTakeFirst();
  if (dates) return dates;
  const newest = await db.selectFrom("races").select("endedAt").orderBy("endedAt", "desc").limit(1).executeTakeFirst();
  return { trusted: newest?.endedAt ?? now, doubted: null };
}

export async function writeDates(db: Database, dates: Dates): Promise<void> {
  await db
    .insertInto("dates")
    .values({ id: 1, ...dates })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(dates))
    .execute();
}
