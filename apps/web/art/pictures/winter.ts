import type { Area, Rng } from "../drawing/rng.ts";
import { along, stroke, type Curve } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { horizontal, vertical, lighter, mix, darker, diagonal } from "../drawing/paint.ts";
import { circle, clipped, ellipse, faded, line, path, place, rect, repeat, type Svg } from "../drawing/svg.ts";
import { constellation, glow, ripples, shootingStar, starfield } from "../motifs/light.ts";
import { fir } from "../motifs/plants.ts";
import { SIDE, type Picture } from "./picture.ts";

const SNOW = "#f5f9ff";
const LAMPLIGHT = "#ffd26b";
const BULBS = ["#ff5a6b", "#ffd23f", "#5ae0ff", "#ff9ae0", "#9aff8a"];

/** A mountain village gathers round its lit tree, under the northern lights. */
export const winter: Picture = (rng) => [
  sky(rng),
  mountains(rng),
  viaduct(),
  village(rng),
  place(600, 900, {}, greatTree()),
  pond(rng),
  foreground(),
  rng.scatter(170, [0, 250, SIDE, SIDE], (x, y) => circle(x, y, rng.between(1.5, 4), "#ffffffcc")),
];

function aurora(hem: Curve, from: string, to: string): Svg {
  return along(hem, 90, ({ x, y, share }) => {
    const colour = mix(from, to, share);
    const height = 170 + 40 * Math.sin(share * 23) + 20 * Math.sin(share * 67);
    const curtain = vertical("#b05aff00", "#8a6bff22", `${colour}44`, `${colour}88`, `${colour}ee`, `${colour}00`);
    return faded(
      Math.sin(share * Math.PI) ** 0.5 * 0.6,
      rect(x - 10, y - height + 26 * Math.sin(share * 11), 20, height, curtain),
    );
  });
}

function sky(rng: Rng): Svg {
  return [
    rect(0, 0, SIDE, 600, vertical("#0c1450", "#1a3a8a", "#5a62c0", "#f0a0c0")),
    aurora([-80, 150, 250, 400, 720, 90], "#3dffa8", "#3de0ff"),
    aurora([380, 330, 800, 330, 1280, 150], "#5affc0", "#ff6bd0"),
    starfield(190, [0, 0, SIDE, 380], rng),
    [glow(1050, 105, 150, "#cfe0ff"), emoji("🌕", 1050, 105, 140)],
    emoji("🦌", 745, 70, 78, { rotation: 14 }),
    emoji("🦌", 818, 92, 78, { rotation: 14 }),
    line("M735 72L812 94L880 122", LAMPLIGHT, 2),
    emoji("🎅", 902, 82, 54, { rotation: 12 }),
    emoji("🎁", 934, 102, 32, { rotation: 20 }),
    emoji("🛷", 906, 116, 86, { rotation: 14 }),
    [emoji("❄️", 60, 56, 64, { rotation: 12 }), emoji("🌟", 300, 64, 50), emoji("❄️", 1150, 230, 48)],
    constellation([385, 84, 420, 40, 462, 70, 510, 34, 552, 80]),
    shootingStar(150, 86, "#ffe97a"),
    shootingStar(660, 290, "#ffc8f0"),
  ];
}

/** A peak whose summit is the origin, with the moon on its right. */
function peak(rock: string): Svg {
  const outline = "M0 0L54 62L84 76L150 170L270 320H-270L-160 160L-110 122L-60 50Z";
  const cap = "M-200 0H200V190L120 150L104 196L62 140L30 200L-4 144L-46 190L-66 136L-118 176L-200 150Z";
  return clipped(
    outline,
    path(outline, vertical(rock, lighter(rock, 0.25))),
    path(cap, vertical("#ffffff", "#c8e8fa")),
    path("M0 0L-14 80L20 130L-20 210L10 320H-280V0Z", "#2a2a9a55"),
  );
}

function woods(count: number, area: Area, scale: number, rng: Rng): Svg {
  return rng.scatter(count, area, (x, y) =>
    place(x, y, { scale: scale * rng.between(0.8, 1.2) }, fir(rng.pick(["#1f6b80", "#24548f", "#1a7a72"]), "#dfeaff")),
  );
}

function mountains(rng: Rng): Svg {
  return [
    [place(400, 330, { scale: 0.85 }, peak("#7078cc")), place(700, 345, { scale: 0.8, flip: true }, peak("#7f78d0"))],
    place(130, 265, { scale: 1.1 }, peak("#4f62b8")),
    place(1170, 330, {}, peak("#5a62bc")),
    place(930, 255, { scale: 1.15 }, peak("#4a5ab5")),
    line("M-10 300L430 440L600 494", "#1c2060", 3),
    line("M412 570L430 432L448 570M412 434L448 446M422 500H438", "#3a3a80", 5),
    emoji("🚡", 90, 366, 84, { rotation: 4 }),
    emoji("🚡", 290, 424, 70, { rotation: 4 }),
    path("M0 560Q260 480 560 560T1200 560V900H0Z", vertical("#c8d8fa", "#8a9ae0")),
    woods(44, [0, 545, SIDE, 620], 0.6, rng),
  ];
}

function viaduct(): Svg {
  const arches = repeat(8, (span) =>
    path(`M${552 + span * 84} 536h84v130h-12v-70a30 30 0 0 0-60 0v70h-12Z`, vertical("#a58ab8", "#5a559f")),
  );
  return [
    arches,
    rect(552, 530, 660, 12, SNOW, 6),
    along([840, 444, 870, 390, 990, 396], 8, ({ x, y, share }) => circle(x, y, 9 + share * 17, "#ffffffbb")),
    glow(800, 500, 46, LAMPLIGHT),
    emoji("🚂", 860, 486, 104),
    repeat(3, (car) => emoji("🚃", 955 + car * 88, 492, 92)),
  ];
}

function chalet(wall: string): Svg {
  const pane = (x: number, y: number): Svg => [
    glow(x, y, 34, LAMPLIGHT),
    rect(x - 13, y - 15, 26, 30, vertical("#fff6c0", "#ffb03d"), 3),
    line(`M${x} ${y - 15}v30m-13-15h26`, darker(wall, 0.5), 2.4),
  ];
  const eaves: Curve = [-74, -64, 0, -44, 74, -64];
  return [
    glow(0, 10, 120, "#ffe0a0", 30),
    rect(32, -156, 22, 56, "#7a4a62"),
    rect(28, -162, 30, 11, SNOW, 5),
    line("M43-174q-14-14 2-26t4-28", "#ffffff77", 10),
    path("M-72 0V-84L0-146L72-84V0Z", diagonal(lighter(wall, 0.15), wall, darker(wall, 0.4))),
    repeat(6, (log) => line(`M-71 ${-8 - log * 14}h142`, "#2a104030", 2)),
    [pane(-42, -32), pane(42, -32), pane(0, -96), rect(-14, -46, 28, 46, darker(wall, 0.6), 9)],
    [line("M-84-72L0-144L84-72", "#4a2a4a", 12), line("M-86-82L0-156L86-82", SNOW, 19)],
    along(eaves, 9, ({ x, y, index }) => circle(x, y, 3.4, BULBS[index % BULBS.length]!)),
    path("M-92 8Q-66-14-30 2Q0 8 30 2Q70-14 92 8Z", "#e8eeff"),
  ];
}

function village(rng: Rng): Svg {
  return [
    path("M0 640Q300 600 600 660T1200 660V1200H0Z", vertical("#b8c8f5", "#eef2ff", "#d0dcfa", "#9fb0ec")),
    place(200, 690, { scale: 0.75 }, chalet("#2f9aa0")),
    place(385, 715, { scale: 0.85, flip: true }, chalet("#e0a03a")),
    [woods(3, [10, 690, 90, 740], 1.1, rng), woods(4, [930, 700, 1190, 730], 0.9, rng)],
    place(830, 770, { scale: 0.9 }, chalet("#8a5ac0")),
    path("M0 810Q200 750 480 810T1200 800V900H0Z", vertical("#f5f8ff", "#dde5fc00")),
    place(240, 885, { scale: 1.3 }, chalet("#d8404f")),
    place(1030, 895, { scale: 1.35, flip: true }, chalet("#b86a3c")),
    ripples(60, [0, 900, SIDE, SIDE], "#8f9fe066", rng),
  ];
}

function greatTree(): Svg {
  const garland = (tier: number): Svg => {
    const [reach, y] = [146 - tier * 27, -76 - tier * 76];
    const swag: Curve = [-reach, y, 0, y + 44, reach * 0.8, y - 24];
    const bulbs = along(swag, 9 - tier, (stop) => {
      const colour = BULBS[(stop.index + tier) % BULBS.length]!;
      return [
        glow(stop.x, stop.y + 7, 22, colour),
        circle(stop.x, stop.y + 7, 8.5, colour),
        circle(stop.x - 2, stop.y + 4, 3, "#ffffff"),
      ];
    });
    return [stroke(swag, LAMPLIGHT, 4), bulbs];
  };
  return [
    [faded(0.55, glow(0, -220, 260, "#ffd070")), glow(0, 0, 280, "#ffd98a", 64)],
    place(0, 0, { scale: 4.7 }, fir("#12804f", "#35b56b")),
    repeat(5, garland),
    [glow(0, -470, 110, "#fff0a0"), emoji("⭐", 0, -470, 92)],
    standing("🎁", -90, 18, 76),
    standing("🧸", -20, 26, 70),
    standing("🎁", 50, 22, 56),
    standing("🎁", 108, 14, 68, { rotation: 8 }),
  ];
}

function pond(rng: Rng): Svg {
  const ice = "M330 1060C330 960 560 960 680 966S960 990 940 1080S700 1180 580 1172S330 1150 330 1060";
  return [
    line(ice, "#ffffff", 22),
    path(ice, diagonal("#b0f0fa", "#58bdf0", "#5a78e0")),
    clipped(
      ice,
      glow(600, 990, 110, "#fff0b0", 130),
      line("M400 1090C480 1000 640 1180 760 1090S640 1020 600 1100S860 1150 900 1060", "#ffffffaa", 3),
    ),
    ripples(14, [390, 1000, 880, 1140], "#ffffff88", rng),
    standing("🐧", 490, 1090, 130, { rotation: -12 }),
    standing("🐧", 640, 1140, 90, { rotation: 16 }),
    standing("🦭", 790, 1080, 130),
  ];
}

function lamp(): Svg {
  return [
    [glow(0, -150, 70, LAMPLIGHT), line("M0 0V-130", "#2a2a60", 7)],
    path("M-10-130L-16-166H16L10-130Z", horizontal("#fffbe0", LAMPLIGHT)),
    path("M-22-165L0-184L22-165Z", "#2a2a60"),
  ];
}

function foreground(): Svg {
  return [
    place(400, 940, {}, lamp()),
    emoji("🪵", 338, 925, 52),
    standing("🦌", 835, 945, 165),
    ellipse(200, 1215, 300, 70, vertical("#ffffff", "#b0c0f5")),
    ellipse(20, 1060, 90, 14, "#7f8fe055"),
    place(20, 1060, { scale: 3.1 }, fir("#14606b", SNOW)),
    emoji("🦉", 62, 868, 70),
    [standing("⛄", 205, 1165, 250), standing("🐇", 370, 1188, 78), standing("🦔", 56, 1180, 80, { flip: true })],
    [place(1175, 1190, { scale: 3.2 }, fir("#14606b", SNOW)), emoji("🐦", 1130, 990, 62)],
    [standing("🛷", 1010, 1180, 150), emoji("🎁", 1026, 1086, 72), standing("🐿️", 880, 1192, 70, { flip: true })],
  ];
}
