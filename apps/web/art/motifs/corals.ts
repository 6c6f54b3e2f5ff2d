import type { Rng } from "../drawing/rng.ts";
import { along, stroke, type Curve } from "../drawing/curve.ts";
import { horizontal, vertical, lighter, spherical, darker } from "../drawing/paint.ts";
import { circle, ellipse, line, path, place, repeat, type Svg } from "../drawing/svg.ts";

/** Grows up from the origin, to about 100 units. */
export type Coral = (colour: string, rng: Rng) => Svg;

export const staghorn: Coral = (colour, rng) => {
  const branch = (depth: number): Svg => {
    const length = rng.between(24, 36);
    const fork = (side: number): Svg =>
      place(0, -length, { rotation: side * rng.between(18, 38), scale: 0.82 }, branch(depth + 1));
    const forks = depth === 3 ? [] : [fork(-1), fork(1)];
    return [line(`M0 0V${-length}`, lighter(colour, depth * 0.12), 13), forks];
  };
  return branch(0);
};

export const sponge: Coral = (colour, rng) => {
  const tube = [
    path("M-7 0C-14-30-17-70-14-90H14C17-70 14-30 7 0Z", horizontal(lighter(colour), colour, darker(colour))),
    ellipse(0, -90, 14, 7, lighter(colour, 0.5)),
    ellipse(0, -90, 9, 4, darker(colour, 0.55)),
  ];
  return [-8, 12, -28, 32, 3].map((rotation, index) =>
    place(rotation / 2, 0, { rotation, scale: rng.between(0.95, 1.1) - index * 0.12 }, tube),
  );
};

export const seaFan: Coral = (colour, rng) =>
  repeat(9, (index) => {
    const rib = [
      path("M0 0L-17-84A17 17 0 0 1 17-84Z", vertical(lighter(colour), colour, darker(colour))),
      line("M0-8V-90M0-58L-9-80M0-58L9-80", lighter(colour, 0.6), 1.8),
    ];
    return place(0, 0, { rotation: index * 15 - 60, scale: rng.between(0.85, 1.05) }, rib);
  });

export const anemone: Coral = (colour, rng) =>
  repeat(24, (index) => {
    const [tipX, tipY] = [rng.between(-52, 52), rng.between(-12, 0) - 66 + index * 1.8];
    return [
      stroke([tipX / 4, 0, tipX / 3, tipY, tipX, tipY], lighter(darker(colour, 0.15), index / 70), 8),
      circle(tipX, tipY, 5, lighter(colour, 0.7)),
    ];
  });

export const brainCoral: Coral = (colour) => {
  const arches: Curve[] = [
    [-38, -6, 0, -84, 38, -6],
    [-24, -2, 0, -56, 24, -2],
    [-12, 2, 0, -26, 12, 2],
  ];
  return [
    path("M-48 2C-54-72 54-72 48 2Q0 18-48 2", spherical(lighter(colour), colour, darker(colour))),
    arches.map((arch, ring) =>
      along(arch, 9 - ring * 3, ({ x, y }) => [
        circle(x, y, 4.4, lighter(colour, 0.55)),
        circle(x, y, 2, darker(colour)),
      ]),
    ),
  ];
};
