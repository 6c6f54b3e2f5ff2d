import type { Area, Rng } from "../drawing/rng.ts";
import { along, type Curve } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { vertical, lighter, spherical, darker, diagonal } from "../drawing/paint.ts";
import { circle, clipped, ellipse, line, path, place, rect, repeat, type Svg } from "../drawing/svg.ts";
import { anemone, brainCoral, seaFan, sponge, staghorn } from "../motifs/corals.ts";
import { glow, rays, ripples, sparkle } from "../motifs/light.ts";
import { frond, vine } from "../motifs/plants.ts";
import { balloon, bird, cloud } from "../motifs/sky.ts";
import { SIDE, type Picture } from "./picture.ts";

const CORAL_COLOURS = ["#ff5d8f", "#ff8a3d", "#ffc933", "#b56bff", "#3fe0b5", "#ff5a52", "#f57be0"];
const SURFACE = "M0 150Q75 124 150 148T300 150T450 146T600 152T750 146T900 152T1050 146T1200 148";

/** A sunken galleon and its treasure, between two walls of coral. */
export const reef: Picture = (rng) => [
  shore(),
  water(rng),
  path("M0 800Q300 750 600 780T1200 770V900H0Z", vertical("#4fb8d0", "#a5dfcf")),
  place(610, 755, { rotation: -9 }, galleon()),
  sand(rng),
  walls(rng),
  place(590, 1030, {}, treasure(rng)),
  swimmers(rng),
  foreground(rng),
];

function shore(): Svg {
  const palm = [
    line("M0 0Q4-50 26-78", "#a9683c", 10),
    [-70, -42, 44, 72].map((reach) =>
      frond([26, -78, 26 + reach / 2, -122, 26 + reach, -Math.abs(3600 / reach)], 20, "#1fa85c"),
    ),
  ];
  return [
    rect(0, 0, SIDE, 180, diagonal("#ffd9a0", "#fff3d0", "#a5e6ff", "#62bdf7")),
    glow(420, 66, 130, "#fffbe0"),
    circle(420, 66, 42, vertical("#ffe566", "#ffb63d")),
    place(70, 86, { scale: 0.62 }, cloud("#ffffff", "#ffbfae")),
    place(550, 112, { scale: 0.45, flip: true }, cloud("#ffffff", "#b5d9f7")),
    place(1150, 72, { scale: 0.55 }, cloud("#ffffff", "#b5d9f7")),
    [place(290, 46, { rotation: -12 }, bird("#47679c")), place(530, 34, { rotation: 10 }, bird("#47679c"))],
    place(665, 40, { scale: 0.56 }, balloon("#ff5d8f", "#fffbe8")),
    emoji("⛵", 215, 104, 160, { rotation: 4 }),
    emoji("🐬", 785, 88, 130, { flip: true, rotation: -10 }),
    ellipse(1010, 166, 140, 46, vertical("#ffeeb0", "#e0a55c")),
    [place(1020, 130, {}, palm), place(975, 134, { flip: true, scale: 0.8 }, palm)],
  ];
}

function water(rng: Rng): Svg {
  const sea = `${SURFACE}V1200H0Z`;
  return [
    path(sea, vertical("#4fe6dc", "#14b0d8", "#0c76c4", "#1447a0", "#1b2f80")),
    clipped(
      sea,
      glow(480, 330, 480, "#8af5e6", 400),
      rays(420, -60, 1150, "#ffffe080", [-48, -35, -22, -10, 3, 16, 29]),
    ),
    line(SURFACE, "#ffffff", 8),
    ripples(46, [0, 168, SIDE, 235], "#ffffff99", rng),
    place(770, 310, { rotation: -6 }, whale()),
    path("M0 520Q120 440 210 580T380 700T620 740T860 660T1010 560T1200 470V1000H0Z", vertical("#1786cc", "#2aa6d2")),
    rng.scatter(16, [150, 740, 1050, 830], (x, y) =>
      vine([x, y, x + 30, y - 70, x - 8, y - rng.between(110, 190)], 9, "#1c9fc0", 0.26),
    ),
  ];
}

function whale(): Svg {
  const body =
    "M0 0C20-70 170-70 280-20Q320-6 344-52Q372-44 366-14Q396-10 404 14Q366 26 340 8C280 50 210 62 160 62Q170 100 196 112Q130 104 116 60C50 54-6 40 0 0";
  const belly = [ellipse(70, 52, 150, 36, "#b5ecf7"), line("M0 30Q90 22 200 44M20 44Q100 36 190 56", "#5ab4dd", 2.5)];
  return [
    path(body, vertical("#2f7fd8", "#1f5fb8")),
    clipped(body, belly),
    circle(58, -4, 7, "#ffffff"),
    circle(57, -4, 4, "#12306b"),
    path("M118 26Q150 10 168 40Q170 100 198 113Q120 106 118 26", vertical("#2468c4", "#1a4fa5")),
    along([170, -30, 240, -12, 300, -4], 6, ({ x, y, share }) => circle(x, y, 9 - share * 6, "#b5ecf7")),
  ];
}

function sand(rng: Rng): Svg {
  return [
    path("M0 880Q300 820 480 850T780 838T1200 850V1200H0Z", vertical("#c8ecc8", "#f7e6ac", "#f7cf8a", "#e5a56c")),
    ripples(70, [200, 860, 1000, 1200], "#c98f5a55", rng),
    rng.scatter(40, [280, 900, 920, 1200], (x, y) =>
      ellipse(x, y, rng.between(4, 9), 4, rng.pick(["#ffffff", "#e78f7a", "#b490c8"])),
    ),
  ];
}

function galleon(): Svg {
  const hull = "M-265-70L-150-52V-28H120V-84H250Q256 40 190 112H-140Q-236 60-265-70";
  const sail = [
    path(
      "M-92 0H92Q116 62 94 124L68 104L48 128L22 112L-6 132L-30 102L-52 124L-88 116Q-66 60-92 0",
      diagonal("#fffbe8", "#f1e6c4", "#9fd3d0"),
    ),
    line("M-34 6Q-16 52-30 96M32 6Q52 56 38 108", "#f0625dcc", 24),
    line("M-102 0H102", "#6a3d2c", 9),
  ];
  return [
    line("M-340-122L-50-372L120-268L244-86M-50-250L-150-52M-50-250L40-30", "#27476b", 2.5),
    line("M-50-20V-400M120-40V-280M-250-62L-345-124", "#7a4630", 13),
    path("M-46-400Q-10-414 14-398T66-396L44-380L62-362Q30-354 8-368T-46-366Z", "#ef3f5a"),
    place(-50, -215, {}, sail),
    place(-50, -330, { scale: 0.7 }, sail),
    place(120, -236, { scale: 0.72, rotation: 10 }, sail),
    path(hull, vertical("#c9814a", "#96553a", "#4b3560")),
    clipped(
      hull,
      repeat(8, (plank) =>
        line(`M-270 ${plank * 23 - 76}Q0 ${plank * 23 - 20} 260 ${plank * 23 - 66}`, "#40244055", 2.5),
      ),
    ),
    line("M-265-70L-150-52V-28H120V-84H252", "#f3bb58", 10),
    repeat(4, (port) => [
      circle(port * 68 - 150, 22, 19, "#f3bb58"),
      circle(port * 68 - 150, 22, 13, spherical("#8ef0f0", "#17497f")),
    ]),
    repeat(3, (pane) => rect(140 + pane * 34, -62, 22, 34, vertical("#fff3a8", "#ffab45"), 8)),
    path("M92 112L84 70L108 54L112 22L138 38L164 18L170 52L194 70L180 112Z", "#231a4d"),
    emoji("👀", 140, 68, 44),
  ];
}

function corals(count: number, area: Area, scale: number, rng: Rng): Svg {
  return rng.scatter(count, area, (x, y) => {
    const coral = rng.pick([staghorn, sponge, seaFan, anemone, brainCoral]);
    const pose = { scale: scale * rng.between(0.75, 1.15), rotation: rng.between(-14, 14) };
    return place(x, y, pose, coral(rng.pick(CORAL_COLOURS), rng));
  });
}

/** A boulder with a garden on top. */
function ledge(x: number, y: number, radius: number, colour: string, rng: Rng): Svg {
  const pit = (pitX: number, pitY: number): Svg => ellipse(pitX, pitY, rng.between(5, 13), 6, lighter(colour, 0.2));
  return [
    ellipse(x, y + radius * 0.6, radius, radius * 0.72, spherical(lighter(colour, 0.2), colour, darker(colour, 0.6))),
    rng.scatter(12, [x - radius * 0.7, y + 30, x + radius * 0.7, y + radius], pit),
    corals(radius / 22, [x - radius * 0.75, y - 4, x + radius * 0.75, y + 50], 0.4 + y / 1500, rng),
    corals(radius / 36, [x - radius * 0.85, y + 95, x + radius * 0.85, y + 125], 0.55, rng),
  ];
}

function walls(rng: Rng): Svg {
  const kelp: Curve[] = [
    [40, 560, 110, 400, 30, 215],
    [110, 560, 70, 440, 140, 330],
    [1170, 600, 1100, 480, 1180, 350],
  ];
  return [
    kelp.map((stem) => vine(stem, 13, "#2dbb6e", 0.55)),
    [ledge(40, 540, 150, "#4160bd", rng), ledge(1160, 600, 150, "#4160bd", rng)],
    [ledge(100, 720, 190, "#5553b5", rng), ledge(1100, 770, 190, "#5553b5", rng)],
    [corals(4, [380, 865, 520, 895], 0.6, rng), corals(3, [850, 850, 910, 875], 0.7, rng)],
    [ledge(130, 920, 220, "#6347a8", rng), ledge(1090, 960, 220, "#6347a8", rng)],
  ];
}

function treasure(rng: Rng): Svg {
  return [
    glow(0, -60, 210, "#fff2a0"),
    ellipse(0, 62, 150, 20, "#8a4f3a55"),
    path("M-104-30L-92-128Q0-166 92-128L104-30Z", "#e9a930"),
    path("M-90-30L-80-118Q0-150 80-118L90-30Z", vertical("#5b2440", "#a8443c")),
    rng.scatter(34, [-78, -62, 78, -22], (x, y) => emoji("🪙", x, y + Math.abs(x) / 5, 34, { rotation: x * 3 })),
    [emoji("👑", -18, -84, 84, { rotation: -12 }), emoji("💎", 56, -52, 52, { rotation: 20 })],
    rect(-106, -22, 212, 86, vertical("#b9683c", "#743a30"), 8),
    line("M-100 8H100M-100 36H100", "#4f243066", 3),
    line("M-104-20H104M-72-20V58M72-20V58", "#ffc94a", 13),
    [rect(-17, -16, 34, 42, "#ffdc6b", 9), line("M0 0V12", "#5b2440", 8)],
    rng.scatter(7, [-150, 64, 150, 100], (x, y) => emoji("🪙", x, y, 30, { rotation: x })),
    rng.scatter(7, [-130, -160, 130, -50], (x, y) => sparkle(x, y, rng.between(8, 17))),
  ];
}

function shoal(course: Curve, count: number, colour: string, rng: Rng): Svg {
  const fish = [
    path("M20 0Q2-17-14-2L-25-10Q-21 0-25 10L-14 2Q2 17 20 0", vertical(lighter(colour, 0.5), colour)),
    line("M2-6V6", "#ffffff", 3),
    circle(12, -1.5, 1.8, "#1c1250"),
  ];
  return along(course, count, ({ x, y, rotation }) =>
    place(x + rng.between(-14, 14), y + rng.between(-40, 40), { rotation, scale: rng.between(0.7, 1.1) }, fish),
  );
}

function swimmers(rng: Rng): Svg {
  const sphere = [circle(0, 0, 11, spherical("#ffffff10", "#ffffff30", "#ffffffcc")), circle(-4, -4, 2.6, "#ffffff")];
  const bubble = (x: number, y: number): Svg => place(x, y, { scale: rng.between(0.4, 1.3) }, sphere);
  return [
    shoal([230, 300, 420, 190, 740, 270], 26, "#ffb81f", rng),
    shoal([800, 450, 960, 380, 1120, 440], 13, "#ff6f91", rng),
    emoji("🪼", 175, 235, 84, { rotation: -14 }),
    emoji("🦑", 420, 375, 84, { rotation: 30 }),
    emoji("🦐", 1010, 205, 60),
    emoji("🐟", 800, 205, 64),
    [rng.scatter(22, [0, 200, 420, 640], bubble), rng.scatter(22, [780, 380, SIDE, 660], bubble)],
    emoji("🧜‍♀️", 280, 470, 230, { rotation: 12 }),
    emoji("🐠", 925, 560, 135, { rotation: -8 }),
    emoji("🐡", 672, 368, 100, { rotation: 8 }),
    emoji("🦞", 330, 830, 84, { rotation: 20 }),
    standing("🐙", 810, 1040, 190),
    standing("🐢", 375, 1010, 160, { flip: true }),
  ];
}

function foreground(rng: Rng): Svg {
  return [
    [ledge(70, 1130, 220, "#4a3390", rng), ledge(1120, 1150, 220, "#4a3390", rng)],
    standing("🦀", 400, 1170, 130, { rotation: -6 }),
    standing("🦪", 800, 1170, 110),
    emoji("⭐", 660, 1165, 66, { rotation: 24 }),
    emoji("🐚", 535, 1166, 62),
  ];
}
