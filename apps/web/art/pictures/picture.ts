import type { Rng } from "../drawing/rng.ts";
import type { Svg } from "../drawing/svg.ts";

export const SIDE = 1200;

/** Draws a square scene. Its subject belongs near the centre, which every crop keeps. */
export type Picture = (rng: Rng) => Svg;
