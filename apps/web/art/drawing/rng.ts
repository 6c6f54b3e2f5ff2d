import { pick, seeded } from "@tilerace/engine";
import type { Svg } from "./svg.ts";

export type Area = readonly [left: number, top: number, right: number, bottom: number];

/** The seeded choices of one picture. */
export interface Rng {
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Draws things spread over an area with no clumps or bare patches, the lower in front of the higher. */
  scatter(count: number, area: Area, draw: (x: number, y: number) => Svg): Svg;
}

const CANDIDATES_PER_SPOT = 6;

export function rngFrom(seed: string): Rng {
  const random = seeded(seed);
  const between = (low: number, high: number): number => low + random() * (high - low);

  return {
    between,
    pick: (items) => pick(items, random),
    scatter(count, [left, top, right, bottom], draw) {
      const spots: { x: number; y: number }[] = [];
      while (spots.length < count) {
        const candidates = Array.from({ length: CANDIDATES_PER_SPOT }, () => {
          const [x, y] = [between(left, right), between(top, bottom)];
          return {
            x,
            y,
            clearance: Math.min(right - left, ...spots.map((spot) => Math.hypot(spot.x - x, spot.y - y))),
          };
        });
        spots.push(candidates.reduce((best, next) => (next.clearance > best.clearance ? next : best)));
      }
      return spots.toSorted((a, b) => a.y - b.y).map(({ x, y }) => draw(x, y));
    },
  };
}
