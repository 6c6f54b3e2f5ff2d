import { FORMAT_NAMES } from "@tilerace/engine";
import type { Instant, ContestPage } from "@tilerace/protocol";
import { sql } from "kysely";
import {
  contestClassOf,
  type ContestClass,
  type ContestUpdate,
  type EntrantRecord,
  type EntrantsUpdate,
  type HeatResult,
  type StoredContest,
} from "./contest.ts";
import { writeAssignment } from "./assignment-write-queries.ts";
import { distinctNames } from "./pupil-names.ts";
import { readRoster, type ClassRoster } from "../classes/queries.ts";
import { lockClass, teachersOf } from "../classes/teacher-queries.ts";
import { readPage, type Bookmark } from "../database/paging.ts";
import { existingPlayerFor } from "../players/queries.ts";
import { exists } from "../database/exists.ts";
import { columns, prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import type { Person } from "../person.ts";

/** Replaces an erased entrant's details. */
export const NAMELESS_ENTRANT = { player: null, name: "", ownName: null, avatar: null, coHost: 0 };

const upsertContest = prepared((db, row: Tables["occasions"]) => {
  const latest = columns(row, ["title", "game", "rounds", "seeds", "isUnranked", "deadline"]);
  // A rename after the end must not move it.
  const endedAt = sql<Instant | null>`
    case when excluded.ended_at is not null then coalesce(occasions.ended_at, excluded.ended_at) end`;
  return db
    .insertInto("occasions")
    .values({ ...columns(row, ["id", "code", "owner", "format", "createdAt", "endedAt"]), ...latest })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ ...latest, endedAt }));
});

const ENTRANT_COLUMNS = [
  "player",
  "name",
  "ownName",
  "avatar",
  "team",
  "coHost",
  "isRemoved",
  "deadline",
  "tries",
] as const;

const insertEntrant = prepared((db, row: Tables["entrants"]) =>
  db
    .insertInto("entrants")
    .values(columns(row, ["occasion", "entrant", ...ENTRANT_COLUMNS]))
    .onConflict((conflict) => conflict.doNothing()),
);

const upsertEntrant = prepared((db, row: Tables["entrants"]) =>
  db
    .insertInto("entrants")
    .values(columns(row, ["occasion", "entrant", ...ENTRANT_COLUMNS]))
    .onConflict((conflict) =>
      conflict.columns(["occasion", "entrant"]).doUpdateSet(columns(row, [...ENTRANT_COLUMNS])),
    ),
);

const upsertHeats = prepared((db, { occasion, start, results }: Tables["heats"]) =>
  db
    .insertInto("heats")
    .values({ occasion, start, results })
    .onConflict((conflict) =>
      conflict.columns(["occasion", "start"]).doUpdateSet((eb) => ({ results: eb.ref("excluded.results") })),
    ),
);

/** Writing it again changes nothing. Nothing is kept for an owner who has deleted their data, or a deleted class. */
export async function writeContest(
  db: Database,
  update: ContestUpdate | EntrantsUpdate,
  code: string,
  at: Instant,
): Promise<void> {
  const { id } = update;
  if (update.owner) {
    const { format, title, game, rounds, isOver, racers = [], from, results } = update;
    const owner = await ownerOf(db, update, at);
    if (!owner) return;

    const [seeds, endedAt] = [JSON.stringify(update.seeds), isOver ? at : null];
    const homework = { isUnranked: Number(update.isUnranked ?? false), deadline: update.deadline ?? null };
    await upsertContest(db, {
      id,
      code,
      owner,
      format,
      title,
      game,
      rounds,
      seeds,
      createdAt: at,
      endedAt,
      ...homework,
    });
    await writeAssignment(db, update);
    for (const racer of racers) await insertEntrant(db, await entrantRowFor(db, id, racer, at));
    if (results.length > 0) await upsertHeats(db, { occasion: id, start: from, results: JSON.stringify(results) });
  } else if (!(await exists(db.selectFrom("occasions").where("id", "=", id)))) return;

  for (const entrant of update.entrants) await upsertEntrant(db, await entrantRowFor(db, id, entrant, at));
}

/** A class's contest always belongs to one of its teachers, so it outlives the one who set it. */
async function ownerOf(db: Database, { owner, assignment }: ContestUpdate, at: Instant): Promise<string | undefined> {
  if (!assignment) return existingPlayerFor(db, owner, "", at);
  const teachers = (await lockClass(db, assignment.class)) ? await teachersOf(db, assignment.class) : [];
  return teachers.find((teacher) => teacher === owner.id) ?? teachers[0];
}

/** For an erased player, only what the standings need is kept. */
async function entrantRowFor(
  db: Database,
  occasion: string,
  { entrant, person, name, ownName, avatar, team, coHost, isRemoved, deadline, tries }: EntrantRecord,
  at: Instant,
): Promise<Tables["entrants"]> {
  const row = {
    occasion,
    entrant,
    team: team ?? null,
    isRemoved: Number(isRemoved ?? false),
    deadline: deadline ?? null,
    tries: tries ?? null,
  };
  const player = person ? await existingPlayerFor(db, person, ownName ?? name, at) : null;
  if (player === undefined) return { ...row, ...NAMELESS_ENTRANT };
  return { ...row, player, name, ownName: ownName ?? null, avatar: avatar ?? null, coHost: Number(coHost ?? false) };
}

export async function readContest(db: Database, id: string): Promise<StoredContest | undefined> {
  const row = await db.selectFrom("occasions").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) return undefined;

  const people = await db.selectFrom("entrants").selectAll().where("occasion", "=", id).orderBy("entrant").execute();
  const entrants = people.map(
    ({ entrant, player, name, ownName, avatar, team, coHost, isRemoved, deadline, tries }) => ({
      entrant,
      person: player === null ? undefined : { id: player, key: player },
      name,
      ownName: ownName ?? undefined,
      avatar: avatar ?? undefined,
      team: team ?? undefined,
      coHost: Boolean(coHost),
      isRemoved: Boolean(isRemoved),
      deadline: deadline ?? undefined,
      tries: tries ?? undefined,
    }),
  );

  // Pieces overlap where a restart wrote them all again.
  const results: HeatResult[] = [];
  for (const piece of await db.selectFrom("heats").selectAll().where("occasion", "=", id).orderBy("start").execute()) {
    for (const [at, result] of (JSON.parse(piece.results) as HeatResult[]).entries())
      results[piece.start + at] = result;
  }
  const { endedAt, seeds, isUnranked, deadline, ...about } = row;
  return withClass(db, {
    ...about,
    isUnranked: Boolean(isUnranked) || undefined,
    deadline: deadline ?? undefined,
    isOver: endedAt !== null,
    seeds: JSON.parse(seeds) as number[],
    entrants,
    results: results.filter(Boolean),
  });
}

async function readRosterOf(db: Database, contest: string): Promise<ClassRoster | undefined> {
  const row = await db.selectFrom("assignments").select("class").where("occasion", "=", contest).executeTakeFirst();
  // A class that is being deleted just now has nobody in it.
  return row && ((await readRoster(db, row.class)) ?? { id: row.class, name: "", teachers: [], pupils: [] });
}

/** The class that a contest was set for, as it is now. */
export async function readClassOf(db: Database, contest: string): Promise<ContestClass | undefined> {
  const roster = await readRosterOf(db, contest);
  return roster && contestClassOf(roster);
}

/** Adds its class, and gives the pupils the names that they have now. */
async function withClass(db: Database, contest: StoredContest): Promise<StoredContest> {
  const roster = await readRosterOf(db, contest.id);
  if (!roster) return contest;
  const current = new Map<string | undefined, string>(roster.pupils.map(({ id, name }) => [id, name]));
  const names = distinctNames(contest.entrants.map((entrant) => current.get(entrant.person?.id) ?? entrant.name));
  return {
    ...contest,
    class: contestClassOf(roster),
    entrants: contest.entrants.map((entrant, index) => ({ ...entrant, name: names[index]! })),
  };
}

/** The id of the latest tournament that had this code. */
export async function findTournamentId(db: Database, code: string): Promise<string | undefined> {
  const tournaments = db
    .selectFrom("occasions")
    .select("id")
    .where("code", "=", code)
    .where("format", "in", FORMAT_NAMES);
  return (await tournaments.orderBy("createdAt", "desc").orderBy("id").limit(1).executeTakeFirst())?.id;
}

/** Those that a player owns or co-hosts, and those of the classes that they teach. */
export async function listContests(db: Database, player: string, before?: Bookmark): Promise<ContestPage> {
  const coHosted = db.selectFrom("entrants").select("occasion").where("player", "=", player).where("coHost", "=", 1);
  const taught = db
    .selectFrom("teachers")
    .innerJoin("assignments", "assignments.class", "teachers.class")
    .select("occasion")
    .where("player", "=", player);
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
    .where((eb) => eb("owner", "=", player).or("id", "in", coHosted).or("id", "in", taught));
  const { rows, next } = await readPage(query, ["createdAt", "id"], before);
  return { contests: rows, next };
}

/** One that is still open stays, and so does a class's. Returns the number deleted. */
export async function deleteContestsBefore(db: Database, instant: Instant, limit: number): Promise<number> {
  const old = db
    .selectFrom("occasions")
    .select("id")
    .where("createdAt", "<", instant)
    .where("code", "not in", db.selectFrom("rooms").select("code"))
    .where((eb) => eb.not(eb.exists(eb.selectFrom("assignments").select("class").whereRef("occasion", "=", "id"))))
    .limit(limit);
  const { numDeletedRows } = await db.deleteFrom("occasions").where("id", "in", old).executeTakeFirst();
  return Number(numDeletedRows);
}

/** A room leaves a report for each of its contests, and a former co-host can read none of them. */
export async function revokeCoHost(db: Database, code: string, owner: Person, person: Person): Promise<void> {
  if (owner.id === undefined || person.id === undefined) return;
  const reports = db.selectFrom("occasions").select("id").where("code", "=", code).where("owner", "=", owner.id);
  await db
    .updateTable("entrants")
    .set({ coHost: 0 })
    .where("player", "=", person.id)
    .where("occasion", "in", reports)
    .execute();
}

/**
 * Call it when two players are merged. In each closed tournament that both entered, the row that has raced more stays, so
 * that no board is played again if it is reopened. An open tournament does the same by itself.
 */
export async function dropDuplicateEntrants(db: Database, former: string, successor: string): Promise<void> {
  const shared = await db
    .selectFrom("occasions")
    .innerJoin("entrants as one", "one.occasion", "id")
    .innerJoin("entrants as other", "other.occasion", "id")
    .select(["id", "one.entrant as one", "other.entrant as other"])
    .where("one.player", "=", former)
    .where("other.player", "=", successor)
    .where("format", "in", FORMAT_NAMES)
    .where("code", "not in", db.selectFrom("rooms").select("code"))
    .execute();

  for (const { id, one, other } of shared) {
    const { results, entrants } = (await readContest(db, id))!;
    const runs = results.flatMap((result) => result.runs).filter(({ outcome }) => outcome !== "absent");
    const weightOf = (entrant: number): number =>
      entrants.some((each) => each.entrant === entrant && each.isRemoved)
        ? -1
        : runs.filter((run) => run.entrant === entrant).length;
    await db
      .updateTable("entrants")
      .set({ ...NAMELESS_ENTRANT, isRemoved: 1 })
      .where("occasion", "=", id)
      .where("entrant", "=", weightOf(one) >= weightOf(other) ? other : one)
      .execute();
  }
}

/** A tournament has an archive while it is over. Nothing is stored if `writeContest` skipped the contest. */
export async function writeArchive(db: Database, { id, isOver, isTakenDown, archive }: ContestUpdate): Promise<void> {
  if (!isOver || isTakenDown || archive) await db.deleteFrom("archives").where("occasion", "=", id).execute();
  if (!archive) return;

  const { deck = null, state } = archive;
  const row = db
    .selectFrom("occasions")
    .select((eb) => ["id", eb.val(deck).as("deck"), eb.val(state).as("state")])
    .where("id", "=", id);
  await db.insertInto("archives").columns(["occasion", "deck", "state"]).expression(row).execute();
}

export async function readArchive(db: Database, contest: string): Promise<string | undefined> {
  return (await db.selectFrom("archives").select("state").where("occasion", "=", contest).executeTakeFirst())?.state;
}
