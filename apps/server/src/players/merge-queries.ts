import { GAMES } from "@tilerace/engine";
import { MAX_DECKS } from "@tilerace/protocol";
import { sql } from "kysely";
import { passOnClasses } from "../classes/teacher-queries.ts";
import { untyped } from "../database/copy.ts";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
import { mergeJourney, readJourney } from "./queries.ts";

/** One player's space, in bytes. */
export type UploadQuotas = Record<"pictures" | "decks", number>;

/** Whether one player could hold the uploads of all of these. */
export async function fitsQuotas(db: Database, players: string[], quotas: UploadQuotas): Promise<boolean> {
  for (const table of ["pictures", "decks"] as const) {
    const rows = await db.selectFrom(table).select(["owner", "bytes"]).where("owner", "in", players).execute();
    // What one of them holds already may exceed a quota that has been lowered.
    if (new Set(rows.map(({ owner }) => owner)).size < 2) continue;
    const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
    if (bytes > quotas[table] || (table === "decks" && rows.length > MAX_DECKS)) return false;
  }
  return true;
}

/** Gives all that a guest has to the player whom they sign in as. Both must be locked, and the guest is deleted next. */
export async function mergePlayer(db: Database, guest: string, player: string): Promise<void> {
  const rowOf = (
    id: string,
  ): Promise<Pick<Tables["players"], "addressTag"> & Record<"isBotAccount" | "isAdmitted", number>> =>
    db
      .selectFrom("players")
      .select(["addressTag", "isBotAccount", "isAdmitted"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
  const [from, to] = [await rowOf(guest), await rowOf(player)];
  const merged = { addressTag: to.addressTag ?? from.addressTag, isAdmitted: to.isAdmitted || from.isAdmitted };
  await db.updateTable("players").set(merged).where("id", "=", player).execute();
  await mergeJourney(db, player, await readJourney(db, guest));

  for (const table of ["pictures", "decks"] as const)
    await db.updateTable(table).set({ owner: player }).where("owner", "=", guest).execute();
  await passOnClasses(db, guest, player);
  await db.updateTable("reports").set({ player }).where("player", "=", guest).execute();
  // A program's results must not become a person's.
  if (from.isBotAccount === to.isBotAccount) await mergeRaces(db, guest, player);
}

/** A race that both were in stays as the player's alone. */
async function mergeRaces(db: Database, guest: string, player: string): Promise<void> {
  /** Moves the guest's rows, except where the player has one that is the same in these columns. */
  async function move<Table extends keyof Tables>(
    table: Table,
    ...columns: (keyof Tables[Table] & string)[]
  ): Promise<void> {
    const key = sql.join(columns.map((column) => sql.ref(column)));
    const isFree = sql<boolean>`(${key}) not in (select ${key} from ${sql.table(table)} where player = ${player})`;
    await untyped(db).updateTable<string>(table).set({ player }).where("player", "=", guest).where(isFree).execute();
  }

  for (const game of GAMES) await dropSecondRating(db, guest, player, game);
  await move("ratings", "game");
  await move("seasonRatings", "game", "season");
  await move("refunds", "game");
  await move("attempts", "day", "game");
  await move("playedBoards", "id");
  await move("answers", "board");
  await move("seats", "race");
  await db.updateTable("seats").set({ ghostOf: player }).where("ghostOf", "=", guest).execute();
  await move("ledger", "race");
  await db
    .updateTable("ledger")
    .set({ rival: player })
    .where("rival", "=", guest)
    .where("player", "<>", player)
    .execute();
  await mergeRivals(db, guest, player);
  await mergeBestTimes(db, guest, player);
}

/** Call it once the ledger has moved. A time from an entry that stayed behind could never be voided, so it does not count. */
async function mergeBestTimes(db: Database, guest: string, player: string): Promise<void> {
  for (const best of await db.selectFrom("bestTimes").selectAll().where("player", "=", guest).execute()) {
    const board = { player, game: best.game, width: best.width, height: best.height };
    const stayed = await exists(db.selectFrom("ledger").where((eb) => eb.and({ player: guest, race: best.race })));
    const run = stayed
      ? await db
          .selectFrom("ledger")
          .select(["time", "race", "endedAt as at"])
          .where((eb) => eb.and({ ...board, isVoid: 0 }))
          .where("time", "is not", null)
          .$narrowType<{ time: number }>()
          .orderBy("time")
          .orderBy("endedAt")
          .orderBy("race")
          .limit(1)
          .executeTakeFirst()
      : { time: best.time, race: best.race, at: best.at };
    if (!run) continue;
    await db
      .insertInto("bestTimes")
      .values({ ...board, ...run })
      .onConflict((conflict) =>
        conflict.columns(["player", "game", "width", "height"]).doUpdateSet(run).where("bestTimes.time", ">", run.time),
      )
      .execute();
  }
}

/** Two ratings cannot be added, so the player's own stands, and the guest's races stay as unrated ones. */
async function dropSecondRating(
  db: Database,
  guest: string,
  player: string,
  game: Tables["ratings"]["game"],
): Promise<void> {
  if (!(await exists(db.selectFrom("ratings").where((eb) => eb.and({ player, game }))))) return;
  const own = { player: guest, game };
  for (const table of ["ratings", "seasonRatings", "refunds"] as const)
    await db
      .deleteFrom(table)
      .where((eb) => eb.and(own))
      .execute();
  await db
    .updateTable("ledger")
    .set({ points: null, certainty: 0, qualifying: 0 })
    .where((eb) => eb.and(own))
    .execute();
  await db
    .updateTable("seats")
    .set({ ratingBefore: null, ratingAfter: null })
    .where((eb) => eb.and(own))
    .execute();
}

async function mergeRivals(db: Database, guest: string, player: string): Promise<void> {
  const heirOf = (id: string): string => (id === guest ? player : id);
  const rows = await db
    .selectFrom("rivals")
    .selectAll()
    .where((eb) => eb.or({ player: guest, rival: guest }))
    .execute();
  for (const row of rows.map((each) => ({ ...each, player: heirOf(each.player), rival: heirOf(each.rival) }))) {
    if (row.player === row.rival) continue;
    await db
      .insertInto("rivals")
      .values(row)
      .onConflict((conflict) =>
        conflict.columns(["player", "scope", "rival"]).doUpdateSet((eb) => ({
          races: eb("rivals.races", "+", row.races),
          wins: eb("rivals.wins", "+", row.wins),
          losses: eb("rivals.losses", "+", row.losses),
        })),
      )
      .execute();
  }
}
