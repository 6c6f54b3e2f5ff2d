import { range, winnersOf } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import type { SelectQueryBuilder } from "kysely";
import { resultOf, type ContestUpdate } from "../contests/contest.ts";
import { columns, prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import { existingPlayerFor } from "../players/queries.ts";
import type { RaceRecord } from "../records/record.ts";
import { matchIdOf } from "./id.ts";
import type { GameResult, MatchRace, MatchRecord } from "./record.ts";

const KEYS = ["contest", "id", "publicId"] as const;

const upsertMatch = prepared((db, row: Omit<Tables["matches"], "occasion"> & { isPublic: number }) =>
  db
    .insertInto("matches")
    .values(
      columns(row, [...KEYS, "room", "owner", "title", "publicTitle", "format", "rounds", "createdAt", "changedAt"]),
    )
    .onConflict((conflict) =>
      conflict.column("contest").doUpdateSet((eb) => ({
        ...columns(row, ["title", "changedAt"]),
        // The public title may outlast the private one, and still needs its owner.
        owner: eb.fn.coalesce("excluded.owner", "matches.owner"),
        publicTitle: eb
          .case()
          .when(eb.cast(eb.val(row.isPublic), "integer"), "=", 1)
          .then(eb.ref("excluded.publicTitle"))
          .else(eb.ref("matches.publicTitle"))
          .end(),
      })),
    ),
);

const insertGame = prepared((db, row: Pick<Tables["matchGames"], "contest" | "race" | "isPublic" | "result">) =>
  db
    .insertInto("matchGames")
    .columns(["contest", "number", "race", "isPublic", "delayedUntil", "result"])
    .expression(
      db
        .selectFrom("races")
        .select((eb) => [
          eb.val(row.contest).as("contest"),
          db
            .selectFrom("matchGames")
            .select(({ fn }) => fn.countAll().as("count"))
            .where("contest", "=", row.contest)
            .as("number"),
          "id",
          eb.cast(eb.val(row.isPublic), "integer").as("isPublic"),
          "delayedUntil",
          eb.val(row.result).as("result"),
        ])
        .where("id", "=", row.race),
    )
    .onConflict((conflict) => conflict.column("race").doNothing()),
);

function keysOf(contest: string): Pick<Tables["matches"], (typeof KEYS)[number]> {
  return { contest, id: matchIdOf(contest, false), publicId: matchIdOf(contest, true) };
}

async function writeMatch(db: Database, match: MatchRecord, room: string, at: Instant): Promise<void> {
  const { contest, format, rounds, isPublic } = match;
  const owner = (match.title && (await existingPlayerFor(db, match.title.owner, "", at))) ?? null;
  const title = owner === null ? "" : match.title!.text;
  const titles = { owner, title, publicTitle: isPublic ? title : "", isPublic: Number(isPublic) };
  await upsertMatch(db, { ...keysOf(contest), ...titles, room, format, rounds, createdAt: at, changedAt: at });
}

/** A room has begun a contest, which ends its earlier ones. */
export async function beginMatch(db: Database, match: MatchRecord, room: string, at: Instant): Promise<void> {
  await db
    .updateTable("matches")
    .set({ room: null })
    .where("room", "=", room)
    .where("contest", "<>", match.contest)
    .execute();
  await writeMatch(db, match, room, at);
}

/** Adds a race that has been saved to its match. Writing it again changes nothing. */
export async function writeGame(db: Database, record: RaceRecord, room: string, at: Instant): Promise<void> {
  const { id, match, isPublic } = record;
  if (!match) return;
  await writeMatch(db, match, room, at);
  const result = JSON.stringify(gameResultOf(record, match));
  await insertGame(db, { contest: match.contest, race: id, isPublic: Number(isPublic), result });
}

/** The id to give to everyone who is told that the race is saved. */
export function matchIdFor({
  kind,
  match,
  tournament,
  isInListedTournament = false,
  isForClass,
}: RaceRecord): string | undefined {
  if (match) return matchIdOf(match.contest, match.mayHaveStrangers);
  return kind === "heat" && tournament && !isForClass ? matchIdOf(tournament, isInListedTournament) : undefined;
}

function gameResultOf({ race }: RaceRecord, { members, isWarmUp }: MatchRace): GameResult {
  const teams = race.setup.rules.teams ? race.setup.seats.map(({ team }) => team) : undefined;
  // A race of one wins nothing.
  const entrants = members.length > 1 ? winnersOf(race) : [];
  const winners = { entrants, team: teams?.[entrants[0] ?? -1] };
  return { ...resultOf(race, 0, range(members.length)), winners, members, isWarmUp, teams };
}

/** A tournament's page is made from its report, and goes with it. Homework has none, nor has a class's lesson. */
export async function writeTournamentMatch(db: Database, { id, format, assignment }: ContestUpdate): Promise<void> {
  if (format === "challenge" || assignment) return;
  const keys = keysOf(id);
  const row = db
    .selectFrom("occasions")
    .select((eb) => KEYS.map((key) => eb.val(keys[key]).as(key)))
    .select((eb) => [eb.val("").as("title"), eb.val("").as("publicTitle")])
    .select(["id as occasion", "format", "rounds", "createdAt", "createdAt as changedAt"])
    .where("occasions.id", "=", id);
  await db
    .insertInto("matches")
    .columns([...KEYS, "title", "publicTitle", "occasion", "format", "rounds", "createdAt", "changedAt"])
    .expression(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes a player's titles away, and deletes the matches that have no race but the `doomed` ones. */
export async function eraseFromMatches(
  db: Database,
  player: string,
  doomed: SelectQueryBuilder<Tables & { own: Tables["seats"] }, "own", { race: string }>,
): Promise<void> {
  await db.updateTable("matches").set({ title: "", publicTitle: "" }).where("owner", "=", player).execute();
  await db
    .deleteFrom("matches")
    .where("contest", "in", db.selectFrom("matchGames").select("contest").where("race", "in", doomed))
    .where((eb) => {
      const games = eb.selectFrom("matchGames").innerJoin("races", "races.id", "race").select("race");
      return eb.not(eb.exists(games.whereRef("contest", "=", "matches.contest").where("race", "not in", doomed)));
    })
    .execute();
}

/** Deletes the rooms' matches whose last race is older than this. Returns the number deleted. */
export async function deleteMatchesBefore(db: Database, instant: Instant, limit: number): Promise<number> {
  const old = db.selectFrom("matches").select("contest").where("changedAt", "<", instant).where("occasion", "is", null);
  const { numDeletedRows } = await db.deleteFrom("matches").where("contest", "in", old.limit(limit)).executeTakeFirst();
  return Number(numDeletedRows);
}
