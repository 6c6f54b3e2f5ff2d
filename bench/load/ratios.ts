export function round(value: number): number {
  return Number(value.toPrecision(3));
}

export function ratioRow(value: number, baseline: number, max: number): Record<string, number | boolean> {
  return { ratio: round(value / baseline), "at most": max, met: value / baseline <= max };
}
