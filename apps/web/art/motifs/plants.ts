import type { Area, Rng } from "../drawing/rng.ts";
import { along, stroke, type Curve } from "../drawing/curve.ts";
import { horizontal, vertical, lighter, mix, spherical, darker } from "../drawing/paint.ts";
import { circle, ellipse, line, path, place, repeat, type Svg } from "../drawing/svg.ts";

// Each plant that takes no position grows up from the origin, to about 100 units.

export function leaf(colour: string): Svg {
  return [
    path("M0 0C-36-16-32-66 0-100C32-66 36-16 0 0", vertical(lighter(colour), colour)),
    path("M0 0C36-16 32-66 0-100Z", vertical(colour, darker(colour, 0.25))),
    line("M0 0V-88M-17-32L0-16L17-32M-17-51L0-35L17-51M-12-68L0-54L12-68", `${lighter(colour, 0.5)}99`, 1.3),
  ];
}

function blade(colour: string): Svg {
  return path("M0 0Q-24-50 0-100Q20-50 0 0", colour);
}

/** A fern or palm leaf, whose leaflets shorten towards its tip. */
export function frond(spine: Curve, leaflet: number, colour: string): Svg {
  const leaflets = along(spine, 15, ({ x, y, rotation, share }) => {
    const scale = (leaflet / 100) * Math.sin(0.6 + share * 2.25);
    const shade = lighter(colour, share * 0.25);
    return [
      place(x, y, { rotation: rotation + 35, scale }, blade(shade)),
      place(x, y, { rotation: rotation + 145, scale }, blade(darker(shade, 0.15))),
    ];
  });
  return [leaflets, stroke(spine, lighter(colour), leaflet / 24)];
}

export function vine(stem: Curve, leaves: number, colour: string, leafScale = 0.36): Svg {
  return [
    stroke(stem, darker(colour), 4),
    along(stem, leaves, ({ x, y, rotation, index }) =>
      place(x, y, { rotation: rotation + (index % 2 === 0 ? 40 : 140), scale: leafScale }, leaf(colour)),
    ),
  ];
}

export function tuft(colour: string): Svg {
  return [-42, 38, -18, 16, 0].map((rotation, index) =>
    place(0, 0, { rotation, scale: 0.6 + index * 0.1 }, blade(lighter(colour, index * 0.05))),
  );
}

/** A flower's head, 20 units across, centred on the origin. */
function blossom(colour: string): Svg {
  return [
    repeat(5, (petal) => place(0, 0, { rotation: petal * 72 }, ellipse(0, -6, 4, 5, colour))),
    circle(0, 0, 3.2, "#ffb41f"),
  ];
}

export function blossoms(count: number, area: Area, colours: readonly string[], rng: Rng): Svg {
  return rng.scatter(count, area, (x, y) =>
    place(x, y, { scale: rng.between(0.6, 1.2), rotation: rng.between(0, 72) }, blossom(rng.pick(colours))),
  );
}

/** A bush or a tree's crown: round clumps of leaves that darken downwards. */
export function foliage(x: number, y: number, radius: number, colour: string, rng: Rng): Svg {
  const area: Area = [x - radius * 0.7, y - radius * 0.45, x + radius * 0.7, y + radius * 0.4];
  const clumps = rng.scatter(9, area, (clumpX, clumpY) => {
    const shade = darker(colour, (clumpY - area[1]) / radius / 5);
    const paint = spherical(lighter(shade, 0.25), shade, darker(shade, 0.2));
    return circle(clumpX, clumpY, radius * rng.between(0.34, 0.48), paint);
  });
  const glints = rng.scatter(radius / 5, area, (leafX, leafY) =>
    place(leafX, leafY, { rotation: rng.between(110, 250), scale: 0.06 + radius / 900 }, blade(lighter(colour, 0.35))),
  );
  return [clumps, glints];
}

export function tree(colour: string, rng: Rng): Svg {
  return [ellipse(4, 0, 30, 5, "#14303830"), path("M-6 0L-3-50H3L6 0Z", "#7a4a32"), foliage(0, -62, 38, colour, rng)];
}

/** A fir with snow on each tier of its branches. */
export function fir(colour: string, snow: string): Svg {
  const tier = [
    path(
      "M0-44Q14-14 36 0Q26 5 18 2Q9 8 0 4Q-9 8-18 2Q-26 5-36 0Q-14-14 0-44",
      horizontal(lighter(colour, 0.1), colour, darker(colour, 0.4)),
    ),
    path(
      "M0-45Q10-23 25-9Q17-5 12-11Q6-3 0-10Q-8-3-13-10Q-20-4-27-8Q-11-22 0-45",
      horizontal(snow, snow, mix(snow, "#7f8fe0", 0.5)),
    ),
  ];
  return [
    path("M-4 0V-20H4V0Z", "#4b3048"),
    repeat(4, (level) => place(0, -12 - level * 21, { scale: 1 - level * 0.17 }, tier)),
  ];
}
