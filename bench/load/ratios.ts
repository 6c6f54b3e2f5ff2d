export function round(value: number): number {
  return Number(value.toPrecision(3));
}

export function ratioRow(value: number, yardstick: number, most: number): Record<string, number | boolean> {
  return { ratio: round(value / yardstick), "at most": most, met: value / yardstick <= most };
}
