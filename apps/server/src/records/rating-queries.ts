import type { Game } from "@tilerace/engine";
import type { CurrentRating, RatingChange } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";
import type { Side } from "./eligibility.ts";
import { NEW_SKILL, ratingOf, skillsAfter, type PlayerSkill } from "./rating.ts";

export async function skillOf(db: Database, player: string | undefined, game: Game): Promise<PlayerSkill> {
  const skill =
    player &&
    (await db
      .selectFrom("ratings")
      .select(["mu", "sigma", "hasPlayed"])
      .where("player", "=", player)
      .where("game", "=", game)
      .executeTakeFirst());
  return skill || { ...NEW_SKILL, hasPlayed: 0 };
}

export async function currentRatingOf(db: Database, player: string, game: Game): Promise<CurrentRating | undefined> {
  const ratings = db.selectFrom("ratings").select(["rating", "races"]).where("player", "=", player);
  const row = await ratings.where("game", "=", game).executeTakeFirst();
  return row && { rating: row.rating, isProvisional: row.races < 10 };
}

/** Stores both sides' new ratings, and returns the changes. */
export async function rateDuel(db: Database, game: Game, sides: Side[]): Promise<(RatingChange | undefined)[]> {
  const before = await Promise.all(sides.map(({ player }) => skillOf(db, player, game)));
  const changes: (RatingChange | undefined)[] = [];
  for (const [index, skill] of skillsAfter(before, sides).entries()) {
    const { player } = sides[index]!;
    if (!player || !skill) continue;

    const latest = { ...skill, rating: ratingOf(skill) };
    await db
      .insertInto("ratings")
      .values({ player, game, races: 1, ...latest })
      .onConflict((conflict) =>
        conflict.columns(["player", "game"]).doUpdateSet((eb) => ({ ...latest, races: eb("ratings.races", "+", 1) })),
      )
      .execute();
    changes[index] = { before: ratingOf(before[index]!), after: latest.rating };
  }
  return changes;
}

export function ratingChangeIn(seat: Pick<Tables["seats"], "ratingBefore" | "ratingAfter">): RatingChange | undefined {
  const { ratingBefore: before, ratingAfter: after } = seat;
  return before === null || after === null ? undefined : { before, after };
}
