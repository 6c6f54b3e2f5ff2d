import type { Game } from "@tilerace/engine";
import type { RatingChange } from "@tilerace/protocol";
import { NEW_SKILL, ratingOf, skillsAfter, type Skill } from "./rating.ts";
import type { Database, Tables } from "../database/tables.ts";

/** One of the two in a rated race. */
export interface Side {
  /** Undefined if they have deleted their data. */
  player: string | undefined;
  rank: number;
  /** In this race. */
  hasPlayed: boolean;
}

/** `hasPlayed` is 1 once they have played in any rated race of the game. */
export async function skillOf(
  db: Database,
  player: string | undefined,
  game: Game,
): Promise<Skill & { hasPlayed: number }> {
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

/** By side. New players cost nothing to make, so nothing is gained from one who has never played. They still lose. */
export async function rateDuel(db: Database, game: Game, sides: Side[]): Promise<(RatingChange | undefined)[]> {
  const before = await Promise.all(sides.map(({ player }) => skillOf(db, player, game)));
  const hasPlayed = sides.map((side, index) => side.hasPlayed || before[index]!.hasPlayed === 1);
  const ranks = sides.map((side) => side.rank);

  const changes: (RatingChange | undefined)[] = [];
  for (const [index, skill] of skillsAfter(before, ranks).entries()) {
    const { player } = sides[index]!;
    if (!player || (skill.mu > before[index]!.mu && !hasPlayed[1 - index])) continue;

    const latest = { mu: skill.mu, sigma: skill.sigma, rating: ratingOf(skill), hasPlayed: Number(hasPlayed[index]) };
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
