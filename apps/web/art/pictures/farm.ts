import type { Rng } from "../drawing/rng.ts";
import { along, stroke, type Curve, type CurvePoint } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { horizontal, vertical, lighter, spherical, darker, diagonal } from "../drawing/paint.ts";
import { circle, clipped, ellipse, faded, line, path, place, rect, repeat, type Svg } from "../drawing/svg.ts";
import { glow, rays, ripples } from "../motifs/light.ts";
import { blossoms, foliage, tree, tuft } from "../motifs/plants.ts";
import { balloon, clouds, flock, rainbow } from "../motifs/sky.ts";
import { SIDE, type Picture } from "./picture.ts";

const WHITEWASH = "#fff8ea";
const WILDFLOWERS = ["#ffffff", "#ffe04a", "#ff7d9c", "#b99bff"];

/** A red barn among patchwork fields on a summer morning. */
export const farm: Picture = (rng) => [
  sky(rng),
  fields(rng),
  place(1020, 505, {}, windmill()),
  yard(rng),
  [place(800, 715, {}, silo()), place(590, 730, {}, barn())],
  appleTree(rng),
  pasture(),
  [pond(rng), garden()],
];

function sky(rng: Rng): Svg {
  return [
    rect(0, 0, SIDE, 560, vertical("#3aa0f0", "#86d4fa", "#dff6ee", "#fff0c0")),
    rays(1090, 100, 800, "#fffbd0bb", [-10, 12, 34, 56, 78, 100, 130, 170, 220, 280]),
    [glow(1090, 100, 180, "#fff6b8"), emoji("🌞", 1090, 100, 160)],
    faded(0.7, rainbow(590, 560, 400, 15)),
    clouds("#ffffff", "#c2dcf7", [500, 135, 0.75], [880, 90, 0.6], [1170, 300, 0.8], [700, 290, 0.55], [330, 340, 0.7]),
    place(760, 105, { scale: 1.05, rotation: 4 }, balloon("#f0455a", "#fff3d6")),
    place(905, 230, { scale: 0.55 }, balloon("#8a5cf0", "#ffd23f")),
    flock(5, [590, 25, 690, 120], "#27508f", rng),
    emoji("🪁", 385, 55, 84),
  ];
}

function field(outline: string, colour: string, slope: number): Svg {
  const furrows = repeat(70, (row) =>
    line(`M${row * 30 - 450} 400q${slope / 4} 150 ${slope} 320`, darker(colour, 0.14), 7),
  );
  return [path(outline, vertical(lighter(colour), colour)), clipped(outline, furrows), line(outline, "#58a845", 6)];
}

function fields(rng: Rng): Svg {
  const leaves = ["#3fa34d", "#74b93c", "#2c8f5c", "#f09ab5"];
  const copse = ({ x, y }: CurvePoint): Svg =>
    place(x, y + 6, { scale: rng.between(0.4, 0.7) }, tree(rng.pick(leaves), rng));
  return [
    path("M0 430Q130 340 280 420T560 410T860 400T1200 380V600H0Z", vertical("#86b8d8", "#b5dfc0")),
    field("M-10 480Q200 410 420 470L600 700H-10Z", "#a5d44c", 300),
    field("M420 470Q640 500 820 460L900 700H300Z", "#f7cf45", -260),
    field("M820 460Q1020 410 1210 460V700H760Z", "#b48ae8", 340),
    field("M-10 580Q200 510 480 570V720H-10Z", "#f9c03c", -380),
    field("M700 600Q960 500 1210 560V720H700Z", "#f5d65a", -300),
    [along([130, 456, 280, 436, 420, 470], 5, copse), along([830, 458, 880, 446, 950, 440], 3, copse)],
    [standing("🏡", 1140, 478, 92), standing("🐎", 335, 560, 104), standing("🚜", 1085, 668, 150)],
  ];
}

function windmill(): Svg {
  const sail = [
    rect(3, -128, 32, 100, WHITEWASH, 3),
    line("M3-108H35M3-88H35M3-68H35M3-48H35M19-128V-28", "#c98f5f", 2),
    line("M0 0V-130", "#7a4a32", 6),
  ];
  return [
    path("M-48 20L-28-120H28L48 20Q0 30-48 20", horizontal("#fffaf0", "#f2dcc0", "#c4a0a0")),
    path("M-36-116Q0-186 36-116Z", horizontal("#3f8fd8", "#2a4f9f")),
    [rect(-12, -14, 24, 38, "#7a4a32", 10), circle(0, -56, 9, "#2a4f9f")],
    repeat(4, (arm) => place(0, -124, { rotation: 28 + arm * 90 }, sail)),
    circle(0, -124, 9, "#e0453f"),
  ];
}

function yard(rng: Rng): Svg {
  return [
    path("M0 660Q300 610 600 660T1200 670V1200H0Z", vertical("#b0e055", "#6cc445", "#35994a")),
    rng.scatter(150, [0, 690, SIDE, SIDE], (x, y) =>
      place(x, y, { scale: y / 4200 }, tuft(rng.pick(["#3f9f42", "#8fd44c"]))),
    ),
    blossoms(120, [0, 700, SIDE, SIDE], WILDFLOWERS, rng),
    path(
      "M520 725H660C660 830 800 880 760 1000Q730 1100 790 1200H430Q470 1080 560 990C640 900 520 830 520 725",
      vertical("#fbe3a5", "#edbb78", "#d99a5c"),
    ),
    rng.scatter(26, [570, 980, 720, SIDE], (x, y) =>
      ellipse(x, y, rng.between(4, 11), 4, rng.pick(["#c2844f", "#fff0c4"])),
    ),
  ];
}

function silo(): Svg {
  return [
    rect(-56, -270, 112, 270, horizontal("#eef6fa", "#b5cde0", "#7088b5"), 6),
    repeat(6, (hoop) => line(`M-55 ${-40 - hoop * 40}q55 14 110 0`, "#5f76a066", 3)),
    path("M-62-264C-62-352 62-352 62-264Q0-252-62-264", spherical("#7fe0d8", "#1f9aa8", "#1f5f8f")),
    [line("M16-250V0M36-250V0", "#4f6088", 3), repeat(14, (rung) => line(`M16 ${-12 - rung * 17}h20`, "#4f6088", 3))],
  ];
}

function hayBale(x: number, y: number): Svg {
  return [
    rect(x, y, 70, 44, vertical("#ffe27a", "#e5a52f"), 10),
    line(`M${x + 20} ${y + 2}v40m30 0v-40`, "#b8742a", 3),
  ];
}

function barn(): Svg {
  const front = "M-175 0V-185L-120-295L0-355L120-295L175-185V0Z";
  const roof = "M-196-160L-128-302L0-366L128-302L196-160";
  const door = (x: number): Svg => [
    rect(x, -140, 62, 138, "#b82a38"),
    line(`M${x}-140h62V-2h-62V-140l62 138m0-138l-62 138`, WHITEWASH, 7),
  ];
  return [
    ellipse(10, 2, 230, 20, "#1f5f3a44"),
    path(front, diagonal("#ff6a55", "#e03a3e", "#a82445")),
    clipped(
      front,
      repeat(16, (plank) => line(`M${plank * 23 - 172} 0V-360`, "#7a163a40", 2.5)),
      place(0, 18, {}, line(roof, "#5a103a44", 24)),
    ),
    [line(roof, "#4a4470", 26), place(0, 12, {}, line(roof, WHITEWASH, 8)), line("M-172-166H172", WHITEWASH, 8)],
    rect(-48, -290, 96, 104, WHITEWASH, 8),
    rect(-39, -281, 78, 86, "#4a2038", 4),
    emoji("🦉", 0, -236, 72),
    line("M-38-194H38", "#ffd24f", 12),
    rect(-74, -144, 148, 144, vertical("#3a1830", "#a5602f")),
    glow(0, -40, 74, "#ffc45a", 40),
    standing("🐐", 0, -2, 124),
    door(-136),
    door(74),
    emoji("🐓", 0, -412, 90),
    [hayBale(-250, -36), hayBale(-184, -28), hayBale(-222, -74), standing("🐈", -186, -72, 70, { flip: true })],
  ];
}

function appleTree(rng: Rng): Svg {
  const crowns = [
    [40, 60, 150],
    [220, 70, 125],
    [60, 250, 135],
    [200, 205, 110],
  ] as const;
  return [
    ellipse(90, 800, 140, 22, "#1f5f3a44"),
    path(
      "M20 804Q70 720 56 480L10 300H70L96 400L160 260L200 280Q126 420 124 520Q118 720 170 804Z",
      horizontal("#b07a48", "#7f4c32", "#553038"),
    ),
    line("M84 520Q92 600 80 680M104 660Q108 730 126 780", "#4a283066", 4),
    line("M120 440Q200 400 280 412", "#7f4c32", 16),
    line("M190 416V600M256 410V600", "#fff0c8", 4),
    rect(176, 596, 94, 12, "#e0453f", 5),
    [emoji("🧸", 223, 566, 70), emoji("🐿️", 236, 372, 76)],
    crowns.map(([x, y, radius]) => foliage(x, y, radius, rng.pick(["#3fa845", "#58b53c"]), rng)),
    rng.scatter(15, [15, 20, 270, 290], (x, y) => emoji("🍎", x, y, 44, { rotation: rng.between(-20, 20) })),
    [standing("🧺", 60, 850, 84), emoji("🍎", 120, 838, 34)],
  ];
}

function fence(run: Curve, posts: number): Svg {
  return [
    [-20, -44].map((height) => place(0, height, {}, stroke(run, "#ecdcc8", 9))),
    along(run, posts, ({ x, y }) => path(`M${x - 8} ${y}v-58l8-10l8 10v58Z`, horizontal("#ffffff", "#e5d2c4"))),
  ];
}

function pasture(): Svg {
  return [
    fence([850, 730, 1020, 770, 1210, 745], 8),
    [standing("🐑", 1110, 810, 125), standing("🐑", 975, 830, 100, { flip: true }), standing("🐕", 770, 830, 115)],
    standing("🐄", 370, 935, 260, { flip: true }),
    fence([-10, 950, 100, 925, 235, 950], 5),
    [ellipse(870, 965, 105, 26, spherical("#b07a50", "#7f4c38")), standing("🐖", 865, 968, 165)],
    [standing("🐓", 650, 1050, 150, { flip: true }), standing("🐤", 575, 1105, 58, { flip: true })],
    standing("🐥", 700, 1150, 66),
    standing("🐣", 560, 1185, 64),
    standing("🐇", 620, 860, 76),
    emoji("🦋", 500, 1010, 50, { rotation: 20 }),
  ];
}

function pond(rng: Rng): Svg {
  const shore = "M-20 1010Q140 960 320 1000T420 1120Q380 1220 200 1220H-20Z";
  const bulrush = (x: number, y: number): Svg => [
    place(x, y, {}, tuft("#2c8f4c")),
    line(`M${x} ${y}l6-120`, "#2c8f4c", 4),
    line(`M${x + 5} ${y - 96}l1-26`, "#7f4c32", 12),
  ];
  return [
    line(shore, "#e5cf8f", 20),
    path(shore, vertical("#9fe8f5", "#3aaee8", "#2378cc")),
    ripples(24, [0, 1020, 370, 1190], "#ffffff99", rng),
    [ellipse(265, 1116, 76, 12, "#ffffff66"), emoji("🦆", 265, 1062, 130, { flip: true })],
    [ellipse(150, 1122, 34, 7, "#ffffff66"), emoji("🐤", 150, 1102, 54, { flip: true }), emoji("🪷", 230, 1166, 58)],
    [bulrush(24, 1200), bulrush(70, 1220), bulrush(400, 1215)],
  ];
}

function garden(): Svg {
  const row = (crop: string, y: number, size: number): Svg => {
    const ridge: Curve = [810 + (y - 1050) / 6, y, 950, y - 14, 1100, y + 4];
    return [
      stroke(ridge, "#6b3f30", 50),
      place(0, -8, {}, stroke(ridge, "#96603c", 28)),
      along(ridge, 4, (stop) => emoji(crop, stop.x, stop.y - 26, size)),
    ];
  };
  return [
    [row("🥬", 1060, 68), row("🍅", 1125, 62), row("🥕", 1190, 78)],
    emoji("🌻", 1150, 940, 180),
    emoji("🌻", 1070, 1030, 150, { rotation: -8 }),
    emoji("🌻", 1150, 1115, 200, { rotation: 5 }),
    emoji("🐝", 1030, 900, 56, { flip: true }),
  ];
}
