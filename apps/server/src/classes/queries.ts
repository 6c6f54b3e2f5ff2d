import { refuse, type Parsed } from "@tilerace/engine";
import type { ClassRefusal, ClassSummary, Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { secret } from "../secrets.ts";
import { addPupils, listPupils, type NewPupil, type StoredPupil } from "./pupil-queries.ts";
import { mayTeachAnother, teachersOf } from "./teacher-queries.ts";

export interface StoredClass {
  id: string;
  name: string;
  timeZone: string;
  teachers: { id: string; name: string }[];
  pupils: StoredPupil[];
}

/** Who is in a class, as its tournaments need to know. */
export interface ClassRoster {
  id: string;
  name: string;
  teachers: string[];
  pupils: { id: string; name: string }[];
}

/** The caller has checked the number of pupils. Gives the class's id. */
export async function createClass(
  db: Database,
  teacher: string,
  { name, timeZone, pupils }: { name: string; timeZone: string; pupils: NewPupil[] },
  now: Instant,
): Promise<Parsed<string, ClassRefusal>> {
  if (!(await mayTeachAnother(db, teacher))) return refuse("too-many-classes");
  const id = secret();
  await db.insertInto("classes").values({ id, name, timeZone, createdAt: now }).execute();
  await db.insertInto("teachers").values({ class: id, player: teacher, addedAt: now }).execute();
  await addPupils(db, id, pupils, now);
  return { ok: true, value: id };
}

export async function renameClass(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable("classes").set({ name }).where("id", "=", id).execute();
}

/** Newest first. */
export function listClasses(db: Database, teacher: string): Promise<ClassSummary[]> {
  return db
    .selectFrom("classes")
    .innerJoin("teachers", "teachers.class", "classes.id")
    .select(["id", "name"])
    .select((eb) =>
      eb
        .selectFrom("pupils")
        .select(eb.fn.countAll<number>().as("count"))
        .whereRef("pupils.class", "=", "classes.id")
        .as("pupils"),
    )
    .$narrowType<{ pupils: number }>()
    .where("teachers.player", "=", teacher)
    .orderBy("createdAt", "desc")
    .orderBy("id")
    .execute();
}

export function findClass(db: Database, id: string): Promise<Omit<StoredClass, "teachers" | "pupils"> | undefined> {
  return db.selectFrom("classes").select(["id", "name", "timeZone"]).where("id", "=", id).executeTakeFirst();
}

export async function readClass(db: Database, id: string): Promise<StoredClass | undefined> {
  const about = await findClass(db, id);
  if (!about) return undefined;
  const teachers = await db
    .selectFrom("teachers")
    .innerJoin("players", "players.id", "teachers.player")
    .select(["id", "name"])
    .where("class", "=", id)
    .orderBy("addedAt")
    .orderBy("id")
    .execute();
  return { ...about, teachers, pupils: await listPupils(db, "class", id) };
}

export async function readRoster(db: Database, id: string): Promise<ClassRoster | undefined> {
  const about = await findClass(db, id);
  if (!about) return undefined;
  const pupils = db.selectFrom("pupils").select(["player as id", "name"]).where("class", "=", id).orderBy("number");
  return { id, name: about.name, teachers: await teachersOf(db, id), pupils: await pupils.execute() };
}
