import { GAMES } from "@tilerace/engine";
import type { AdminPlayer, AdminUpload, AuditEntry, SiteCounts } from "@tilerace/protocol";
import { sql, type SqlBool, type RawBuilder } from "kysely";
import { containsText } from "../database/search.ts";
import type { Database } from "../database/tables.ts";
import { IS_MEMBER } from "../players/token-queries.ts";
import { TAG_COLUMNS, tagOf } from "../players/tag.ts";

// What the operator sees of the site. Each list is the newest rows, or those that a search finds.

export const ROWS_SHOWN = 100;
/** The operator's browser fetches the replay of each. */
export const RACES_COMPARED_PER_GAME = 10;

const ACCOUNT = sql<
  string | null
>`(select max(label) from credentials where player = players.id and kind = 'provider')`;

const COUNTED = ["processes", "rooms", "players", "races", "pictures", "decks", "reports"] as const;

export async function countAll(db: Database): Promise<SiteCounts> {
  const counts = {} as SiteCounts;
  for (const table of COUNTED) {
    const row = await db.selectFrom(table).select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
    counts[table] = row.count;
  }
  return counts;
}

export async function namesOfPlayers(db: Database, ids: string[]): Promise<Map<string, string>> {
  const rows =
    ids.length > 0 ? await db.selectFrom("players").select(["id", "name"]).where("id", "in", ids).execute() : [];
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export async function bannedAmong(db: Database, ids: string[]): Promise<Set<string>> {
  const banned = db.selectFrom("players").select("id").where("bannedAt", "is not", null);
  const rows = ids.length > 0 ? await banned.where("id", "in", ids).execute() : [];
  return new Set(rows.map(({ id }) => id));
}

/** `search` is a player's id, or a part of their name or of their account's. */
export function listPlayers(db: Database, search: string): Promise<AdminPlayer[]> {
  return playersWhere(db, isFoundBy(search));
}

export function listOperators(db: Database): Promise<AdminPlayer[]> {
  return playersWhere(db, sql`is_operator = 1`);
}

export async function readAdminPlayer(db: Database, id: string): Promise<AdminPlayer | undefined> {
  return (await playersWhere(db, sql`id = ${id}`))[0];
}

async function playersWhere(db: Database, condition: RawBuilder<SqlBool>): Promise<AdminPlayer[]> {
  const rows = await db
    .selectFrom("players")
    .select([...TAG_COLUMNS, "createdAt", "bannedAt", "isOperator", IS_MEMBER, ACCOUNT.as("account")])
    .where(condition)
    .orderBy("createdAt", "desc")
    .orderBy("id")
    .limit(ROWS_SHOWN)
    .execute();
  return rows.map((row) => ({
    ...tagOf(row),
    createdAt: row.createdAt,
    isBanned: row.bannedAt !== null,
    account: row.account ?? undefined,
    isMember: Boolean(row.isMember),
    isOperator: Boolean(row.isOperator),
  }));
}

/** The ids of a player's latest races of each game, private ones too, newest first. */
export async function latestRacesOf(db: Database, player: string): Promise<string[]> {
  const seats = db.selectFrom("seats").select(["endedAt", "race"]).distinct().where("player", "=", player);
  const latest = seats.orderBy("endedAt", "desc").orderBy("race", "desc").limit(RACES_COMPARED_PER_GAME);
  const rows = [];
  for (const game of GAMES) rows.push(...(await latest.where("game", "=", game).execute()));
  return rows.toSorted((a, b) => b.endedAt - a.endedAt).map(({ race }) => race);
}

/** `search` finds their owner. */
export async function listUploads(db: Database, table: "pictures" | "decks", search: string): Promise<AdminUpload[]> {
  const at = sql<number>`${sql.ref(table === "decks" ? "upload.changedAt" : "upload.createdAt")}`;
  const rows = await db
    .selectFrom(`${table as "decks"} as upload`)
    .innerJoin("players", "players.id", "upload.owner")
    .select(["upload.id", "upload.bytes", "players.id as owner", "players.name as ownerName", "bannedAt", at.as("at")])
    .$if(table === "decks", (query) => query.select("upload.name"))
    .where(isFoundBy(search))
    .orderBy(at, "desc")
    .orderBy("upload.id")
    .limit(ROWS_SHOWN)
    .execute();
  return rows.map(({ owner, ownerName, bannedAt, ...upload }) => ({
    ...upload,
    owner: { id: owner, name: ownerName, isBanned: bannedAt !== null },
  }));
}

export async function listAudit(db: Database): Promise<AuditEntry[]> {
  const rows = await db
    .selectFrom("audit")
    .leftJoin("players", "players.id", "audit.operator")
    .select(["audit.id", "at", "source", "type", "target", "summary", "operator", "name"])
    .orderBy("audit.id", "desc")
    .limit(ROWS_SHOWN)
    .execute();
  return rows.map(({ operator, name, ...entry }) => ({
    ...entry,
    ...(operator && { operator: { id: operator, name: name ?? "" } }),
  }));
}

function isFoundBy(search: string): RawBuilder<SqlBool> {
  // PostgreSQL takes no NUL in text.
  const text = search.replaceAll("\0", "");
  const accounts = sql`select player from credentials where kind = 'provider' and ${containsText("label", text)}`;
  return sql`(players.id = ${text} or ${containsText("players.name", text)} or players.id in (${accounts}))`;
}
