import type { Chance } from "../drawing/chance.ts";
import { along, stroke, type Curve } from "../drawing/curve.ts";
import { across, down, lit, rounded, shaded } from "../drawing/paint.ts";
import { circle, ellipse, line, path, place, repeat, type Svg } from "../drawing/svg.ts";

/** Grows up from the origin, to about 100 units. */
export type Coral = (colour: string, chance: Chance) => Svg;

export const staghorn: Coral = (colour, chance) => {
  const branch = (depth: number): Svg => {
    const length = chance.between(24, 36);
    const forks =
      depth === 3
        ? []
        : [-1, 1].map((side) =>
            place(0, -length, { turn: side * chance.between(18, 38), scale: 0.82 }, branch(depth + 1)),
          );
    return [line(`M0 0V${-length}`, lit(colour, depth * 0.12), 13), forks];
  };
  return branch(0);
};

export const sponge: Coral = (colour, chance) => {
  const tube = [
    path("M-7 0C-14-30-17-70-14-90H14C17-70 14-30 7 0Z", across(lit(colour), colour, shaded(colour))),
    ellipse(0, -90, 14, 7, lit(colour, 0.5)),
    ellipse(0, -90, 9, 4, shaded(colour, 0.55)),
  ];
  return [-8, 12, -28, 32, 3].map((turn, index) =>
    place(turn / 2, 0, { turn, scale: chance.between(0.95, 1.1) - index * 0.12 }, tube),
  );
};

export const seaFan: Coral = (colour, chance) =>
  repeat(9, (index) => {
    const rib = [
      path("M0 0L-17-84A17 17 0 0 1 17-84Z", down(lit(colour), colour, shaded(colour))),
      line("M0-8V-90M0-58L-9-80M0-58L9-80", lit(colour, 0.6), 1.8),
    ];
    return place(0, 0, { turn: index * 15 - 60, scale: chance.between(0.85, 1.05) }, rib);
  });

export const anemone: Coral = (colour, chance) =>
  repeat(24, (index) => {
    const [tipX, tipY] = [chance.between(-52, 52), chance.between(-12, 0) - 66 + index * 1.8];
    return [
      stroke([tipX / 4, 0, tipX / 3, tipY, tipX, tipY], lit(shaded(colour, 0.15), index / 70), 8),
      circle(tipX, tipY, 5, lit(colour, 0.7)),
    ];
  });

export const brainCoral: Coral = (colour) => {
  const arches: Curve[] = [
    [-38, -6, 0, -84, 38, -6],
    [-24, -2, 0, -56, 24, -2],
    [-12, 2, 0, -26, 12, 2],
  ];
  return [
    path("M-48 2C-54-72 54-72 48 2Q0 18-48 2", rounded(lit(colour), colour, shaded(colour))),
    arches.map((arch, ring) =>
      along(arch, 9 - ring * 3, ({ x, y }) => [circle(x, y, 4.4, lit(colour, 0.55)), circle(x, y, 2, shaded(colour))]),
    ),
  ];
};
