import type { Millis } from "@tilerace/engine";
import type { Database } from "./tables.ts";
import { lightTransaction } from "./transactions.ts";

/** Keeps a statement's parameters well within what both databases take. */
const ROOMS_PER_STATEMENT = 1000;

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
  state?: string;
  /** The batches so far are of an earlier race. */
  isNewRace: boolean;
  /** The index of the first of `events` in the race's log. */
  start: number;
  events: object[];
}

/** Writes all the pages or none, and may be repeated. Gives the codes of the rooms that are not this process's. */
export function writePages(db: Database, process: string, clock: Millis, pages: Page[]): Promise<Set<string>> {
  return lightTransaction(db, async (trx) => {
    // A takeover starts with this row, so no owner can change until the transaction ends.
    await trx
      .insertInto("processes")
      .values({ id: process, clock })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ clock }))
      .execute();

    const lost = new Set(codesOf(pages));
    for (let first = 0; first < pages.length; first += ROOMS_PER_STATEMENT) {
      const owned = await keepOwned(trx, process, pages.slice(first, first + ROOMS_PER_STATEMENT));
      await write(trx, process, owned);
      for (const { code } of owned) lost.delete(code);
    }
    return lost;
  });
}

/** Whether the claim stands. If it does, it stands until the transaction ends. */
export async function holdClaim(trx: Database, { code, owner }: Claim): Promise<boolean> {
  const held = await trx
    .updateTable("rooms")
    .set({ owner })
    .where("code", "=", code)
    .where("owner", "=", owner)
    .executeTakeFirst();
  return held.numUpdatedRows > 0n;
}

export async function isJournalled(db: Database, code: string): Promise<boolean> {
  return (await db.selectFrom("rooms").select("code").where("code", "=", code).executeTakeFirst()) !== undefined;
}

async function keepOwned(db: Database, process: string, pages: Page[]): Promise<Page[]> {
  const rows = await db
    .selectFrom("rooms")
    .select(["code", "process", "owner"])
    .where("code", "in", codesOf(pages))
    .execute();
  const rooms = new Map(rows.map((row) => [row.code, row]));
  return pages.filter(({ code, owner, isFirst }) => {
    const room = rooms.get(code);
    return room ? room.process === process && room.owner === owner : isFirst;
  });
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
    .map(({ code, start, events }) => ({ room: code, start, events: JSON.stringify(events) }));
  if (batches.length > 0) await db.insertInto("batches").values(batches).execute();

  const closed = codesOf(pages.filter((page) => page.isClosed));
  if (closed.length > 0) await db.deleteFrom("rooms").where("code", "in", closed).execute();
}

function codesOf(pages: Page[]): string[] {
  return pages.map((page) => page.code);
}
