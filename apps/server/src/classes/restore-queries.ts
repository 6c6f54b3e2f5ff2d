import type { Instant } from "@tilerace/protocol";
import { insertMissing } from "../database/copy.ts";
import type { Database, Tables } from "../database/tables.ts";
import { eraseClass } from "../erasure/class-queries.ts";
import { setCard } from "./card-queries.ts";
import { passOnAssignments } from "./teacher-queries.ts";

/** What a restore must know of the classes as they were just before it. */
export interface PresentClasses {
  ids: Set<string>;
  cardSeeds: Map<string, string>;
  /** The classes that the backup has too, and those that an open room or tournament needs. */
  classes: Tables["classes"][];
  teachers: Tables["teachers"][];
  /** Those of the classes that are needed. */
  pupils: Tables["pupils"][];
}

/** `inRooms` are the ids in the checkpoints of the rooms and tournaments that go on. */
export async function readPresentClasses(db: Database, backup: Database, inRooms: string[]): Promise<PresentClasses> {
  const classes = await db.selectFrom("classes").selectAll().execute();
  const teachers = await db.selectFrom("teachers").selectAll().execute();
  const pupils = await db.selectFrom("pupils").selectAll().execute();
  const needed = new Set(inRooms);
  for (const pupil of pupils) if (needed.has(pupil.player)) needed.add(pupil.class);
  const backedUp = new Set((await backup.selectFrom("classes").select("id").execute()).map(({ id }) => id));
  const isKept = (id: string): boolean => needed.has(id) || backedUp.has(id);
  return {
    ids: new Set(classes.map(({ id }) => id)),
    cardSeeds: new Map(pupils.map(({ player, cardSeed }) => [player, cardSeed])),
    classes: classes.filter(({ id }) => isKept(id)),
    teachers: teachers.filter((teacher) => isKept(teacher.class)),
    pupils: pupils.filter((pupil) => needed.has(pupil.class)),
  };
}

/** A teacher who has been taken off a class stays off. The players of those who are kept must exist. */
export async function keepPresentClasses(db: Database, { classes, teachers, pupils }: PresentClasses): Promise<void> {
  await insertMissing(db, "classes", classes);
  for (const { id } of classes) await db.deleteFrom("teachers").where("class", "=", id).execute();
  await insertMissing(db, "teachers", teachers);
  for (const { id } of classes) await passOnAssignments(db, id);
  for (const { player } of pupils) await db.deleteFrom("pupils").where("player", "=", player).execute();
  await insertMissing(db, "pupils", pupils);
  // The backup cannot know which of them have been used since.
  await db.updateTable("classes").set({ invitation: null, invitationExpiresAt: null }).execute();
}

/** Call it for an erased pupil whom the backup brought back. If their class had been deleted too, it is erased again. */
export async function eraseDeletedClassOf(
  db: Database,
  player: string,
  present: PresentClasses,
  now: Instant,
): Promise<void> {
  const pupil = await db.selectFrom("pupils").select("class").where("player", "=", player).executeTakeFirst();
  if (pupil && !present.ids.has(pupil.class)) await eraseClass(db, pupil.class, now);
}

/** A pupil whose restored card has been replaced since gets the one that they hold now. */
export async function restoreCards(db: Database, { cardSeeds }: PresentClasses, now: Instant): Promise<void> {
  const holders = db.selectFrom("credentials").select("player").where("kind", "=", "card");
  const cardless = await db.selectFrom("pupils").select("player").where("player", "not in", holders).execute();
  for (const { player } of cardless) await setCard(db, player, now, cardSeeds.get(player));
}
