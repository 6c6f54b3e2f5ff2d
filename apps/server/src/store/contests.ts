import type { Instant, ContestPage } from "@tilerace/protocol";
import type { HeatResult, Contest, ContestUpdate } from "../competition/contest.ts";
import { readPage, type Bookmark } from "./paging.ts";
import { livingPlayerFor } from "./players.ts";
import { columns, prepared } from "./prepared.ts";
import type { Database, Tables } from "./tables.ts";

export type StoredContest = Contest & { owner: string };

const upsertContest = prepared((db, row: Tables["occasions"]) => {
  const latest = columns(row, ["title", "game", "rounds", "seeds"]);
  return db
    .insertInto("occasions")
    .values({ ...columns(row, ["id", "code", "owner", "format", "createdAt"]), ...latest })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(latest));
});

const upsertEntrant = prepared((db, row: Tables["entrants"]) => {
  const latest = columns(row, ["name", "avatar", "team", "isRemoved"]);
  return db
    .insertInto("entrants")
    .values({ ...columns(row, ["occasion", "entrant", "player"]), ...latest })
    .onConflict((conflict) => conflict.columns(["occasion", "entrant"]).doUpdateSet(latest));
});

const upsertHeats = prepared((db, { occasion, start, results }: Tables["heats"]) =>
  db
    .insertInto("heats")
    .values({ occasion, start, results })
    .onConflict((conflict) =>
      conflict.columns(["occasion", "start"]).doUpdateSet((eb) => ({ results: eb.ref("excluded.results") })),
    ),
);

/** Writing it again changes nothing. Nothing is kept for an owner, or of an entrant, who has deleted their data. */
export async function writeContest(trx: Database, update: ContestUpdate, code: string, at: Instant): Promise<void> {
  const { id, format, title, game, rounds, from, results } = update;
  const seeds = JSON.stringify(update.seeds);

  const owner = await livingPlayerFor(trx, update.owner, "", at);
  if (!owner) return;
  await upsertContest(trx, { id, code, owner, format, title, game, rounds, seeds, createdAt: at });

  for (const { entrant, person, name, avatar = null, team = null, isRemoved = false } of update.entrants) {
    const player = person ? await livingPlayerFor(trx, person, name, at) : null;
    if (player === undefined) continue;
    await upsertEntrant(trx, { occasion: id, entrant, player, name, avatar, team, isRemoved: Number(isRemoved) });
  }

  if (results.length > 0) await upsertHeats(trx, { occasion: id, start: from, results: JSON.stringify(results) });
}

export async function readContest(db: Database, id: string): Promise<StoredContest | undefined> {
  const row = await db.selectFrom("occasions").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) return undefined;

  const people = await db.selectFrom("entrants").selectAll().where("occasion", "=", id).orderBy("entrant").execute();
  const entrants = people.map(({ entrant, player, name, avatar, team, isRemoved }) => ({
    entrant,
    person: player === null ? undefined : { id: player, key: player },
    name,
    avatar: avatar ?? undefined,
    team: team ?? undefined,
    isRemoved: Boolean(isRemoved),
  }));

  // Pieces overlap where a restart wrote them all again.
  const results: HeatResult[] = [];
  for (const piece of await db.selectFrom("heats").selectAll().where("occasion", "=", id).orderBy("start").execute()) {
    for (const [at, result] of (JSON.parse(piece.results) as HeatResult[]).entries())
      results[piece.start + at] = result;
  }
  return { ...row, seeds: JSON.parse(row.seeds) as number[], entrants, results: results.filter(Boolean) };
}

/** The id of the latest tournament that had this code. */
export async function findTournamentId(db: Database, code: string): Promise<string | undefined> {
  const tournaments = db.selectFrom("occasions").select("id").where("code", "=", code).where("format", "<>", "room");
  return (await tournaments.orderBy("createdAt", "desc").limit(1).executeTakeFirst())?.id;
}

export async function listContests(db: Database, owner: string, before?: Bookmark): Promise<ContestPage> {
  const query = db
    .selectFrom("occasions")
    .select(["id", "code", "format", "title", "game", "createdAt"])
    .select((eb) =>
      eb
        .selectFrom("entrants")
        .select(eb.fn.countAll<number>().as("count"))
        .whereRef("occasion", "=", "id")
        .where("isRemoved", "=", 0)
        .as("entrants"),
    )
    .$narrowType<{ entrants: number }>()
    .where("owner", "=", owner);
  const { rows, next } = await readPage(query, ["createdAt", "id"], before);
  return { contests: rows, next };
}

/** One that is still open stays. Gives the number deleted. */
export async function deleteContestsBefore(db: Database, instant: Instant, most: number): Promise<number> {
  const old = db
    .selectFrom("occasions")
    .select("id")
    .where("createdAt", "<", instant)
    .where("code", "not in", db.selectFrom("rooms").select("code"))
    .limit(most);
  const { numDeletedRows } = await db.deleteFrom("occasions").where("id", "in", old).executeTakeFirst();
  return Number(numDeletedRows);
}
