import { GAMES, type Game } from "@tilerace/engine";
import { MAX_OPEN_PLAYERS_LISTED, type LobbyView, type OpenPlayer } from "@tilerace/protocol";
import type { SelectQueryBuilder } from "kysely";
import { blockedBy } from "../challenges/block-queries.ts";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
import { TAG_COLUMNS, tagOf } from "../players/tag.ts";
import { currentRatingOf, skillOf } from "../records/rating-queries.ts";
import { ratingOf } from "../records/rating.ts";
import { selectTokens } from "../players/token-queries.ts";

export async function setAvailability(db: Database, player: string, isOpen: boolean): Promise<void> {
  await db
    .updateTable("players")
    .set({ isOpen: Number(isOpen) })
    .where("id", "=", player)
    .execute();
}

/** Of the `changed` keys, those in `present` are at this process now. It stores none of a player who is not open. */
export async function writePresence(
  db: Database,
  process: string,
  changed: string[],
  present: string[],
): Promise<void> {
  await db.deleteFrom("presences").where("process", "=", process).where("key", "in", changed).execute();
  if (present.length === 0) return;
  const open = selectTokens(db)
    .innerJoin("players", "players.id", "credentials.player")
    .innerJoin("processes", (join) => join.on("processes.id", "=", process))
    .select(["hash", "processes.id"])
    .where("hash", "in", present)
    .where("isOpen", "=", 1);
  await db.insertInto("presences").columns(["key", "process"]).expression(open).execute();
}

/** The players whom `viewer` may see as online. */
function selectOnline(db: Database, viewer: string): SelectQueryBuilder<Tables, "players", object> {
  const connected = selectTokens(db).select("player").where("hash", "in", db.selectFrom("presences").select("key"));
  return db
    .selectFrom("players")
    .where("id", "in", connected)
    .where("isOpen", "=", 1)
    .where("bannedAt", "is", null)
    .where("id", "not in", db.selectFrom("blocks").select("blocked").where("player", "=", viewer))
    .where("id", "not in", db.selectFrom("blocks").select("player").where("blocked", "=", viewer));
}

export function isOnline(db: Database, player: string, viewer = ""): Promise<boolean> {
  return exists(selectOnline(db, viewer).where("id", "=", player));
}

export function readAvailability(db: Database, player: string): Promise<boolean> {
  return exists(db.selectFrom("players").where("id", "=", player).where("isOpen", "=", 1));
}

/** Where there are too many to list, those who raced last are shown. */
export async function readLobby(db: Database, viewer = ""): Promise<LobbyView> {
  const rows = await selectOnline(db, viewer)
    .select(TAG_COLUMNS)
    .where("id", "<>", viewer)
    .orderBy("isBotAccount")
    .orderBy((eb) => eb.fn.coalesce("racedAt", "createdAt"), "desc")
    .orderBy("id")
    .limit(MAX_OPEN_PLAYERS_LISTED)
    .execute();
  const open: OpenPlayer[] = [];
  for (const row of rows) {
    const ratings: OpenPlayer["ratings"] = {};
    for (const game of GAMES) ratings[game] = await currentRatingOf(db, row.id, game);
    open.push({ player: tagOf(row), ratings });
  }
  return { open, isOpen: await readAvailability(db, viewer) };
}

/** What a quick match pairs a player by. It is one call, because a waiting player asks every second. */
export async function readPairing(
  db: Database,
  player: string,
  game: Game,
): Promise<{ rating: number; blocked: string[] }> {
  return { rating: ratingOf(await skillOf(db, player, game)), blocked: await blockedBy(db, player) };
}
