import type { Instant } from "@tilerace/protocol";
import type { Notification } from "../notifications.ts";
import { secret } from "../secrets.ts";
import type { Database } from "../database/tables.ts";

/** Something has been erased from the tables, and every process must take it out of its rooms. It holds no text. */
export interface Erasure {
  id: string;
  at: Instant;
  /** Stored in the column `news`. */
  notifications: Notification[];
  /** The ids and keys that no checkpoint may hold from now on. */
  subjects: string[];
}

/** Call it in the transaction that erases. */
export async function recordErasure(db: Database, { at, notifications, subjects }: Omit<Erasure, "id">): Promise<void> {
  // Linking a device is not a request to delete data, so older backups may stay.
  const expiresBackups = Number(notifications.some(({ type }) => type !== "replaced"));
  const row = {
    id: secret(),
    at,
    news: JSON.stringify(notifications),
    subjects: JSON.stringify(subjects),
    expiresBackups,
  };
  await db.insertInto("erasures").values(row).execute();
}

/** Oldest first. */
export async function listOpenErasures(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom("erasures")
    .select("id")
    .where("news", "is not", null)
    .orderBy("at")
    .orderBy("id")
    .execute();
  return rows.map(({ id }) => id);
}

/** Undefined if it has been closed. */
export async function readErasure(db: Database, id: string): Promise<Erasure | undefined> {
  const { at, news, subjects } =
    (await db.selectFrom("erasures").selectAll().where("id", "=", id).executeTakeFirst()) ?? {};
  if (at === undefined || !news || !subjects) return undefined;
  return { id, at, notifications: JSON.parse(news) as Notification[], subjects: JSON.parse(subjects) as string[] };
}

/** Its date stays, as older backups expire by it. */
export async function closeErasure(db: Database, id: string): Promise<void> {
  await db.updateTable("erasures").set({ news: null, subjects: null }).where("id", "=", id).execute();
}

/** When the last erasure that expires older backups was made, up to `instant`. Returns 0 if there was none. */
export async function lastErasureBefore(db: Database, instant: Instant): Promise<Instant> {
  const erasures = db.selectFrom("erasures").select("at").where("expiresBackups", "=", 1).where("at", "<=", instant);
  return (await erasures.orderBy("at", "desc").limit(1).executeTakeFirst())?.at ?? 0;
}
