import { vertical, spherical } from "../drawing/paint.ts";
import type { Area, Rng } from "../drawing/rng.ts";
import { clipped, ellipse, line, path, place, rect, type Svg } from "../drawing/svg.ts";

/** A cloud 240 units wide, on a flat base. */
export function cloud(top: string, underside: string): Svg {
  return [
    path(
      "M-100 0a21 21 0 0 1 6-42a34 34 0 0 1 50-24a48 48 0 0 1 92 6a32 32 0 0 1 46 22a19 19 0 0 1 8 38Z",
      vertical(top, top, underside),
    ),
    path("M-58 8a16 16 0 0 1 4-32a30 30 0 0 1 56-8a24 24 0 0 1 42 12a14 14 0 0 1 6 28Z", vertical(top, underside)),
  ];
}

/** Clouds that face left and right by turns. */
export function clouds(top: string, underside: string, ...spots: [x: number, y: number, scale: number][]): Svg {
  return spots.map(([x, y, scale], index) => place(x, y, { scale, flip: index % 2 === 0 }, cloud(top, underside)));
}

/** A far-off bird, 40 units from wing to wing. */
export function bird(colour: string): Svg {
  return path("M0 4Q-8-8-21-3Q-8-15 0-3Q9-16 21-5Q9-9 0 4", colour);
}

export function flock(count: number, area: Area, colour: string, rng: Rng): Svg {
  return rng.scatter(count, area, (x, y) => place(x, y, { scale: 0.7, rotation: rng.between(-20, 20) }, bird(colour)));
}

const ENVELOPE = "M-14 68C-22 48-52 30-52-4A52 52 0 0 1 52-4C52 30 22 48 14 68Z";

/** A hot-air balloon 104 units wide. */
export function balloon(colour: string, stripe: string): Svg {
  const gores = [64, 42, 27, 9].map((radius, index) => ellipse(0, 10, radius, 70, index % 2 === 0 ? colour : stripe));
  return [
    line("M-13 66L-8 86M13 66L8 86", "#6b4530", 1.6),
    rect(-11, 84, 22, 17, vertical("#d59a55", "#93592f"), 4),
    clipped(ENVELOPE, gores),
    path(ENVELOPE, spherical("#ffffff55", "#ffffff00", "#3a146666")),
    place(0, 66, {}, rect(-16, -3, 32, 6, stripe, 3)),
  ];
}

/** A rainbow's arch, of which the outermost band has the given radius. */
export function rainbow(x: number, y: number, radius: number, band: number): Svg {
  return ["#ff5f6d", "#ffa53d", "#ffe75a", "#6fe07c", "#4db8ff", "#9d7bff"].map((colour, index) => {
    const bandRadius = radius - index * band;
    return line(`M${x - bandRadius} ${y}a${bandRadius} ${bandRadius} 0 0 1 ${bandRadius * 2} 0`, colour, band + 1);
  });
}
