import { bestStars, type Instant, type Me } from "@tilerace/protocol";
import { sql, type SqlBool } from "kysely";
import { isNobody, type Person } from "../person.ts";
import { newPlayerId } from "../secrets.ts";
import { exists } from "../database/exists.ts";
import { prepared } from "../database/prepared.ts";
import type { Database } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";
import { isPupilIn } from "./pupil-queries.ts";
import { shortNameOf } from "./short-name.ts";
import { IS_MEMBER, selectTokens } from "./token-queries.ts";
import { TAG_COLUMNS, tagOf, type TagRow } from "./tag.ts";

const selectKey = prepared((db, { key }: { key: string }) => selectTokens(db).select("player").where("hash", "=", key));

export async function findPlayer(db: Database, key: string): Promise<string | undefined> {
  return (await selectKey(db, { key })).rows[0]?.player;
}

export async function keysOf(db: Database, player: string): Promise<string[]> {
  return (await selectTokens(db).select("hash").where("player", "=", player).execute()).map(({ hash }) => hash);
}

/** Who a browser's key belongs to. */
export interface KeyHolder {
  /** Why it works no more, if so. */
  ending?: "player-deleted" | "signed-out";
  player?: {
    id: string;
    name: string;
    avatar: number | null;
    isBotAccount: number;
    bannedAt: Instant | null;
    devices: number;
    isPupil: SqlBool;
    isTeacher: SqlBool;
  };
}

export async function findKeyHolder(db: Database, key: string, now: Instant): Promise<KeyHolder> {
  const player = await selectTokens(db)
    .innerJoin("players", "players.id", "credentials.player")
    .select(["id", "name", "avatar", "isBotAccount", "bannedAt", "expiresAt", isPupilIn("players.id").as("isPupil")])
    .select((eb) =>
      eb.exists(eb.selectFrom("teachers").select("class").whereRef("teachers.player", "=", "id")).as("isTeacher"),
    )
    .select((eb) =>
      eb
        .selectFrom("credentials as own")
        .select(eb.fn.countAll<number>().as("count"))
        .whereRef("own.player", "=", "id")
        .where("own.kind", "=", "token")
        .as("devices"),
    )
    .where("hash", "=", key)
    .$narrowType<{ devices: number }>()
    .executeTakeFirst();
  if (player) return now < (player.expiresAt ?? Infinity) ? { player } : { ending: "signed-out" };
  const [deleted] = (await selectDeletedKey(db, { key })).rows;
  return deleted?.isReusable === 0 ? { ending: deleted.revokedFrom ? "signed-out" : "player-deleted" } : {};
}

export function isBanned(db: Database, player: string): Promise<boolean> {
  return exists(db.selectFrom("players").where("id", "=", player).where("bannedAt", "is not", null));
}

/** A banned player has none. */
export interface Roles {
  isMember: boolean;
  /** The player's id, if they are an operator. */
  operator?: string;
}

export async function readRoles(db: Database, key: string, now: Instant): Promise<Roles> {
  const player = await selectTokens(db)
    .innerJoin("players", "players.id", "credentials.player")
    .select(["id", "isOperator", "bannedAt", "expiresAt", IS_MEMBER])
    .where("hash", "=", key)
    .executeTakeFirst();
  if (!player || player.bannedAt !== null || now >= (player.expiresAt ?? Infinity)) return { isMember: false };
  return { isMember: Boolean(player.isMember), operator: player.isOperator ? player.id : undefined };
}

const selectDeletedKey = prepared((db, { key }: { key: string }) =>
  db.selectFrom("deletedKeys").select(["isReusable", "revokedFrom"]).where("hash", "=", key),
);

/** It has been signed out, or its player erased, and it may not start again. */
export async function isDeletedKey(db: Database, key: string): Promise<boolean> {
  return (await selectDeletedKey(db, { key })).rows[0]?.isReusable === 0;
}

/** The person's player id, created if needed. It does not check that `person.id` still exists. */
export async function playerFor(db: Database, person: Person, name: string, now: Instant): Promise<string | undefined> {
  if (person.id !== undefined) return person.id;
  if (isNobody(person)) return undefined;
  const known = await findPlayer(db, person.key);
  if (known) return known;
  // The action may predate an erasure. Only a new request may make a player for an erased key.
  const wasErased = (await selectDeletedKey(db, person)).rows.length > 0;
  return wasErased ? undefined : ensurePlayer(db, person.key, name, now);
}

const selectPlayer = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom("players")
    .select("id")
    .where("id", "=", id)
    .$if(isPostgres(db), (query) => query.forKeyShare()),
);

/** The same, but undefined for anyone who has been erased. Nobody can erase them until the transaction ends. */
export async function existingPlayerFor(
  db: Database,
  person: Person,
  name: string,
  now: Instant,
): Promise<string | undefined> {
  return person.id === undefined ? playerFor(db, person, name, now) : existingPlayerId(db, person.id);
}

export async function existingPlayerId(db: Database, id: string): Promise<string | undefined> {
  return (await selectPlayer(db, { id })).rows[0]?.id;
}

const insertPlayer = prepared((db, { id, name, now }: { id: string; name: string; now: Instant }) =>
  db.insertInto("players").values({ id, name, createdAt: now }),
);

/** Returns the key's player, who is a different one if a concurrent request inserted the key first. */
const insertKey = prepared((db, { key, player, now }: { key: string; player: string; now: Instant }) =>
  db
    .insertInto("credentials")
    .values({ hash: key, kind: sql.lit("token"), player, createdAt: now })
    .onConflict((conflict) => conflict.columns(["hash", "kind"]).doUpdateSet({ hash: key }))
    .returning("player"),
);

/** The key's player. A new key creates one with this name, and a deleted key gets none. */
export async function ensurePlayer(db: Database, key: string, name: string, now: Instant): Promise<string | undefined> {
  const known = await findPlayer(db, key);
  if (known || (await isDeletedKey(db, key))) return known;

  const id = newPlayerId();
  await insertPlayer(db, { id, name, now });
  const { player } = (await insertKey(db, { key, player: id, now })).rows[0]!;
  if (player !== id) await db.deleteFrom("players").where("id", "=", id).execute();
  return player;
}

export async function namePerson(db: Database, person: Person, name: string, now: Instant): Promise<void> {
  const player = await playerFor(db, person, name, now);
  if (player === undefined) return;
  const struck = db.selectFrom("struckNames").select("name").where("player", "=", player);
  const rename = db.updateTable("players").set({ name }).where("id", "=", player).where("name", "<>", name);
  await rename.where((eb) => eb.not(eb.exists(struck.where("name", "=", name)).or(isPupilIn("players.id")))).execute();
}

export async function setAvatar(db: Database, player: string, avatar: number): Promise<void> {
  await db.updateTable("players").set({ avatar }).where("id", "=", player).execute();
}

export async function declareBot(db: Database, player: string): Promise<void> {
  await db.updateTable("players").set({ isBotAccount: 1 }).where("id", "=", player).execute();
}

export function readTag(db: Database, player: string): Promise<TagRow | undefined> {
  return db.selectFrom("players").select(TAG_COLUMNS).where("id", "=", player).executeTakeFirst();
}

export async function readMe(db: Database, player: string): Promise<Me> {
  const { avatar, isOperator, isMember, ...tag } = await db
    .selectFrom("players")
    .select([...TAG_COLUMNS, "avatar", "isOperator", IS_MEMBER])
    .where("id", "=", player)
    .executeTakeFirstOrThrow();
  const credentials = await db
    .selectFrom("credentials")
    .select("kind")
    .distinct()
    .where("player", "=", player)
    .execute();
  const pictures = db
    .selectFrom("pictures")
    .select("id")
    .where("owner", "=", player)
    .orderBy("createdAt")
    .orderBy("id");
  const pupil = await db
    .selectFrom("pupils")
    .innerJoin("classes", "classes.id", "pupils.class")
    .select(["pupils.name", "classes.name as class"])
    .where("player", "=", player)
    .executeTakeFirst();
  return {
    ...tagOf(tag),
    ...(pupil && { name: shortNameOf(pupil.name) ?? tag.name, class: pupil.class }),
    avatar: avatar ?? undefined,
    hasRecoveryKey: credentials.some(({ kind }) => kind === "recovery"),
    isKept: credentials.some(({ kind }) => kind !== "token" && kind !== "device"),
    isMember: Boolean(isMember),
    isOperator: Boolean(isOperator),
    pictures: (await pictures.execute()).map(({ id }) => id),
  };
}

/** The best stars of each level that the player has cleared, from the first. */
export async function readJourney(db: Database, player: string): Promise<number[]> {
  const row = await db.selectFrom("players").select("journey").where("id", "=", player).executeTakeFirst();
  return JSON.parse(row?.journey ?? "[]") as number[];
}

/** Adds one browser's stars to the player's, and returns them all. */
export async function mergeJourney(db: Database, player: string, stars: number[]): Promise<number[]> {
  await lockPlayer(db, player);
  const known = await readJourney(db, player);
  const merged = bestStars(known, stars);
  const journey = JSON.stringify(merged);
  if (journey !== JSON.stringify(known))
    await db.updateTable("players").set({ journey }).where("id", "=", player).execute();
  return merged;
}

/** Any other write about the player then waits for this transaction. SQLite has only one writer anyway. */
export async function lockPlayer(db: Database, id: string): Promise<void> {
  if (isPostgres(db)) await db.selectFrom("players").select("id").where("id", "=", id).forUpdate().execute();
}
