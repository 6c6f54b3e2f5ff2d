import { rate, rating, type Rating } from "openskill";

export type Skill = Rating;

export const NEW_SKILL: Skill = rating();

const FIRST_RATING = 1500;
const POINTS_PER_SKILL = 40;

/** The number that people see. It follows the estimate alone, not its doubt, so a loss never raises it. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(FIRST_RATING + (mu - NEW_SKILL.mu) * POINTS_PER_SKILL);
}

/** A lower rank is better, and equal ranks are a draw. */
export function skillsAfter(skills: Skill[], ranks: number[]): Skill[] {
  const teams = skills.map((skill) => [skill]);
  return rate(teams, { rank: ranks }).map(([skill]) => skill!);
}
