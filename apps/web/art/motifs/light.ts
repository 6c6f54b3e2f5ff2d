import type { Area, Rng } from "../drawing/rng.ts";
import { horizontal, vertical, radial } from "../drawing/paint.ts";
import { circle, ellipse, faded, line, path, place, repeat, type Svg } from "../drawing/svg.ts";

export function glow(x: number, y: number, radius: number, colour: string, height = radius): Svg {
  return ellipse(x, y, radius, height, radial(`${colour}ee`, `${colour}99`, `${colour}38`, `${colour}00`));
}

export function sparkle(x: number, y: number, radius: number, colour = "#ffffff"): Svg {
  return place(x, y, { scale: radius / 10 }, path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10", colour));
}

/** Shafts of light that fan out from a point. A rotation of 0 shines straight down. */
export function rays(x: number, y: number, length: number, colour: string, rotations: readonly number[]): Svg {
  return rotations.map((rotation, index) => {
    const spread = 4 + (index % 3) * 2;
    const shaft = path(`M0 0L${spread} 100H${-spread}Z`, vertical(colour, `${colour.slice(0, 7)}00`));
    return place(x, y, { rotation, scale: length / 100 }, shaft);
  });
}

export function starfield(count: number, area: Area, rng: Rng): Svg {
  const tint = (): string => rng.pick(["#ffffff", "#ffe9a8", "#bfe9ff", "#ffd0f0"]);
  return [
    rng.scatter(count, area, (x, y) => faded(rng.between(0.5, 1), circle(x, y, rng.between(1, 2.6), tint()))),
    rng.scatter(count / 8, area, (x, y) => sparkle(x, y, rng.between(6, 14), tint())),
  ];
}

/** Short level strokes of light on water, ice or sand. */
export function ripples(count: number, area: Area, colour: string, rng: Rng): Svg {
  return rng.scatter(count, area, (x, y) => {
    const half = rng.between(8, 30);
    return line(`M${x - half} ${y}q${half} 5 ${half * 2} 0`, colour, rng.between(2, 4));
  });
}

/** Joins stars, given as x, y, x, y, …. */
export function constellation(stars: readonly number[]): Svg {
  return [
    line(`M${stars.join(" ")}`, "#bfe9ff99", 2),
    repeat(stars.length / 2, (star) => sparkle(stars[star * 2]!, stars[star * 2 + 1]!, 14, "#fff3b0")),
  ];
}

export function shootingStar(x: number, y: number, colour: string): Svg {
  const tail = path("M0-6L120 0L0 6Z", horizontal(colour, `${colour}00`));
  return place(x, y, { rotation: -32 }, tail, glow(0, 0, 26, colour), sparkle(0, 0, 17));
}
