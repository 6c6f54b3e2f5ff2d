import type { LedgerEntry } from "@tilerace/protocol";
import { readPage, type Bookmark } from "../database/paging.ts";
import { columns, prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";

export type Entry = Omit<Tables["ledger"], "erasedRival">;

const OUTCOMES = ["loss", "draw", "win"] as const;

const insertEntry = prepared((db, entry: Entry) =>
  db.insertInto("ledger").values({
    ...columns(entry, ["race", "player", "seat", "game", "width", "height", "endedAt", "season", "place", "time"]),
    ...columns(entry, ["rival", "outcome", "isPublic", "points", "certainty", "qualifying", "unrated", "isVoid"]),
  }),
);

const selectEntry = prepared((db, { race }: { race: string }) =>
  db.selectFrom("ledger").select("seat").where("race", "=", race).limit(1),
);

export async function writeEntry(db: Database, entry: Entry): Promise<void> {
  await insertEntry(db, entry);
}

export async function isInLedger(db: Database, race: string): Promise<boolean> {
  return (await selectEntry(db, { race })).rows.length > 0;
}

/** Call it as races are deleted. It keeps only the entries that a void may still have to undo, or has undone. */
export async function forgetUncounted(db: Database, races: string[]): Promise<void> {
  await db
    .deleteFrom("ledger")
    .where("race", "in", races)
    .where("outcome", "is", null)
    .where("time", "is", null)
    .execute();
}

/** A page of the player's entries, for their export. */
export async function readLedger(
  db: Database,
  player: string,
  before?: Bookmark,
): Promise<{ ledger: LedgerEntry[]; next?: string }> {
  const own = db.selectFrom("ledger").selectAll().where("player", "=", player);
  const { rows, next } = await readPage(own, ["endedAt", "race"], before);
  const ledger = rows.map(({ race, game, width, height, endedAt, place, time, rival, outcome, points, isVoid }) => ({
    race,
    game,
    size: { width, height },
    endedAt,
    place,
    time: time ?? undefined,
    rival: rival ?? undefined,
    outcome: outcome === null ? undefined : OUTCOMES[outcome + 1],
    points: points ?? undefined,
    isVoid: isVoid ? (true as const) : undefined,
  }));
  return { ledger, next };
}
