import type { Millis } from "@tilerace/engine";
import { MAX_CLASSES, MAX_TEACHERS, type ClassRefusal, type Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";
import { lockPlayer } from "../players/queries.ts";
import { hashOf, secret } from "../secrets.ts";

const INVITATION_LIFETIME: Millis = 7 * 24 * 60 * 60_000;

export function teaches(db: Database, player: string, id: string): Promise<boolean> {
  return exists(db.selectFrom("teachers").where("class", "=", id).where("player", "=", player));
}

/** Longest serving first. */
export async function teachersOf(db: Database, id: string): Promise<string[]> {
  const teachers = db.selectFrom("teachers").select("player").where("class", "=", id);
  return (await teachers.orderBy("addedAt").orderBy("player").execute()).map(({ player }) => player);
}

export async function classesOf(db: Database, teacher: string): Promise<string[]> {
  const rows = await db.selectFrom("teachers").select("class").where("player", "=", teacher).orderBy("class").execute();
  return rows.map((row) => row.class);
}

/** Any other change to the class then waits for this transaction, so its limits hold. False if there is no such class. */
export async function lockClass(db: Database, id: string): Promise<boolean> {
  const query = db.selectFrom("classes").select("id").where("id", "=", id);
  return (await (isPostgres(db) ? query.forNoKeyUpdate() : query).executeTakeFirst()) !== undefined;
}

/** Locks the teacher, so that the answer holds until the transaction ends. */
export async function mayTeachAnother(db: Database, teacher: string): Promise<boolean> {
  await lockPlayer(db, teacher);
  return (await classesOf(db, teacher)).length < MAX_CLASSES;
}

/** Gives its key, of which only the hash is kept. */
export async function invite(db: Database, id: string, now: Instant): Promise<string> {
  const key = secret();
  const invitation = { invitation: hashOf(key), invitationExpiresAt: now + INVITATION_LIFETIME };
  await db.updateTable("classes").set(invitation).where("id", "=", id).execute();
  return key;
}

/** A teacher who opens the link herself does not use it up. */
export async function acceptInvitation(
  db: Database,
  { id, player, key }: { id: string; player: string; key: string },
  now: Instant,
): Promise<ClassRefusal | "bad-invitation" | undefined> {
  const hasRoom = await mayTeachAnother(db, player);
  await lockClass(db, id);
  const teachers = await teachersOf(db, id);
  if (teachers.includes(player)) return undefined;

  const invited = db.selectFrom("classes").where("id", "=", id).where("invitation", "=", hashOf(key));
  if (!(await exists(invited.where("invitationExpiresAt", ">", now)))) return "bad-invitation";
  if (teachers.length >= MAX_TEACHERS) return "too-many-teachers";
  if (!hasRoom) return "too-many-classes";
  await db.insertInto("teachers").values({ class: id, player, addedAt: now }).execute();
  await cancelInvitation(db, id);
  return undefined;
}

export async function removeTeacher(
  db: Database,
  id: string,
  player: string,
): Promise<"no-such-player" | "last-teacher" | undefined> {
  await lockClass(db, id);
  const teachers = await teachersOf(db, id);
  if (!teachers.includes(player)) return "no-such-player";
  if (teachers.length === 1) return "last-teacher";

  await db.deleteFrom("teachers").where("class", "=", id).where("player", "=", player).execute();
  // They may have made it, and could come back by it.
  await cancelInvitation(db, id);
  await passOnAssignments(db, id);
  return undefined;
}

/** Gives the lessons and homework of former teachers to the longest serving, so that they outlive whoever set them. */
export async function passOnAssignments(db: Database, id: string): Promise<void> {
  const teachers = await teachersOf(db, id);
  const heir = { owner: teachers[0]! };
  const contests = db.selectFrom("assignments").select("occasion").where("class", "=", id);
  await db.updateTable("occasions").set(heir).where("owner", "not in", teachers).where("id", "in", contests).execute();
}

/** For a guest who is merged into another player. */
export async function passOnClasses(db: Database, guest: string, player: string): Promise<void> {
  const taught = db.selectFrom("teachers").select("class").where("player", "=", player);
  await db.deleteFrom("teachers").where("player", "=", guest).where("class", "in", taught).execute();
  await db.updateTable("teachers").set({ player }).where("player", "=", guest).execute();
}

async function cancelInvitation(db: Database, id: string): Promise<void> {
  await db.updateTable("classes").set({ invitation: null, invitationExpiresAt: null }).where("id", "=", id).execute();
}
