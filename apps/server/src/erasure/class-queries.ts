import type { Instant } from "@tilerace/protocol";
import { classesOf, lockClass, removeTeacher } from "../classes/teacher-queries.ts";
import type { Database } from "../database/tables.ts";
import type { Notification } from "../notifications.ts";
import { lockPlayer } from "../players/queries.ts";
import { credentialsOf } from "../sign-in/credential-queries.ts";
import { deleteRows, retireKeys } from "./row-queries.ts";
import { recordErasure } from "./queries.ts";

/** Erases a pupil, who may never have had a browser. The card's hash is kept, so that a restore erases them again. */
export async function erasePupil(db: Database, id: string, at: Instant): Promise<void> {
  await lockPlayer(db, id);
  const pupil = await db.selectFrom("pupils").select("class").where("player", "=", id).executeTakeFirst();
  if (!pupil) return;
  const credentials = await credentialsOf(db, id);
  const keys = credentials.filter(({ kind }) => kind === "token").map(({ hash }) => hash);
  await retireKeys(
    db,
    credentials.map(({ hash }) => ({ hash, isReusable: 0 })),
  );
  await deleteRows(db, id, at);

  // A class's tournament knows a pupil who has not come by their id alone.
  const notifications: Notification[] = [id, ...keys].map((key) => ({ type: "deleted", person: { id, key } }));
  notifications.push({ type: "class-changed", id: pupil.class });
  await recordErasure(db, { at, notifications, subjects: [id, ...keys] });
}

/** Erases a class with its pupils, its lessons and its homework. */
export async function eraseClass(db: Database, id: string, at: Instant): Promise<void> {
  if (!(await lockClass(db, id))) return;
  for (const { player } of await db.selectFrom("pupils").select("player").where("class", "=", id).execute())
    await erasePupil(db, player, at);
  const contests = db.selectFrom("assignments").select("occasion").where("class", "=", id);
  await db.deleteFrom("races").where("tournament", "in", contests).execute();
  await db.deleteFrom("occasions").where("id", "in", contests).execute();
  await db.deleteFrom("classes").where("id", "=", id).execute();
  await recordErasure(db, { at, notifications: [{ type: "class-changed", id }], subjects: [id] });
}

/**
 * Call it before a teacher is deleted. A class that has no other is erased, as nobody could ever delete it later.
 * Gives the notifications for the classes that go on.
 */
export async function leaveClasses(db: Database, teacher: string, at: Instant): Promise<Notification[]> {
  const notifications: Notification[] = [];
  for (const id of await classesOf(db, teacher)) {
    if ((await removeTeacher(db, id, teacher)) === "last-teacher") await eraseClass(db, id, at);
    else notifications.push({ type: "class-changed", id });
  }
  return notifications;
}
