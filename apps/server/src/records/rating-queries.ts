import { groupBy, type Game } from "@tilerace/engine";
import type { CurrentRating, RatingChange, Unrated } from "@tilerace/protocol";
import { columns, prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import type { Side } from "./eligibility.ts";
import { adjust, isProvisional, NEW_SKILL, ratingOf, revert } from "./rating.ts";
import type { Adjustment, Contender, Skill } from "./rating.ts";

type RatingRow = Tables["ratings"];
type Owner = Pick<RatingRow, "player" | "game">;

/** The sum of some races of one season. It is negative for races that are taken away. */
export type SeasonTotals = Adjustment & { season: number; races: number };

const selectRating = prepared((db, { player, game }: Owner) =>
  db.selectFrom("ratings").selectAll().where("player", "=", player).where("game", "=", game),
);

const upsertRating = prepared((db, row: RatingRow) => {
  const latest = columns(row, ["mu", "sigma", "rating", "races", "hasPlayed", "qualifying", "isProvisional"]);
  return db
    .insertInto("ratings")
    .values({ ...columns(row, ["player", "game"]), ...latest })
    .onConflict((conflict) => conflict.columns(["player", "game"]).doUpdateSet(latest));
});

const selectMeetings = prepared((db, { player, game, rival }: Owner & { rival: string }) =>
  db
    .selectFrom("ledger")
    // Sums skip the unrated races. A condition on `points` would tempt the planner to read all the player's races.
    .select(({ fn }) => [
      fn.count<number>("points").as("races"),
      fn.sum<number | null>("points").as("points"),
      fn.sum<number | null>("qualifying").as("qualifying"),
    ])
    .where((eb) => eb.and({ rival, player, game, isVoid: 0 })),
);

const selectSeasons = prepared((db, { player, game }: Owner) =>
  db.selectFrom("seasonRatings").selectAll().where("player", "=", player).where("game", "=", game),
);

const upsertSeason = prepared((db, row: Tables["seasonRatings"]) => {
  const latest = columns(row, ["races", "points", "qualifying", "rating", "isProvisional"]);
  return db
    .insertInto("seasonRatings")
    .values({ ...columns(row, ["player", "game", "season"]), ...latest })
    .onConflict((conflict) => conflict.columns(["player", "game", "season"]).doUpdateSet(latest));
});

/** A player with no rating has a new one, of no races. */
async function readRating(db: Database, player: string, game: Game): Promise<RatingRow> {
  const unrated = { ...NEW_SKILL, rating: ratingOf(NEW_SKILL), races: 0, hasPlayed: 0, qualifying: 0 };
  return (await selectRating(db, { player, game })).rows[0] ?? { player, game, ...unrated, isProvisional: 1 };
}

export async function skillOf(db: Database, player: string | undefined, game: Game): Promise<Skill> {
  const { mu, sigma } = await readRating(db, player ?? "", game);
  return { mu, sigma };
}

export async function currentRatingOf(db: Database, player: string, game: Game): Promise<CurrentRating | undefined> {
  const row = await readRating(db, player, game);
  return row.races > 0 ? { rating: row.rating, isProvisional: Boolean(row.isProvisional) } : undefined;
}

/** The two sides of a duel that has not been rated yet. */
export async function readContenders(
  db: Database,
  game: Game,
  sides: Pick<Side, "player" | "hasPlayed" | "isBotAccount">[],
): Promise<(Contender & { row: RatingRow })[]> {
  const contenders = [];
  for (const [index, { player = "", hasPlayed, isBotAccount }] of sides.entries()) {
    const row = await readRating(db, player, game);
    const met = (await selectMeetings(db, { player, game, rival: sides[1 - index]!.player ?? "" })).rows[0]!;
    contenders.push({
      row,
      skill: { mu: row.mu, sigma: row.sigma },
      hasPlayed: hasPlayed || row.hasPlayed === 1,
      isBotAccount,
      isProvisional: Boolean(row.isProvisional),
      isNewcomer: row.races <= met.races,
      meetings: { points: met.points ?? 0, qualifying: met.qualifying ?? 0 },
    });
  }
  return contenders;
}

/** What a rated race did to one side's rating, or why it did nothing. */
export type Rated = (Adjustment & RatingChange) | Unrated;

/** Stores both sides' new ratings. Their players must be locked. An erased side has no result. */
export async function rateDuel(
  db: Database,
  game: Game,
  season: number,
  sides: Side[],
): Promise<(Rated | undefined)[]> {
  const contenders = await readContenders(db, game, sides);
  const results: Rated[] = [];
  for (const [index, { player, outcome }] of sides.entries()) {
    if (!player) continue;
    const own = contenders[index]!;
    const adjusted = adjust(own, contenders[1 - index]!, outcome);
    if (typeof adjusted === "string") {
      results[index] = adjusted;
      continue;
    }
    const { skill, ...adjustment } = adjusted;
    const row = { ...own.row, ...skill, hasPlayed: Number(own.hasPlayed) };
    await addToRating(db, row, [{ ...adjustment, season, races: 1 }]);
    results[index] = { ...adjustment, before: row.rating, after: row.rating + adjustment.points };
  }
  return results;
}

/** Takes these races out of a rating, and out of its seasons. The player must be locked. */
export async function revertRating(db: Database, { player, game }: Owner, races: SeasonTotals[]): Promise<void> {
  const row = await readRating(db, player, game);
  const skill = revert(row, { points: sumOf(races, "points"), certainty: sumOf(races, "certainty"), qualifying: 0 });
  const negated = races.map((each) => ({
    ...each,
    races: -each.races,
    points: -each.points,
    qualifying: -each.qualifying,
  }));
  await addToRating(db, { ...row, ...skill }, negated);
}

function sumOf(totals: SeasonTotals[], part: keyof SeasonTotals): number {
  return totals.reduce((sum, each) => sum + each[part], 0);
}

/** `row` has the new skill already. */
async function addToRating(db: Database, row: RatingRow, added: SeasonTotals[]): Promise<void> {
  const { player, game } = row;
  const qualifying = row.qualifying + sumOf(added, "qualifying");
  const latest = {
    ...row,
    rating: row.rating + sumOf(added, "points"),
    races: row.races + sumOf(added, "races"),
    qualifying,
    isProvisional: Number(isProvisional(qualifying)),
  };
  if (latest.races > 0) await upsertRating(db, latest);
  else await db.deleteFrom("ratings").where("player", "=", player).where("game", "=", game).execute();
  await addToSeasons(db, latest, added);
}

/** A season's rating is today's, less the points of the later seasons. So a void or a late result corrects them all. */
async function addToSeasons(db: Database, latest: RatingRow, added: SeasonTotals[]): Promise<void> {
  const { player, game } = latest;
  const stored = (await selectSeasons(db, { player, game })).rows.map((row) => ({ ...row, certainty: 0 }));
  const bySeason = groupBy([...stored, ...added], ({ season }) => season);
  const earliest = added.reduce((least, { season }) => Math.min(least, season), Infinity);

  let { rating, qualifying } = latest;
  for (const [season, parts] of [...bySeason].toSorted(([a], [b]) => b - a)) {
    if (season < earliest) return;
    const key = { player, game, season };
    const totals = {
      races: sumOf(parts, "races"),
      points: sumOf(parts, "points"),
      qualifying: sumOf(parts, "qualifying"),
    };
    if (totals.races > 0)
      await upsertSeason(db, { ...key, ...totals, rating, isProvisional: Number(isProvisional(qualifying)) });
    else
      await db
        .deleteFrom("seasonRatings")
        .where((eb) => eb.and(key))
        .execute();
    rating -= totals.points;
    qualifying -= totals.qualifying;
  }
}

export function ratingChangeIn(seat: Pick<Tables["seats"], "ratingBefore" | "ratingAfter">): RatingChange | undefined {
  const { ratingBefore: before, ratingAfter: after } = seat;
  return before === null || after === null ? undefined : { before, after };
}
