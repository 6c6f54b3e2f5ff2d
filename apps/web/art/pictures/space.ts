import type { Rng } from "../drawing/rng.ts";
import { along, type Curve } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { horizontal, vertical, lighter, mix, spherical, darker, diagonal } from "../drawing/paint.ts";
import { circle, clipped, ellipse, faded, line, path, place, rect, repeat, type Svg } from "../drawing/svg.ts";
import { constellation, glow, shootingStar, sparkle, starfield } from "../motifs/light.ts";
import { SIDE, type Picture } from "./picture.ts";

/** A rocket leaves an outpost on a violet moon, and passes a ringed planet. */
export const space: Picture = (rng) => [
  nebula(rng),
  place(190, 170, { rotation: -24 }, galaxy(rng)),
  place(785, 370, { rotation: -18 }, ringedPlanet(rng)),
  neighbours(rng),
  moon(rng),
  launch(rng),
  outpost(rng),
];

function nebula(rng: Rng): Svg {
  const veil = (course: Curve, from: string, to: string): Svg =>
    along(course, 14, ({ x, y, share }) =>
      faded(
        0.55,
        glow(x + rng.between(-50, 50), y + rng.between(-60, 60), rng.between(110, 230), mix(from, to, share)),
      ),
    );
  return [
    rect(0, 0, SIDE, SIDE, diagonal("#0d0f45", "#24126b", "#0b1c5c")),
    veil([-50, 620, 300, 380, 620, -20], "#ff3d9a", "#5a3df0"),
    veil([500, 820, 1100, 760, 1220, 180], "#7a3df0", "#12c4d8"),
    glow(600, 960, 800, "#ff8a6b", 240),
    starfield(420, [0, 0, SIDE, 920], rng),
  ];
}

function galaxy(rng: Rng): Svg {
  const arm = (start: number): Svg =>
    repeat(70, (step) => {
      const [angle, reach] = [start + step / 13, 14 + step * 2.3];
      const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.6];
      const colour = mix("#ffb0e0", "#5ac8ff", step / 70);
      return [
        faded(0.4, glow(x, y, 26 - step / 6, colour)),
        circle(x + rng.between(-9, 9), y + rng.between(-9, 9), rng.between(1, 2.6), "#ffffff"),
      ];
    });
  return [arm(0), arm(Math.PI), glow(0, 0, 70, "#fff3c8", 46)];
}

/** A banded globe 200 units across. */
function globe(bands: readonly string[], rng: Rng): Svg {
  const stripes = bands.map((colour, index) => {
    const [top, wave] = [(index * 200) / bands.length - 112, rng.between(4, 16)];
    return path(`M-110 ${top}q36 ${wave + 8} 72 8t74 2t74-10V110H-110Z`, colour);
  });
  const storms = rng.scatter(14, [-85, -80, 85, 85], (x, y) => rect(x, y, rng.between(8, 30), 3.4, "#ffffff55", 2));
  return [
    clipped("M-100 0A100 100 0 0 1 100 0A100 100 0 0 1-100 0", stripes, storms),
    circle(0, 0, 100.4, spherical("#ffffff55", "#ffffff00", "#2a0f6b33", "#1a0a55dd")),
  ];
}

function ringedPlanet(rng: Rng): Svg {
  const rings = [
    [300, "#b58aff", 12],
    [330, "#ffd9a0", 22],
    [366, "#ff9ec0", 12],
    [392, "#8fe8ff", 6],
  ] as const;
  const half = (sweep: 0 | 1): Svg =>
    rings.map(([reach, colour, width]) =>
      line(`M${-reach} 0A${reach} ${reach * 0.27} 0 0 ${sweep} ${reach} 0`, colour, width),
    );
  const north = ["#ffe9b0", "#ffc45a", "#ff9448", "#ffdf9a", "#f7645a"];
  const south = ["#ffab55", "#ffd08a", "#e8487f", "#ff8a62", "#b03a9a"];
  return [
    glow(0, 0, 360, "#ff8a7a"),
    half(1),
    place(0, 0, { scale: 2.25 }, globe([...north, ...south], rng)),
    ellipse(70, -62, 38, 19, spherical("#ffd9a0", "#e0405a")),
    half(0),
  ];
}

function asteroid(colour: string): Svg {
  return [
    path("M-20-8L-8-20L12-18L22-2L14 17L-8 20L-21 8Z", spherical(lighter(colour, 0.4), colour, darker(colour, 0.6))),
    [circle(-6, -6, 5, darker(colour)), circle(8, 6, 3.5, darker(colour))],
  ];
}

function neighbours(rng: Rng): Svg {
  return [
    constellation([420, 50, 480, 36, 530, 66, 580, 90, 596, 146, 668, 126, 660, 66, 580, 90]),
    constellation([1010, 430, 1050, 490, 1096, 452, 1130, 520, 1176, 470]),
    [glow(110, 450, 130, "#4db8ff"), emoji("🌍", 110, 450, 165), emoji("🌕", 216, 366, 50)],
    place(1105, 95, { scale: 0.7, rotation: 20 }, globe(["#c8fff0", "#4fe0c8", "#a0f5e0", "#1fb0c0", "#4f8ff0"], rng)),
    place(70, 710, { scale: 0.42, rotation: -30 }, globe(["#f5ffb0", "#a5e055", "#e5f58a", "#3fb86b"], rng)),
    [emoji("☄️", 900, 78, 130), emoji("🛰️", 400, 240, 125, { rotation: -10 }), emoji("🌟", 770, 56, 56)],
    glow(190, 640, 70, "#ffc8f0"),
    emoji("👾", 190, 640, 78, { rotation: -12 }),
    emoji("🌙", 1150, 310, 76),
    emoji("💫", 320, 420, 70),
    place(665, 660, { scale: 0.36, rotation: 30 }, globe(["#ffd0f0", "#ff6bb5", "#ffa5d8", "#c03fa5"], rng)),
    shootingStar(530, 205, "#8fe8ff"),
    shootingStar(30, 590, "#ffe97a"),
    shootingStar(150, 780, "#ff9ad8"),
    shootingStar(30, 70, "#9affc0"),
    [glow(56, 300, 60, "#ff7a4a"), circle(56, 300, 26, spherical("#ffd08a", "#f0553a", "#8a1f5a"))],
    along([490, 790, 850, 760, 1200, 540], 20, ({ x, y }) =>
      place(
        x,
        y + rng.between(-42, 42),
        { scale: rng.between(0.4, 1.3), rotation: rng.between(0, 360) },
        asteroid(rng.pick(["#a58ac8", "#d89a8a", "#7f8fd0"])),
      ),
    ),
  ];
}

function moon(rng: Rng): Svg {
  const crater = [
    ellipse(0, 2, 48, 16, vertical("#f0b8f555", "#f0b8f599")),
    ellipse(0, 0, 42, 12, vertical("#2f1878", "#6a3fc0")),
  ];
  return [
    path(
      "M0 860L70 800L130 850L190 820L300 920L640 900L720 840L770 880L850 810L940 880L1090 790L1200 860V1000H0Z",
      vertical("#8a3fb5", "#4a2496"),
    ),
    path(
      "M70 800L56 870L0 900V860ZM720 840L706 910L640 900ZM850 810L836 900L770 880ZM1090 790L1060 890L940 880Z",
      "#ff9ab588",
    ),
    path("M0 950Q600 840 1200 950V1200H0Z", vertical("#f5b0e0", "#b070e0", "#6a3fc0", "#3f2896")),
    rng.scatter(22, [0, 960, SIDE, SIDE], (x, y) =>
      place(x, y, { scale: rng.between(0.4, 1) * (y / 1000) ** 2 }, crater),
    ),
    rng.scatter(36, [0, 950, SIDE, SIDE], (x, y) =>
      place(x, y, { scale: rng.between(0.15, 0.4) }, asteroid("#9a6bd8")),
    ),
  ];
}

function rocket(): Svg {
  const body = "M0-190C70-120 76 10 46 100H-46C-76 10-70-120 0-190";
  const fin = path("M50 0Q118 50 104 150Q80 104 42 92Z", diagonal("#ff6a6a", "#c01f55"));
  return [
    glow(0, 190, 130, "#ffb03d"),
    path("M-34 116Q-58 200 0 310Q58 200 34 116Z", vertical("#ffe04a", "#ff8a2a", "#ff3d6b")),
    path("M-20 116Q-30 170 0 232Q30 170 20 116Z", vertical("#ffffff", "#ffe97a")),
    [fin, place(0, 0, { flip: true }, fin), rect(-38, 92, 76, 28, horizontal("#9fa5d0", "#4a4480"), 8)],
    path(body, "#ffffff"),
    clipped(body, ellipse(0, -170, 100, 68, "#f5405a"), line("M-70 46Q0 66 70 46", "#ffc53d", 16)),
    path(body, horizontal("#ffffff33", "#ffffff00", "#3a249666")),
    circle(0, -34, 46, diagonal("#ffe27a", "#e08a2a")),
    circle(0, -34, 37, spherical("#9ff0ff", "#2a6be0")),
    emoji("🐼", 0, -33, 60),
    line("M0 66V140", "#e0305a", 12),
  ];
}

function launch(rng: Rng): Svg {
  const smoke = along([320, 790, 250, 900, 240, 975], 60, ({ x, y, share }) => {
    const colour = mix("#ffd9a0", "#f5d8ff", share);
    const drift = rng.between(-1, 1) * (14 + share ** 3 * 150);
    const paint = spherical("#ffffff", colour, mix(colour, "#8a4fd0", 0.6));
    return circle(x + drift, y, rng.between(12, 24) + share * 18, paint);
  });
  return [smoke, place(420, 575, { rotation: 24, scale: 0.95 }, rocket())];
}

function crystals(colour: string): Svg {
  const shard = [
    path("M-12 0L-17-76L0-104V0Z", vertical(lighter(colour, 0.7), colour)),
    path("M12 0L17-76L0-104V0Z", vertical(colour, darker(colour, 0.45))),
  ];
  return [
    glow(0, -40, 90, colour),
    [-44, 40, -20, 18, 0].map((rotation, index) =>
      place(rotation / 3, 0, { rotation, scale: 0.55 + index * 0.11 }, shard),
    ),
  ];
}

function greenhouse(...crops: Svg[]): Svg {
  const dome = "M-120 0A120 120 0 0 1 120 0Z";
  return [
    [path(dome, vertical("#2a5fc0cc", "#7ff5d8")), crops, path(dome, spherical("#ffffff77", "#bff5ff11", "#bff5ff66"))],
    line(`${dome}M-56 0Q-56-90 0-120Q56-90 56 0M-102-62Q0-44 102-62`, "#e5fbffbb", 3),
    [rect(-132, -4, 264, 34, vertical("#ffffff", "#9f9ad8"), 12), line("M-108 13H112", "#ffab2a", 10, "10 26")],
  ];
}

function saucer(): Svg {
  return [
    ellipse(0, 22, 46, 14, "#f5ff9a"),
    emoji("👽", 0, -46, 60),
    circle(0, -30, 54, spherical("#ffffff88", "#7fe8ff22", "#7fe8ff99")),
    ellipse(0, 0, 112, 27, vertical("#ffffff", "#a5a8e0", "#4f489a")),
    along([-98, -4, 0, 20, 98, -4], 6, ({ x, y, index }) => circle(x, y, 7, index % 2 === 0 ? "#ff4f8a" : "#ffd23f")),
  ];
}

function outpost(rng: Rng): Svg {
  return [
    [standing("📡", 480, 940, 110), rect(700, 966, 140, 28, vertical("#ffffff", "#8f8ad0"))],
    place(850, 975, { scale: 0.55 }, greenhouse(emoji("🌷", -40, -40, 90), emoji("🌻", 36, -50, 110))),
    place(650, 1000, {}, greenhouse(emoji("🌴", 0, -54, 116), emoji("🌳", -70, -32, 72), emoji("🍄", 72, -24, 54))),
    path("M1022 740H1088L1160 1030Q1055 1066 950 1030Z", vertical("#f5ff9aee", "#7fffc055")),
    place(1055, 720, {}, saucer()),
    emoji("🐄", 1055, 900, 116, { rotation: -22 }),
    [standing("🔭", 425, 1160, 150, { flip: true }), standing("🐧", 290, 1156, 104)],
    [circle(290, 1108, 62, spherical("#ffffff55", "#bff5ff11", "#bff5ff99")), emoji("🚩", 580, 1110, 110)],
    ellipse(790, 1160, 76, 22, "#e0a5f0"),
    ellipse(790, 1157, 62, 14, "#2a1670"),
    clipped("M700 1000H880V1157H852Q790 1184 728 1157H700Z", emoji("🐙", 790, 1124, 124)),
    place(70, 1190, { scale: 1.6 }, crystals("#2fe0e8")),
    place(1125, 1205, { scale: 1.45 }, crystals("#ff5ab5")),
    place(950, 1140, { scale: 0.7 }, crystals("#ffc53d")),
    place(660, 1200, { scale: 0.55 }, crystals("#6bf08a")),
    rng.scatter(12, [0, 1020, SIDE, 1180], (x, y) => sparkle(x, y, 8)),
  ];
}
