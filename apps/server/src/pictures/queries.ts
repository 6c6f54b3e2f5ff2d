import { refuse, UPLOAD_PREFIX, type Parsed } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { secret } from "../secrets.ts";
import type { Quota } from "../settings.ts";
import { exceededQuota } from "../players/quota-queries.ts";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";

/** Pictures are kept in the database, so that every process and every backup has them. Returns the new id. */
export async function addPicture(
  db: Database,
  { owner, webp, createdAt, keptUntil }: { owner: string; webp: Uint8Array; createdAt: Instant; keptUntil?: Instant },
  quota: Quota,
): Promise<Parsed<string, "player-quota" | "server-quota">> {
  const passed = await exceededQuota(db, "pictures", owner, webp.length, quota);
  if (passed) return refuse(`${passed}-quota` as const);

  const id = UPLOAD_PREFIX + secret();
  await db.insertInto("pictures").values({ id, owner, bytes: webp.length, createdAt, webp, keptUntil }).execute();
  return { ok: true, value: id };
}

export function hasPicture(db: Database, id: string): Promise<boolean> {
  return exists(db.selectFrom("pictures").where("id", "=", id));
}

export async function readPicture(db: Database, id: string): Promise<Uint8Array | undefined> {
  const row = await db.selectFrom("pictures").select("webp").where("id", "=", id).executeTakeFirst();
  return row?.webp;
}

/** Returns the picture's owner, or undefined if there was no such picture. Without `owner`, it may be anyone's. */
export async function removePicture(db: Database, id: string, owner?: string): Promise<string | undefined> {
  let removal = db.deleteFrom("pictures").where("id", "=", id);
  if (owner !== undefined) removal = removal.where("owner", "=", owner);
  const removed = await removal.returning("owner").executeTakeFirst();
  return removed?.owner;
}

/** They stay for as long as the race does, unless their owner deletes them. */
export async function keepPictures(db: Database, race: string, pictures: string[]): Promise<void> {
  const rows = pictures.map((picture) => ({ race, picture }));
  if (rows.length > 0) await db.insertInto("racePictures").values(rows).execute();
}

/** Deletes pictures from before `instant` that no saved race, no deck and no room of any process uses. Returns the count. */
export async function deleteUnusedPictures(db: Database, instant: Instant, limit: number): Promise<number> {
  // Rooms first: one that closes meanwhile has saved its races.
  const inRooms = await picturesInRooms(db);
  const unraced = await db
    .selectFrom("pictures")
    .select("id")
    .where((eb) => eb(eb.fn.coalesce("keptUntil", "createdAt"), "<", instant))
    .where((eb) => eb.not(eb.exists(eb.selectFrom("racePictures").select("race").whereRef("picture", "=", "id"))))
    .where((eb) => eb.not(eb.exists(eb.selectFrom("deckPictures").select("deck").whereRef("picture", "=", "id"))))
    .limit(limit + inRooms.size)
    .execute();
  const unused = unraced.flatMap(({ id }) => (inRooms.has(id) ? [] : [id])).slice(0, limit);
  if (unused.length > 0) await db.deleteFrom("pictures").where("id", "in", unused).execute();
  return unused.length;
}

/** A checkpoint of any release is JSON, with the room's settings, its race and its unsaved results in it. */
async function picturesInRooms(db: Database): Promise<Set<string>> {
  const rooms = await db.selectFrom("rooms").select("state").where("state", "like", `%"${UPLOAD_PREFIX}%`).execute();
  const uploads = new RegExp(`(?<=")${UPLOAD_PREFIX}\\w+`, "g");
  return new Set(rooms.flatMap(({ state }) => state.match(uploads) ?? []));
}
