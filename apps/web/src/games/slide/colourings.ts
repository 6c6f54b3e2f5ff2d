import type { Point, Size } from "@tilerace/engine";
import { CREAM } from "../../ui/colours.ts";

export const COLOURINGS = ["fringe", "rows", "grids", "plain"] as const;

export type Colouring = (typeof COLOURINGS)[number];

/** Warm for the top half and cool for the bottom, and in each the left is the darker. */
const QUARTERS = ["hsl(2 88% 72%)", "hsl(46 95% 76%)", "hsl(218 85% 72%)", "hsl(150 65% 78%)"];
/** A part whose sides are no longer than this is solved by its fringes, and not divided again. */
const MAX_UNDIVIDED = 5;

/** A stripe tells where a tile goes within the part of the board that its face's colour names. */
export function coloursOf(colouring: Colouring, size: Size, home: Point): { face: string; stripe?: string } {
  if (colouring === "plain") return { face: CREAM };
  if (colouring === "rows") return { face: hueOf(home.y, size.height) };
  if (colouring === "fringe" || !isDivided(size)) return { face: fringeOf(size, home) };

  const quarter = quarterOf(size, home);
  const stripe = isDivided(quarter.size)
    ? quarterOf(quarter.size, quarter.home).colour
    : fringeOf(quarter.size, quarter.home);
  return { face: quarter.colour, stripe };
}

/** A board is solved top row, left column, next row, and so on. Each of those has its own hue. */
function fringeOf({ width, height }: Size, { x, y }: Point): string {
  return hueOf(y <= x ? 2 * y : 2 * x + 1, Math.min(2 * height - 1, 2 * width));
}

function hueOf(index: number, count: number): string {
  return `hsl(${(index / count) * 330} 85% ${index % 2 === 0 ? 72 : 80}%)`;
}

function isDivided({ width, height }: Size): boolean {
  return Math.max(width, height) > MAX_UNDIVIDED;
}

/** The quarter that a cell is in, and its place there. A short side is left whole. */
function quarterOf(size: Size, { x, y }: Point): { colour: string; size: Size; home: Point } {
  const halfOf = (side: number, at: number): { half: number; side: number; at: number } => {
    const first = side > MAX_UNDIVIDED ? Math.ceil(side / 2) : side;
    return at < first ? { half: 0, side: first, at } : { half: 1, side: side - first, at: at - first };
  };
  const [across, down] = [halfOf(size.width, x), halfOf(size.height, y)];
  return {
    colour: QUARTERS[2 * down.half + across.half]!,
    size: { width: across.side, height: down.side },
    home: { x: across.at, y: down.at },
  };
}
