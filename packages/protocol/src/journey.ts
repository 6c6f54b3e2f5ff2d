/** The better of two lists of the Journey's stars, level by level. */
export function bestStars(one: number[], other: number[]): number[] {
  const longer = one.length > other.length ? one : other;
  return longer.map((_, level) => Math.max(one[level] ?? 0, other[level] ?? 0));
}
