import type { Area, Rng } from "../drawing/rng.ts";
import type { Curve } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { horizontal, vertical, lighter, spherical, darker } from "../drawing/paint.ts";
import { circle, clipped, ellipse, line, path, place, rect, repeat, type Svg } from "../drawing/svg.ts";
import { glow, rays, ripples } from "../motifs/light.ts";
import { blossoms, foliage, frond, leaf, tuft, vine } from "../motifs/plants.ts";
import { bird, cloud } from "../motifs/sky.ts";
import { SIDE, type Picture } from "./picture.ts";

const GREENS = ["#1f9e54", "#48b83c", "#0f8a6c", "#86c72e", "#14784e"];
const ORCHIDS = ["#ff6fb1", "#ffffff", "#ff8a3d", "#c98bff"];

/** A lost temple above a waterfall, where the animals come to drink. */
export const jungle: Picture = (rng) => [
  distance(rng),
  place(600, 420, {}, temple()),
  cliffs(rng),
  pool(rng),
  waterfall(rng),
  banks(rng),
  canopy(rng),
  undergrowth(rng),
];

function distance(rng: Rng): Svg {
  return [
    rect(0, 0, SIDE, 600, vertical("#ff9f7a", "#ffe08a", "#e8f5a8", "#9fe0b0")),
    rays(600, 230, 620, "#ffffffaa", [70, 95, 120, 145, 170, 195, 220, 245, 270, 295]),
    [glow(600, 220, 230, "#fffbe0"), circle(600, 215, 104, "#fffbe6")],
    place(400, 190, { scale: 0.6 }, cloud("#fff6e0", "#ffc192")),
    place(790, 140, { scale: 0.5, flip: true }, cloud("#fff6e0", "#ffb08f")),
    path(
      "M0 300Q90 160 190 290Q290 130 390 280T600 330T800 270Q880 120 970 270Q1090 150 1200 280V600H0Z",
      vertical("#7cc4a4", "#c4eab0"),
    ),
    rng.scatter(6, [480, 30, 720, 100], (x, y) =>
      place(x, y, { scale: rng.between(0.6, 1), rotation: rng.between(-20, 20) }, bird("#b8405a")),
    ),
    rng.scatter(14, [0, 350, SIDE, 410], (x, y) => foliage(x, y, 85, rng.pick(["#62bd84", "#7fcb7c", "#4fb08c"]), rng)),
  ];
}

function temple(): Svg {
  const terrace = (level: number): Svg => {
    const [half, top] = [170 - level * 29, -38 - level * 38];
    return [
      path(`M${-half} ${top + 38}l9-38H${half - 9}l9 38Z`, horizontal("#f5c476", "#dd9a55", "#a86a50")),
      rect(4 - half, top - 3, half * 2 - 8, 8, "#ffe2a0", 3),
      line(`M${22 - half} ${top + 21}H${half - 18}`, "#8a4f4077", 7, "4 17"),
    ];
  };
  return [
    repeat(4, terrace),
    [rect(-50, -208, 100, 56, horizontal("#f5c476", "#b87650")), path("M-62-204L-44-230H44L62-204Z", "#d9634a")],
    [rect(-17, -196, 34, 44, "#4a2a44", 8), glow(0, -174, 30, "#5cffd0"), emoji("💎", 0, -174, 26)],
    path("M-24-152H24L44 0H-44Z", "#ffe6ac"),
    repeat(12, (step) => line(`M${-24 - step * 1.6} ${step * 12.4 - 144}h${48 + step * 3.2}`, "#c98a55", 3)),
    vine([-80, -150, -110, -100, -100, -40], 8, "#48b83c", 0.2),
    vine([108, -112, 140, -70, 128, -6], 8, "#1f9e54", 0.2),
  ];
}

function cliffs(rng: Rng): Svg {
  const crag = (x: number, y: number): Svg => {
    const colour = rng.pick(["#6d7f8f", "#7f8a86", "#5a6f88", "#8f8a7f"]);
    const paint = spherical(lighter(colour), colour, darker(colour, 0.45));
    return rect(x - 48, y, rng.between(80, 120), rng.between(90, 150), paint, 26);
  };
  const bush = (x: number, y: number): Svg => foliage(x, y, rng.between(50, 78), rng.pick(GREENS), rng);
  return [
    rect(0, 430, SIDE, 420, "#2c4a5c"),
    repeat(12, (column) => crag(160 + column * 80, 418)),
    rng.scatter(56, [120, 450, 1080, 720], crag),
    [rng.scatter(8, [0, 420, 450, 460], bush), rng.scatter(8, [750, 420, SIDE, 460], bush)],
    vine([410, 470, 390, 560, 420, 650], 11, "#86c72e", 0.28),
    vine([790, 470, 815, 540, 785, 610], 9, "#48b83c", 0.28),
    [rng.scatter(12, [0, 520, 290, 780], bush), rng.scatter(12, [910, 520, SIDE, 780], bush)],
    [blossoms(16, [120, 400, 440, 500], ORCHIDS, rng), blossoms(16, [770, 400, 1080, 500], ORCHIDS, rng)],
  ];
}

function pool(rng: Rng): Svg {
  return [
    rect(0, 790, SIDE, 410, vertical("#9ff5e6", "#27cbc8", "#0f9ab0", "#0b6690")),
    glow(600, 900, 200, "#d8fff4", 150),
    ripples(80, [200, 820, 1000, 1200], "#ffffff77", rng),
  ];
}

function waterfall(rng: Rng): Svg {
  const cascade = (x: number, top: number, width: number, bottom: number): Svg => {
    const sheet = `M${x + 14} ${top}h${width - 28}q14 0 16 30L${x + width + 12} ${bottom}H${x - 12}L${x - 2} ${top + 30}q2-30 16-30`;
    const tints = ["#ffffffcc", "#ffffff88", "#2fb5dd66"];
    const streak = (streakX: number, y: number): Svg =>
      line(`M${streakX} ${y}v${rng.between(30, 90)}`, rng.pick(tints), rng.between(3, 8));
    const foam = (foamX: number, y: number): Svg =>
      circle(foamX, y, rng.between(10, 26), vertical("#ffffff", "#ffffff", "#aeeef2"));
    return [
      path(sheet, vertical("#c4fbf4", "#4fd0e8", "#8fe6f5", "#f0ffff")),
      clipped(sheet, rng.scatter(width / 4, [x, top - 20, x + width, bottom], streak)),
      rng.scatter(width / 7, [x - 22, bottom - 14, x + width + 22, bottom + 12], foam),
    ];
  };
  return [
    cascade(470, 586, 260, 800),
    cascade(515, 418, 170, 590),
    glow(600, 800, 330, "#ffffff", 50),
    emoji("🐠", 660, 745, 70, { rotation: 40 }),
    emoji("🐟", 545, 670, 60, { rotation: -50, flip: true }),
  ];
}

function lilyPad(x: number, y: number, scale: number): Svg {
  return place(x, y, { scale }, path("M0 0L34 12A50 17 0 1 1 48 4Z", vertical("#a5e055", "#2f9e4c")));
}

function banks(rng: Rng): Svg {
  const turf = vertical("#a5d648", "#2f9450", "#14604a");
  const grass = (x: number, y: number): Svg => place(x, y, { scale: rng.between(0.25, 0.45) }, tuft(rng.pick(GREENS)));
  return [
    path("M0 760Q260 750 400 820Q450 870 330 900Q250 960 300 1060L200 1200H0Z", turf),
    path("M1200 760Q940 750 820 815Q770 860 900 900Q990 960 930 1060L1000 1200H1200Z", turf),
    [rng.scatter(26, [0, 790, 300, 960], grass), rng.scatter(26, [920, 790, SIDE, 960], grass)],
    emoji("🐦", 800, 690, 64),
    standing("🐘", 285, 862, 230, { flip: true }),
    standing("🦚", 1010, 930, 180),
    [ellipse(800, 925, 52, 10, "#ffffff66"), emoji("🦩", 800, 850, 170), emoji("🦩", 880, 800, 110, { flip: true })],
    [lilyPad(370, 960, 0.9), emoji("🪷", 370, 940, 58), lilyPad(830, 1040, 1.2), emoji("🐸", 826, 1010, 72)],
    [lilyPad(520, 1160, 1.2), emoji("🪷", 515, 1132, 80), lilyPad(650, 1180, 0.8), emoji("🐢", 735, 1130, 104)],
    ellipse(580, 1082, 190, 26, "#08587866"),
    path(
      "M410 1076Q410 1010 490 1000H670Q750 1010 752 1076Q580 1106 410 1076",
      spherical("#c4bfae", "#7f8a92", "#44506e"),
    ),
    path(
      "M424 1034Q440 996 500 994H664Q722 998 740 1036Q700 1050 670 1036Q630 1060 580 1040Q520 1060 490 1038Q450 1050 424 1034",
      vertical("#b5e050", "#4aa83e"),
    ),
    standing("🐅", 585, 1022, 270),
  ];
}

function canopy(rng: Rng): Svg {
  const trunk = [
    path(
      "M-20 0H120Q80 300 96 600Q100 860 170 950Q120 975 80 950Q40 990-20 970Z",
      horizontal("#3a2438", "#6b4032", "#a06a3e"),
    ),
    line("M30 120Q20 300 36 420M66 380Q56 560 70 720M24 560Q30 760 50 900", "#2c1a3066", 5),
  ];
  const bough = (course: string): Svg => [line(course, "#553230", 30), place(0, -6, {}, line(course, "#94613c", 14))];
  const leaves = (count: number, area: Area): Svg =>
    rng.scatter(count, area, (x, y) =>
      place(x, y, { rotation: rng.between(120, 240), scale: rng.between(0.7, 1.15) }, leaf(rng.pick(GREENS))),
    );
  return [
    [bough("M80 400Q200 340 370 352"), bough("M1120 260Q1000 200 850 214"), bough("M1110 660Q1030 620 930 628")],
    [trunk, place(SIDE, 0, { flip: true }, trunk)],
    vine([20, 200, 150, 460, 40, 720], 16, "#48b83c", 0.45),
    vine([1180, 260, 1060, 480, 1170, 780], 16, "#86c72e", 0.45),
    [vine([150, 380, 200, 480, 160, 600], 10, "#86c72e"), vine([60, 60, 260, 250, 440, 20], 18, "#1f9e54")],
    [emoji("🦜", 265, 255, 210, { flip: true }), emoji("🦥", 945, 280, 190), emoji("🐒", 1000, 545, 170)],
    emoji("🦎", 62, 560, 100, { rotation: 10 }),
    emoji("🐛", 1140, 420, 84, { rotation: 70 }),
    emoji("🐌", 40, 790, 76),
    emoji("🦋", 320, 560, 84, { rotation: -20 }),
    leaves(30, [-20, -50, 400, 20]),
    leaves(12, [-20, 20, 130, 150]),
    leaves(30, [820, -50, 1220, 10]),
    leaves(12, [1060, 20, 1220, 130]),
    emoji("🌺", 80, 80, 96),
    emoji("🌸", 290, 44, 60),
    emoji("🥭", 1010, 96, 70, { rotation: 160 }),
    emoji("🌺", 1140, 170, 80, { rotation: 70 }),
  ];
}

function undergrowth(rng: Rng): Svg {
  const fronds: Curve[] = [
    [0, 1100, 20, 860, 190, 850],
    [20, 1160, 130, 940, 320, 1010],
    [140, 1240, 280, 1060, 430, 1150],
  ];
  const thicket = (accent: string): Svg => [
    fronds.map((spine) => frond(spine, 78, rng.pick(GREENS))),
    [-6, 22, 48, 76].map((rotation) =>
      place(10, 1210, { rotation, scale: rng.between(2.1, 2.6) }, leaf(rng.pick(GREENS))),
    ),
    [-30, 40, 5].map((rotation) => place(215, 1230, { rotation, scale: 1.4 }, leaf(accent))),
  ];
  return [
    [thicket("#d63a78"), place(SIDE, 24, { flip: true }, thicket("#f5822a"))],
    emoji("🌺", 90, 1110, 140),
    emoji("🐞", 60, 1000, 54, { rotation: 20 }),
    emoji("🌺", 330, 1165, 84, { rotation: 50 }),
    emoji("🍍", 1125, 1120, 150, { rotation: -8 }),
    emoji("🦋", 960, 1020, 74, { rotation: 24 }),
    emoji("🍄", 890, 1165, 76),
  ];
}
