import { setImmediate } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import { sql, type RawBuilder } from "kysely";
import { prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";

/** SQLite works on the thread that runs the races, which read their sockets between one statement's rooms and the next's. */
const ROOMS_PER_STATEMENT = 200;

/** A process's right to write about a room. It is void once the room's owner number has been raised. */
export interface Claim {
  code: string;
  owner: number;
}

/** What is new about one room. */
export interface Page extends Claim {
  /** The room may have no row yet. */
  isFirst: boolean;
  isClosed: boolean;
  /** The room is left for any process to claim. It stopped at this time on its process's clock. */
  releasedAt?: Millis;
  state?: string;
  /** The batches so far are of an earlier race. */
  isNewRace: boolean;
  /** The index of the first of `events` in the race's log. */
  start: number;
  events: object[];
}

/** Writes all the pages or none, and may be repeated. Gives the codes of the rooms that are not this process's. */
export async function writePages(
  db: Database,
  { id: process, clock }: Tables["processes"],
  pages: Page[],
): Promise<string[]> {
  await beat(db, { id: process, clock });
  const lost = new Set(codesOf(pages));
  for (let first = 0; first < pages.length; first += ROOMS_PER_STATEMENT) {
    if (first > 0) await setImmediate();
    const owned = await keepOwned(db, process, pages.slice(first, first + ROOMS_PER_STATEMENT));
    await write(db, process, owned);
    for (const { code } of owned) lost.delete(code);
  }
  return [...lost];
}

/**
 * Writes a process's clock. A takeover starts with this row, so no owner can change until the transaction ends. It
 * throws if the process has written since: a write that was given up for lost must not land on top of a later one.
 */
export async function beat(db: Database, { id, clock }: Tables["processes"]): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("processes")
    .values({ id, clock })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ clock }).where("processes.clock", "<=", clock))
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows === 0n) throw new Error("A write of the journal was overtaken by a later one");
}

/** Whether the claim stands. If it does, it stands until the transaction ends. */
export async function holdClaim(db: Database, claim: Claim): Promise<boolean> {
  return Boolean((await lockRoom(db, claim)).numAffectedRows);
}

const lockRoom = prepared((db, { code, owner }: Claim) =>
  db.updateTable("rooms").set({ owner }).where("code", "=", code).where("owner", "=", owner),
);

export async function isJournalled(db: Database, code: string): Promise<boolean> {
  return (await db.selectFrom("rooms").select("code").where("code", "=", code).executeTakeFirst()) !== undefined;
}

async function keepOwned(db: Database, process: string, pages: Page[]): Promise<Page[]> {
  const claims = JSON.stringify(pages.map(({ code, owner }) => [code, owner]));
  const { rows } = await sql<{ code: string; owner: number | null }>`
    select claim.value ->> 0 as code, rooms.owner
    from ${itemsOf(db, claims)} as claim left join rooms on rooms.code = claim.value ->> 0
    where rooms.process is distinct from ${process} or rooms.owner <> cast(claim.value ->> 1 as integer)`.execute(db);
  const others = new Map(rows.map(({ code, owner }) => [code, owner]));
  return pages.filter(({ code, isFirst }) => !others.has(code) || (isFirst && others.get(code) === null));
}

/** The items of a JSON array, as a table. Many rows go as one parameter, which Kysely need not walk through. */
function itemsOf(db: Database, json: string): RawBuilder<unknown> {
  return isPostgres(db) ? sql`json_array_elements(${json}::json)` : sql`json_each(${json})`;
}

async function write(db: Database, process: string, pages: Page[]): Promise<void> {
  const rooms = pages.flatMap(({ code, owner, state }) => (state ? [{ code, process, owner, state }] : []));
  if (rooms.length > 0) {
    await db
      .insertInto("rooms")
      .values(rooms)
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet((eb) => ({ state: eb.ref("excluded.state"), stoppedAt: null })),
      )
      .execute();
  }

  const renewed = codesOf(pages.filter((page) => page.isNewRace));
  if (renewed.length > 0) await db.deleteFrom("batches").where("room", "in", renewed).execute();

  const batches = pages
    .filter(({ events }) => events.length > 0)
    .map(({ code, start, events }) => [code, start, JSON.stringify(events)]);
  if (batches.length > 0) {
    await sql`
      insert into batches (room, start, events)
      select value ->> 0, cast(value ->> 1 as integer), value ->> 2
      from ${itemsOf(db, JSON.stringify(batches))}`.execute(db);
  }

  for (const stoppedAt of new Set(pages.flatMap((page) => page.releasedAt ?? []))) {
    const released = pages.filter((page) => page.releasedAt === stoppedAt);
    await db
      .updateTable("rooms")
      .set((eb) => ({ process: null, owner: eb("owner", "+", 1), stoppedAt }))
      .where("code", "in", codesOf(released))
      .execute();
  }

  const closed = codesOf(pages.filter((page) => page.isClosed));
  if (closed.length > 0) await db.deleteFrom("rooms").where("code", "in", closed).execute();
}

function codesOf(pages: Page[]): string[] {
  return pages.map((page) => page.code);
}
