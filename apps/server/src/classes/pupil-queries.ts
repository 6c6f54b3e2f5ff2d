import { MAX_PUPILS, type ClassRefusal, type Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { newPlayerId } from "../secrets.ts";
import { addCard, cardCodeOf, cardProofOf } from "./card-queries.ts";
import { lockClass } from "./teacher-queries.ts";

export interface NewPupil {
  name: string;
  /** What they are called outside the class. */
  generatedName: string;
}

export interface StoredPupil {
  id: string;
  name: string;
  class: string;
  code: string;
  proof: string;
  signedInAt?: Instant;
}

/** The pupils of the class `id` in its order, or the pupil whose player is `id`. */
export async function listPupils(db: Database, by: "class" | "player", id: string): Promise<StoredPupil[]> {
  const rows = await db
    .selectFrom("pupils")
    .leftJoin("credentials", (join) => join.onRef("credentials.player", "=", "pupils.player").on("kind", "=", "card"))
    .select(["pupils.player", "name", "class", "cardSeed", "usedAt"])
    .where(`pupils.${by}`, "=", id)
    .orderBy("number")
    .execute();
  return rows.map(({ player, cardSeed, usedAt, ...pupil }) => {
    return {
      ...pupil,
      id: player,
      code: cardCodeOf(cardSeed),
      proof: cardProofOf(cardSeed),
      signedInAt: usedAt ?? undefined,
    };
  });
}

export async function findPupil(db: Database, player: string): Promise<StoredPupil | undefined> {
  return (await listPupils(db, "player", player))[0];
}

/** By player: the names of those of these players who are this teacher's pupils. */
export async function namesOfOwnPupils(db: Database, teacher: string, players: string[]): Promise<Map<string, string>> {
  if (players.length === 0) return new Map();
  const rows = await db
    .selectFrom("pupils")
    .innerJoin("teachers", "teachers.class", "pupils.class")
    .select(["pupils.player", "name"])
    .where("teachers.player", "=", teacher)
    .where("pupils.player", "in", players)
    .execute();
  return new Map(rows.map(({ player, name }) => [player, name]));
}

export async function addPupils(
  db: Database,
  id: string,
  pupils: NewPupil[],
  now: Instant,
): Promise<ClassRefusal | undefined> {
  let number = await reserveNumbers(db, id, pupils.length);
  if (typeof number === "string") return number;
  for (const { name, generatedName } of pupils) {
    const player = newPlayerId();
    await db.insertInto("players").values({ id: player, name: generatedName, createdAt: now }).execute();
    const cardSeed = await addCard(db, player, now);
    await db.insertInto("pupils").values({ player, class: id, number: number++, name, cardSeed }).execute();
  }
  return undefined;
}

/** With `class`, they move to the end of that one. */
export async function changePupil(
  db: Database,
  player: string,
  { name, class: id }: { name?: string; class?: string },
): Promise<ClassRefusal | undefined> {
  const pupil = db.updateTable("pupils").where("player", "=", player);
  if (id !== undefined) {
    const number = await reserveNumbers(db, id, 1);
    if (typeof number === "string") return number;
    await pupil.set({ class: id, number }).execute();
  }
  if (name !== undefined) await pupil.set({ name }).execute();
  return undefined;
}

/** Locks the class, checks that `count` more pupils fit, and gives the next free number. */
async function reserveNumbers(db: Database, id: string, count: number): Promise<number | ClassRefusal> {
  if (!(await lockClass(db, id))) return "no-such-class";
  const pupils = await db.selectFrom("pupils").select("number").where("class", "=", id).orderBy("number").execute();
  return pupils.length + count > MAX_PUPILS ? "too-many-pupils" : (pupils.at(-1)?.number ?? 0) + 1;
}
