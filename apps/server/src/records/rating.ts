import { MAX_POINTS_FROM_RIVAL, MAX_QUALIFYING_WITH_RIVAL, QUALIFYING_RACES, type Unrated } from "@tilerace/protocol";
import { rate, rating, type Rating } from "openskill";

export type Skill = Rating;

export const NEW_SKILL: Skill = rating();

const FIRST_RATING = 1500;
const POINTS_PER_SKILL = 40;
/** Anyone can make new players, so all provisional rivals together can give no more than one rival can. */
export const MAX_RATING_FROM_PROVISIONAL = FIRST_RATING + MAX_POINTS_FROM_RIVAL;

/** The number that people see. It ignores the uncertainty (sigma), so a loss never raises it. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(FIRST_RATING + (mu - NEW_SKILL.mu) * POINTS_PER_SKILL);
}

export function isProvisional(qualifyingRaces: number): boolean {
  return qualifyingRaces < QUALIFYING_RACES;
}

/** One side of a rated duel, as it stood before the race. */
export interface Contender {
  skill: Skill;
  /** They have really played, in this race or in an earlier rated one. */
  hasPlayed: boolean;
  isBotAccount: boolean;
  /** They have had no rated race with anyone but this rival. */
  isNewcomer: boolean;
  isProvisional: boolean;
  /** The totals of their earlier rated races with this rival. */
  meetings: { points: number; qualifying: number };
}

/** What one race did to a rating. Each part can be added up over races, and taken off again. */
export interface Adjustment {
  points: number;
  /** How much it added to `certaintyOf` the skill. */
  certainty: number;
  /** 1 if the race counts towards establishing the rating. */
  qualifying: number;
}

/** What a duel does to one side's skill, or why it does nothing. `outcome` is 1 for a win, 0 for a draw and -1 for a loss. */
export function adjust(own: Contender, rival: Contender, outcome: number): (Adjustment & { skill: Skill }) | Unrated {
  if (own.isBotAccount !== rival.isBotAccount) return "bot";
  const { mu, sigma } = rate([[own.skill], [rival.skill]], { rank: [1 - outcome, 1] })[0]![0]!;
  const isGain = mu > own.skill.mu;
  // Anyone can make new players, so beating one who has never played gains nothing. That player still loses.
  if (isGain && !rival.hasPlayed) return "idle-rival";

  const before = ratingOf(own.skill);
  const leftWithRival = MAX_POINTS_FROM_RIVAL + (isGain ? -own.meetings.points : own.meetings.points);
  const leftWithProvisional = isGain && rival.isProvisional ? MAX_RATING_FROM_PROVISIONAL - before : Infinity;
  if (leftWithRival <= 0) return "same-rival";
  if (leftWithProvisional <= 0) return "provisional-rival";

  const limit = Math.min(leftWithRival, leftWithProvisional) / POINTS_PER_SKILL;
  const skill = { mu: Math.min(Math.max(mu, own.skill.mu - limit), own.skill.mu + limit), sigma };
  return {
    skill,
    points: ratingOf(skill) - before,
    certainty: certaintyOf(skill) - certaintyOf(own.skill),
    qualifying: Number(!rival.isNewcomer && own.meetings.qualifying < MAX_QUALIFYING_WITH_RIVAL),
  };
}

/** The skill without these adjustments. The races since then keep the points that they moved. */
export function revert(skill: Skill, { points, certainty }: Adjustment): Skill {
  const left = Math.max(certaintyOf(skill) - certainty, certaintyOf(NEW_SKILL));
  return { mu: skill.mu - points / POINTS_PER_SKILL, sigma: 1 / Math.sqrt(left) };
}

/** The estimate's precision, which each race adds to. */
function certaintyOf({ sigma }: Skill): number {
  return 1 / sigma ** 2;
}
