export const STRENGTHS = ["child", "casual", "keen", "expert"] as const;

export type Strength = (typeof STRENGTHS)[number];

/** From 0 to 1, as `Puzzle.imitate` takes it. */
export function skillOf(strength: Strength): number {
  return STRENGTHS.indexOf(strength) / (STRENGTHS.length - 1);
}
