import { rate, rating, type Rating } from "openskill";
import type { Side } from "./eligibility.ts";

export type Skill = Rating;

export const NEW_SKILL: Skill = rating();

const FIRST_RATING = 1500;
const POINTS_PER_SKILL = 40;

/** The number that people see. It ignores the uncertainty (sigma), so a loss never raises it. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(FIRST_RATING + (mu - NEW_SKILL.mu) * POINTS_PER_SKILL);
}

/** `hasPlayed` is 1 once they have really played in any rated race of the game. */
export type PlayerSkill = Skill & { hasPlayed: number };

/**
 * Each side's skill after a duel, or undefined if it stays the same. Anyone can make new players, so beating one who has
 * never played gains nothing. That player still loses.
 */
export function skillsAfter(before: PlayerSkill[], sides: Side[]): (PlayerSkill | undefined)[] {
  const hasPlayed = sides.map((side, index) => Number(side.hasPlayed || before[index]!.hasPlayed === 1));
  const teams = before.map((skill) => [skill]);
  return rate(teams, { rank: sides.map((side) => side.rank) }).map(([skill], index) => {
    const { mu, sigma } = skill!;
    return mu > before[index]!.mu && !hasPlayed[1 - index] ? undefined : { mu, sigma, hasPlayed: hasPlayed[index]! };
  });
}
