import { brotliDecompressSync } from "node:zlib";
import { sql, type Kysely } from "kysely";

export async function makersAndFormerAccounts(db: Kysely<unknown>): Promise<void> {
  await sql`alter table credentials add column made_by text`.execute(db);
  await sql`create table former_accounts (
    player text not null, hash text not null, expires_at bigint not null, primary key (player, hash))`.execute(db);
  await hideOldAliases(db);
}

/** Earlier releases let a head-to-head record or a ghost tell who had raced under an alias. */
export async function hideOldAliases(db: Kysely<unknown>): Promise<void> {
  await uncountAliasedDuels(db);
  await renameAliasedGhosts(db);
}

async function uncountAliasedDuels(db: Kysely<unknown>): Promise<void> {
  // In a rated race, an alias only told two of one name apart.
  const isAliased = sql`rival is not null and points is null and unrated is null and race in (
    select race from seats join races on races.id = seats.race where alias is not null and kind <> 'quick')`;
  const { rows } = await sql<{ player: string; rival: string; outcome: number; isPublic: number }>`
    select player, rival, outcome, is_public from ledger where is_void = 0 and ${isAliased}`.execute(db);
  for (const { player, rival, outcome, isPublic } of rows) {
    const less = (column: string, isCounted: boolean): unknown =>
      sql.raw(
        isCounted ? `${column} = case when ${column} > 0 then ${column} - 1 else 0 end` : `${column} = ${column}`,
      );
    await sql`update rivals set races = races - 1, ${less("wins", outcome > 0)}, ${less("losses", outcome < 0)}
      where player = ${player} and rival = ${rival} and scope in ('all', ${isPublic ? "public" : "all"})`.execute(db);
  }
  await sql`delete from rivals where races <= 0`.execute(db);
  await sql`update ledger set rival = null, outcome = null where ${isAliased}`.execute(db);
}

/** A ghost's race does not say which race it repeats, but the two have the same board. */
async function renameAliasedGhosts(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ race: string; seat: number; source: string; alias: string }>`
    select ghost.race, ghost.seat, own.race as source, own.alias from seats ghost
    join seats own on own.player = ghost.ghost_of and own.game = ghost.game and own.ended_at <= ghost.ended_at
    where ghost.alias is null and own.alias is not null`.execute(db);

  const boards = new Map<string, string>();
  for (const id of new Set(rows.flatMap(({ race, source }) => [race, source]))) {
    const [row] = (await sql<{ packed: Buffer }>`select packed from races where id = ${id}`.execute(db)).rows;
    boards.set(id, boardIn(row!.packed) ?? id);
  }
  for (const { race, seat, source, alias } of rows) {
    if (boards.get(race) === boards.get(source))
      await sql`update seats set alias = ${alias} where race = ${race} and seat = ${seat}`.execute(db);
  }
}

/** A damaged replay must not stop the upgrade. */
function boardIn(packed: Buffer): string | undefined {
  try {
    return JSON.stringify(
      (JSON.parse(brotliDecompressSync(packed).toString()) as { setup: { board: unknown } }).setup.board,
    );
  } catch {
    return undefined;
  }
}
