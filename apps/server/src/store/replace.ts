import { sql } from "kysely";
import { copyData, eraseData, insertMissing, untyped, type RowCounts } from "./copy.ts";
import { listJournalled, listProcesses } from "./custody.ts";
import type { Database } from "./tables.ts";

type Rows = [table: string, rows: Record<string, unknown>[]];

const IDS_AT_ONCE = 500;
/** In a checkpoint of any release, a person's `id` is their player's. */
const ID_IN_CHECKPOINT = /(?<="id":")\w+/g;

/**
 * Replaces all that `trx` holds with a backup. Beside a running server, the open rooms and tournaments go on, so they
 * keep their stored results and their players: the backup's would be older, or missing.
 */
export async function replaceData(backup: Database, trx: Database): Promise<RowCounts> {
  if ((await listProcesses(trx)).length === 0) await trx.deleteFrom("rooms").execute();
  const contests = await rowsOfOpenContests(backup, trx);
  const players = await rowsOfPlayers(trx, await playersInUse(backup, trx, contests));

  await eraseData(trx);
  const counts = await copyData(backup, trx);
  for (const { id } of contests[0]![1]) await untyped(trx).deleteFrom("occasions").where("id", "=", id).execute();
  for (const [table, rows] of [...players, ...contests]) await insertMissing(trx, table, rows);
  return counts;
}

/** Read from the backup, which is SQLite and has the same tables, so that no new table can be forgotten. */
async function columnsReferringTo(backup: Database, parent: string): Promise<{ table: string; column: string }[]> {
  const { rows } = await sql<{ table: string; column: string }>`
    select t.name as "table", k."from" as "column" from sqlite_schema t, pragma_foreign_key_list(t.name) k
    where t.type = 'table' and k."table" = ${parent}`.execute(backup);
  return rows;
}

/** The contests first, and then the rows that belong to them. */
async function rowsOfOpenContests(backup: Database, trx: Database): Promise<Rows[]> {
  const open = trx.selectFrom("occasions").select("id").where("code", "in", trx.selectFrom("rooms").select("code"));
  const all: Rows[] = [];
  for (const { table, column } of [
    { table: "occasions", column: "id" },
    ...(await columnsReferringTo(backup, "occasions")),
  ]) {
    all.push([table, await untyped(trx).selectFrom(table).selectAll().where(column, "in", open).execute()]);
  }
  return all;
}

async function playersInUse(backup: Database, trx: Database, contests: Rows[]): Promise<string[]> {
  const inRooms = (await listJournalled(trx)).flatMap(({ state }) => state.match(ID_IN_CHECKPOINT) ?? []);
  const rowsByTable = new Map(contests);
  const inContests = (await columnsReferringTo(backup, "players")).flatMap(
    ({ table, column }) => rowsByTable.get(table)?.flatMap((row) => (row[column] as string | null) ?? []) ?? [],
  );
  return [...new Set([...inRooms, ...inContests])];
}

async function rowsOfPlayers(trx: Database, ids: string[]): Promise<Rows[]> {
  const all: Rows[] = [];
  for (let first = 0; first < ids.length; first += IDS_AT_ONCE) {
    const some = ids.slice(first, first + IDS_AT_ONCE);
    all.push(["players", await trx.selectFrom("players").selectAll().where("id", "in", some).execute()]);
    all.push(["keys", await trx.selectFrom("keys").selectAll().where("player", "in", some).execute()]);
  }
  return all;
}
