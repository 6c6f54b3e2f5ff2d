import type { Chance } from "../drawing/chance.ts";
import type { Svg } from "../drawing/svg.ts";

export const SIDE = 1200;

/** Draws a square scene. Its subject belongs near the centre, which every crop keeps. */
export type Picture = (chance: Chance) => Svg;
