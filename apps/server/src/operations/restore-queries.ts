import type { Instant } from "@tilerace/protocol";
import { sql, type Selectable } from "kysely";
import { copyData, eraseData, insertMissing, untyped, type RowCounts } from "../database/copy.ts";
import { listJournalled } from "../journal/lease-queries.ts";
import { erasePlayer } from "../erasure/player-queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import { idsIn } from "../secrets.ts";
import { addCredential, revoke, type StoredCredential } from "../sign-in/credential-queries.ts";
import {
  eraseDeletedClassOf,
  keepPresentClasses,
  readPresentClasses,
  restoreCards,
  type PresentClasses,
} from "../classes/restore-queries.ts";
import { erasePupil } from "../erasure/class-queries.ts";
import { isPupil } from "../players/pupil-queries.ts";

type Rows = [table: string, rows: Record<string, unknown>[]];

const BATCH_SIZE = 500;

/**
 * Replaces all that `trx` holds with a backup, but erasures, sign-outs and settings stay. Beside a running server the
 * open rooms and tournaments go on, so they keep their results, players, classes and uploads: the backup's are older, or missing.
 */
export async function replaceData(
  backup: Database,
  trx: Database,
  { isServerRunning, now }: { isServerRunning: boolean; now: Instant },
): Promise<RowCounts> {
  if (!isServerRunning) await trx.deleteFrom("rooms").execute();
  const inRooms = (await listJournalled(trx)).flatMap(({ state }) => idsIn(state));
  const contests = await rowsOfOpenContests(backup, trx);
  const uploads = await rowsOfUploads(trx, inRooms);
  const classes = await readPresentClasses(trx, backup, inRooms);
  const inClasses = [...classes.teachers, ...classes.pupils].map(({ player }) => player);
  const owners = [...inRooms, ...inClasses, ...(await playersIn(backup, [...contests, ...uploads]))];
  const players = [await rowsWith(trx, "players", "id", owners), await rowsWith(trx, "credentials", "player", owners)];
  const erasures = await trx.selectFrom("erasures").selectAll().execute();
  const deletedKeys = await deletedKeysIn(trx);
  const living = new Set((await trx.selectFrom("players").select("id").execute()).map(({ id }) => id));
  const operators = await operatorsIn(trx);
  const siteSettings = await trx.selectFrom("siteSettings").selectAll().execute();

  await eraseData(trx);
  const counts = await copyData(backup, trx);
  // The backup cannot know which of its device codes have been used since.
  await trx.deleteFrom("credentials").where("kind", "=", "device").execute();
  // Before the erasures: a class goes with its last teacher, and may have had another since.
  await insertMissing(trx, ...players[0]!);
  await keepPresentClasses(trx, classes);
  await eraseAgain(trx, deletedKeys, { living, classes }, now);
  await restoreCards(trx, classes, now);
  await insertMissing(trx, "erasures", erasures);
  // An operator who has been dismissed since stays so.
  for (const id of await operatorsIn(trx))
    if (living.has(id) && !operators.includes(id))
      await trx.updateTable("players").set({ isOperator: 0 }).where("id", "=", id).execute();
  // An old backup must not make a private site public, and a new site's empty settings must not do so either.
  for (const { name } of siteSettings) await trx.deleteFrom("siteSettings").where("name", "=", name).execute();
  await insertMissing(trx, "siteSettings", siteSettings);
  for (const { id } of contests[0]![1]) await untyped(trx).deleteFrom("occasions").where("id", "=", id).execute();
  for (const [table, rows] of [...players, ...uploads, ...contests]) await insertMissing(trx, table, rows);
  return counts;
}

async function operatorsIn(trx: Database): Promise<string[]> {
  return (await trx.selectFrom("players").select("id").where("isOperator", "=", 1).execute()).map(({ id }) => id);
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

async function rowsOfUploads(trx: Database, ids: string[]): Promise<Rows[]> {
  const deckPictures = await rowsWith(trx, "deck_pictures", "deck", ids);
  const pictures = [...ids, ...deckPictures[1].map(({ picture }) => picture as string)];
  return [
    await rowsWith(trx, "pictures", "id", pictures),
    await rowsWith(trx, "decks", "id", ids),
    await rowsWith(trx, "deck_makers", "deck", ids),
    deckPictures,
  ];
}

async function playersIn(backup: Database, kept: Rows[]): Promise<string[]> {
  const rowsByTable = new Map(kept);
  return (await columnsReferringTo(backup, "players")).flatMap(
    ({ table, column }) => rowsByTable.get(table)?.flatMap((row) => (row[column] as string | null) ?? []) ?? [],
  );
}

async function rowsWith(trx: Database, table: string, column: string, values: string[]): Promise<Rows> {
  const [distinct, rows]: [string[], Rows[1]] = [[...new Set(values)], []];
  for (let first = 0; first < distinct.length; first += BATCH_SIZE) {
    const some = distinct.slice(first, first + BATCH_SIZE);
    rows.push(...(await untyped(trx).selectFrom(table).selectAll().where(column, "in", some).execute()));
  }
  return [table, rows];
}

/** `player` is the new one that the key has started since, if any. */
type DeletedKey = Selectable<Tables["deletedKeys"]> & { player: string | null };

function deletedKeysIn(trx: Database): Promise<DeletedKey[]> {
  return trx
    .selectFrom("deletedKeys")
    .leftJoin("credentials", "credentials.hash", "deletedKeys.hash")
    .select(["deletedKeys.hash", "isReusable", "revokedFrom", "player"])
    .execute();
}

/** Erases the deleted players and the revoked credentials that a backup brought back. `living` were there before it. */
async function eraseAgain(
  trx: Database,
  deleted: DeletedKey[],
  { living, classes }: { living: Set<string>; classes: PresentClasses },
  now: Instant,
): Promise<void> {
  const hashes = deleted.map(({ hash }) => hash);
  const [, credentials] = await rowsWith(trx, "credentials", "hash", hashes);
  const restored = new Map((credentials as StoredCredential[]).map((credential) => [credential.hash, credential]));
  for (const { hash, isReusable, revokedFrom, player } of deleted) {
    const credential = restored.get(hash);
    if (!credential || credential.player === player) continue;
    // A browser may have moved to another player, who is the one that was erased.
    const isErased = !revokedFrom && !living.has(credential.player);
    if (isErased) await eraseDeletedClassOf(trx, credential.player, classes, now);
    if (isErased && (await isPupil(trx, credential.player))) await erasePupil(trx, credential.player, now);
    else if (isErased && credential.kind === "token") await erasePlayer(trx, hash, now, { retiresKey: !isReusable });
    else await revoke(trx, [credential]);
  }
  await eraseSignedOut(trx, deleted, living, now);
  const rows = deleted.map(({ hash, isReusable, revokedFrom }) => ({ hash, isReusable, revokedFrom }));
  await insertMissing(trx, "deletedKeys", rows);
}

/** The backup may have a player with no device at all. Erasing them has since taken their id off the signed-out keys. */
async function eraseSignedOut(trx: Database, deleted: DeletedKey[], living: Set<string>, now: Instant): Promise<void> {
  const ofErased = new Set(deleted.filter(({ revokedFrom }) => !revokedFrom).map(({ hash }) => hash));
  const signedOut = trx.selectFrom("deletedKeys").innerJoin("players", "players.id", "deletedKeys.revokedFrom");
  const rows = (await signedOut.select(["hash", "id"]).execute()).filter(({ hash }) => ofErased.has(hash));
  for (const [player, hash] of new Map(rows.map((row) => [row.id, row.hash]))) {
    if (living.has(player)) continue;
    // A player is erased by way of a key.
    await addCredential(trx, { hash, kind: "token", player }, now);
    await erasePlayer(trx, hash, now, { retiresKey: true });
  }
}
