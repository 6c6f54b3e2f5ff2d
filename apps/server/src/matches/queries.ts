import { isDecided, range } from "@tilerace/engine";
import type { Instant, MatchEntrant, MatchPage, PlayerData } from "@tilerace/protocol";
import { sql } from "kysely";
import { readContest } from "../contests/queries.ts";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isDelayed } from "../records/viewer.ts";
import { pageOf, type ShownMatch } from "./page.ts";
import type { GameResult } from "./record.ts";

type MatchRow = Tables["matches"];

/** It is the same for everyone who has the id. */
export async function readMatch(db: Database, id: string, now: Instant): Promise<MatchPage | undefined> {
  const row = await db
    .selectFrom("matches")
    .selectAll()
    .where((eb) => eb("id", "=", id).or("publicId", "=", id))
    .executeTakeFirst();
  if (!row) return undefined;
  const isPublic = row.id !== id;
  const match = await (row.occasion
    ? readTournament(db, row.occasion, isPublic, now)
    : readRoom(db, row, isPublic, now));
  if (!match) return undefined;

  const page = pageOf(match);
  const ids = page.games.flatMap(({ replay }) => replay ?? []);
  const races =
    ids.length > 0
      ? await db.selectFrom("races").select(["id", "game", "voidedAt"]).where("id", "in", ids).execute()
      : [];
  const games = page.games.map((each) => {
    const race = races.find(({ id: stored }) => stored === each.replay);
    return { ...each, replay: race?.id, game: race?.game, isVoid: race?.voidedAt ? (true as const) : undefined };
  });
  return { ...page, games };
}

/** The games before the first that is delayed. A later one could give that one away, as a walkover names its winner. */
function beforeDelay<Game>(games: Game[], isHeldBack: (game: Game) => boolean): Game[] {
  const first = games.findIndex(isHeldBack);
  return first < 0 ? games : games.slice(0, first);
}

/** A ban takes its player's titles off the site. */
async function shownTitle(db: Database, title: string, owner: string | null): Promise<string> {
  const banned = db.selectFrom("players").where("id", "=", owner).where("bannedAt", "is not", null);
  return title && !(await exists(banned)) ? title : "";
}

async function readTournament(
  db: Database,
  id: string,
  isPublic: boolean,
  now: Instant,
): Promise<ShownMatch | undefined> {
  const contest = await readContest(db, id);
  if (!contest) return undefined;
  const races = db.selectFrom("races").select("id").where("tournament", "=", id).where("delayedUntil", ">", now);
  const delayed = new Set<string | undefined>((await races.execute()).map((race) => race.id));
  const results = beforeDelay(
    contest.results,
    (each) => isDelayed(each.delayedUntil, { now }) || delayed.has(each.race),
  ).map((each) => (isPublic && !each.isListed ? { ...each, race: undefined } : each));

  const known = new Map(contest.entrants.map((each) => [each.entrant, each]));
  const numbers = range(Math.max(-1, ...known.keys()) + 1);
  const hidden = new Set(numbers.filter((entrant) => known.get(entrant)?.isRemoved ?? true));
  const bots = await db
    .selectFrom("entrants")
    .innerJoin("players", "players.id", "entrants.player")
    .select("entrant")
    .where((eb) => eb.and({ occasion: id, isBotAccount: 1 }))
    .execute();
  const isBot = new Set(bots.map(({ entrant }) => entrant));
  const entrants = numbers.map((entrant): MatchEntrant => {
    const { name = "", team } = known.get(entrant) ?? {};
    return {
      entrant,
      name: hidden.has(entrant) ? "" : name,
      colour: entrant,
      isBotAccount: isBot.has(entrant) || undefined,
      team,
    };
  });
  const { format, rounds, seeds } = contest;
  const phase = contest.isOver && results.length === contest.results.length ? "over" : "open";
  const title = await shownTitle(db, contest.title, contest.owner);
  return { title, format, rounds, seeds, phase, entrants, results, hidden: [...hidden] };
}

async function readRoom(db: Database, row: MatchRow, isPublic: boolean, now: Instant): Promise<ShownMatch> {
  const { contest, format, rounds } = row;
  const stored = await db
    .selectFrom("matchGames")
    .select(["race", "isPublic", "delayedUntil", "result"])
    .where("contest", "=", contest)
    // A series or a Party has one score, which needs its private games too. They get no replay.
    .$if(isPublic && format === "room", (query) => query.where("isPublic", "=", 1))
    .orderBy("number")
    .execute();
  const shown = beforeDelay(stored, ({ delayedUntil }) => isDelayed(delayedUntil, { now }));
  const parsed = shown.map(({ race, result }) => ({ race, ...(JSON.parse(result) as GameResult) }));
  const games = parsed.some((game) => !game.isWarmUp) ? parsed.filter((game) => !game.isWarmUp) : parsed;

  const privateRaces = new Set(stored.filter((game) => !game.isPublic).map(({ race }) => race));
  const members = [...new Set(games.flatMap((game) => game.members))];
  const results = games.map(({ race, mode, runs, winners, members: bySeat }, round) => {
    const entrantIn = (seat: number): number => members.indexOf(bySeat[seat]!);
    const numbered = runs.map((run) => ({ ...run, entrant: entrantIn(run.entrant) }));
    const result = { round, mode, runs: numbered, winners: { ...winners, entrants: winners!.entrants.map(entrantIn) } };
    return isPublic && privateRaces.has(race) ? result : { ...result, race };
  });
  const match = { format, rounds, seeds: [], results, ...(await readEntrants(db, contest, members, games)) };

  const isOn = shown.length < stored.length || (await exists(db.selectFrom("rooms").where("code", "=", row.room)));
  const ending = format === "room" ? "over" : "abandoned";
  const title = await shownTitle(db, isPublic ? row.publicTitle : row.title, row.owner);
  return { ...match, title, phase: isDecided(match) ? "over" : isOn ? "open" : ending };
}

/** Each member as they were in the last of these games that is still stored. */
async function readEntrants(
  db: Database,
  contest: string,
  members: string[],
  games: (GameResult & { race: string })[],
): Promise<Pick<ShownMatch, "entrants" | "hidden">> {
  const removed = db.selectFrom("entrants").select("player").where("occasion", "=", contest).where("isRemoved", "=", 1);
  const removedPlayers = new Set((await removed.execute()).flatMap(({ player }) => player ?? []));
  const seats = await db
    .selectFrom("matchGames")
    .innerJoin("seats", "seats.race", "matchGames.race")
    .leftJoin("players", "players.id", "seats.player")
    .select(["seats.race", "seat", "player", "colour", "bot", "isBotAccount"])
    .select(sql<string>`coalesce(seats.alias, players.name, seats.bot_name, '')`.as("name"))
    .where("contest", "=", contest)
    .execute();
  const bySeat = new Map(seats.map((each) => [`${each.race} ${each.seat}`, each]));

  const hidden: number[] = [];
  const entrants = members.map((member, entrant): MatchEntrant => {
    const own = games.filter((game) => game.members.includes(member)).toReversed();
    const [latest] = own.flatMap((game) => bySeat.get(`${game.race} ${game.members.indexOf(member)}`) ?? []);
    const { name = "", colour = entrant, bot, player, isBotAccount } = latest ?? {};
    const isRemoved = removedPlayers.has(player ?? "");
    if (isRemoved) hidden.push(entrant);
    const team = own[0]!.teams?.[own[0]!.members.indexOf(member)];
    return {
      entrant,
      name: isRemoved ? "" : name,
      colour,
      bot: bot ?? undefined,
      isBotAccount: isBotAccount ? true : undefined,
      team,
    };
  });
  return { entrants, hidden };
}

/** The id of the page with all of a contest's games. A contest from before match pages has none. */
export async function findMatchId(db: Database, contest: string): Promise<string | undefined> {
  return (await db.selectFrom("matches").select("id").where("contest", "=", contest).executeTakeFirst())?.id;
}

/** The rooms' matches that have a title of the player's. A tournament's title is in its report. */
export function listTitledMatches(db: Database, player: string): Promise<PlayerData["matches"]> {
  const matches = db.selectFrom("matches").select(["id", "title", "publicTitle", "createdAt"]);
  return matches.where("owner", "=", player).orderBy("createdAt").orderBy("id").execute();
}
