import type { Game } from "@tilerace/engine";
import type { RatingChange } from "@tilerace/protocol";
import { NEW_SKILL, ratingOf, skillsAfter, type Skill } from "../competition/rating.ts";
import type { Database } from "./tables.ts";

export async function skillOf(db: Database, player: string, game: Game): Promise<Skill> {
  const skill = await db
    .selectFrom("ratings")
    .select(["mu", "sigma"])
    .where("player", "=", player)
    .where("game", "=", game)
    .executeTakeFirst();
  return skill ?? NEW_SKILL;
}

export async function ratePlayers(
  db: Database,
  game: Game,
  players: string[],
  ranks: number[],
): Promise<RatingChange[]> {
  const before = await Promise.all(players.map((player) => skillOf(db, player, game)));
  const after = skillsAfter(before, ranks);

  for (const [index, skill] of after.entries()) {
    const latest = { mu: skill.mu, sigma: skill.sigma, rating: ratingOf(skill) };
    await db
      .insertInto("ratings")
      .values({ player: players[index]!, game, races: 1, ...latest })
      .onConflict((conflict) =>
        conflict.columns(["player", "game"]).doUpdateSet((eb) => ({ ...latest, races: eb("ratings.races", "+", 1) })),
      )
      .execute();
  }
  return after.map((skill, index) => ({ before: ratingOf(before[index]!), after: ratingOf(skill) }));
}
