import type { Instant } from "@tilerace/protocol";
import { sql } from "kysely";
import { prepared } from "../database/prepared.ts";
import type { Database } from "../database/tables.ts";
import { forgetAliases } from "../records/alias-queries.ts";
import { selectTokens } from "../players/token-queries.ts";

/** The player's browser goes on sending an old name, so each is kept to be recognised. */
export async function replaceName(db: Database, id: string, name: string): Promise<void> {
  const old = await db.selectFrom("players").select("name").where("id", "=", id).executeTakeFirst();
  if (!old || old.name === name) return;

  await db.updateTable("players").set({ name }).where("id", "=", id).execute();
  await db.deleteFrom("struckNames").where("player", "=", id).where("name", "=", name).execute();
  await db
    .insertInto("struckNames")
    .values({ player: id, name: old.name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await forgetAliases(db, id);
  await db.updateTable("entrants").set({ name, ownName: null }).where("player", "=", id).execute();
}

export async function struckNamesOf(db: Database, player: string): Promise<string[]> {
  const rows = await db.selectFrom("struckNames").select("name").where("player", "=", player).execute();
  return rows.map(({ name }) => name);
}

const selectStruck = prepared((db, { id, name }: { id: string; name: string }) =>
  db
    .selectFrom("struckNames")
    .innerJoin("players", "players.id", "struckNames.player")
    .select("players.name")
    .where("player", "=", id)
    .where("struckNames.name", "=", name),
);

/** The player's name, if the operator has taken this one away from them. */
export async function findReplacementName(db: Database, id: string, name: string): Promise<string | undefined> {
  return (await selectStruck(db, { id, name })).rows[0]?.name;
}

export interface Sanction {
  name: string;
  bannedAt: Instant | null;
  /** Those that the operator has taken away. */
  struckNames: string[];
  /** It is listed with the bans, so that a bot is kept out of the people's queue while the database is down too. */
  isBotAccount: boolean;
}

/** By the key of each browser that the player uses. */
export async function readSanctions(db: Database): Promise<Map<string, Sanction>> {
  const banned = db.selectFrom("players").select("id").where("bannedAt", "is not", null);
  const bots = db.selectFrom("players").select("id").where("isBotAccount", "=", sql.lit(1));
  const rows = await selectTokens(db)
    .innerJoin("players", "players.id", "credentials.player")
    .leftJoin("struckNames", "struckNames.player", "credentials.player")
    .select(["hash", "players.name", "bannedAt", "isBotAccount", "struckNames.name as struck"])
    .where("credentials.player", "in", banned.union(bots).union(db.selectFrom("struckNames").select("player as id")))
    .execute();

  const sanctions = new Map<string, Sanction>();
  for (const { hash, name, bannedAt, isBotAccount, struck } of rows) {
    const sanction = sanctions.get(hash) ?? { name, bannedAt, struckNames: [], isBotAccount: isBotAccount === 1 };
    sanctions.set(hash, sanction);
    if (struck !== null) sanction.struckNames.push(struck);
  }
  return sanctions;
}
