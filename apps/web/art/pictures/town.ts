import type { Rng } from "../drawing/rng.ts";
import { along, stroke, type Curve, type CurvePoint } from "../drawing/curve.ts";
import { emoji, standing } from "../drawing/emoji.ts";
import { horizontal, vertical, lighter, darker, diagonal } from "../drawing/paint.ts";
import { circle, clipped, faded, line, path, place, rect, reflected, repeat, type Svg } from "../drawing/svg.ts";
import { glow, ripples, starfield } from "../motifs/light.ts";
import { blossoms, foliage, tree, vine } from "../motifs/plants.ts";
import { balloon, clouds, flock } from "../motifs/sky.ts";
import { SIDE, type Picture } from "./picture.ts";

const CREAM = "#fff3dc";
const FAIRGROUND = ["#ff4f6b", "#ffd23f", "#2fc8c0", "#8a6bff", "#ff9440"];
const STREET = 830;
const HOUSE_WIDTH = 132;

const GABLES = {
  pointed: "M-64 0L0-84L64 0",
  stepped: "M-64 0V-24H-44V-48H-22V-74H22V-48H44V-24H64V0",
  bell: "M-64 0Q-30-10-32-50A32 32 0 0 1 32-50Q30-10 64 0",
};

const HOUSES = [
  { x: 64, floors: 4, wall: "#2fb0b0", gable: GABLES.stepped, sign: "📚" },
  { x: 194, floors: 3, wall: "#ffb93a", gable: GABLES.bell, sign: "🥐" },
  { x: 324, floors: 3, wall: "#f0566b", gable: GABLES.pointed, sign: "💐" },
  { x: 454, floors: 2, wall: "#5a8ff0", gable: GABLES.stepped, sign: "🧸" },
  { x: 746, floors: 2, wall: "#ff8fb5", gable: GABLES.bell, sign: "🍰" },
  { x: 876, floors: 2, wall: "#62c07a", gable: GABLES.pointed, sign: "🍕" },
  { x: 1006, floors: 3, wall: "#9a70e0", gable: GABLES.stepped, sign: "🎸" },
  { x: 1136, floors: 3, wall: "#ff8a45", gable: GABLES.bell, sign: "🍦" },
];

/** A canal town on the evening of its fair. */
export const town: Picture = (rng) => {
  const waterfront = [HOUSES.map((plan) => house(plan, rng)), place(600, STREET, {}, clockTower())];
  return [
    sky(rng),
    skyline(rng),
    place(930, 350, {}, bigWheel()),
    waterfront,
    bunting(),
    canal(waterfront, rng),
    street(rng),
    boats(rng),
  ];
};

function firework(x: number, y: number, scale: number, colour: string): Svg {
  const spark = [line("M0-20V-50", colour, 3.5), circle(0, -60, 3.5, CREAM)];
  const sparks = repeat(18, (index) => place(0, 0, { rotation: index * 20, scale: index % 2 === 0 ? 1 : 0.7 }, spark));
  return place(x, y, { scale }, faded(0.5, glow(0, 0, 70, colour)), sparks);
}

function sky(rng: Rng): Svg {
  return [
    rect(0, 0, SIDE, 700, vertical("#4a3aa8", "#b05ac0", "#ff8a96", "#ffc47a", "#ffe9a0")),
    starfield(64, [0, 0, SIDE, 140], rng),
    [glow(430, 440, 260, "#fff0b0"), circle(430, 440, 74, "#fffbe0")],
    clouds("#ffd9d0", "#f07fb0", [80, 225, 0.8], [470, 330, 0.7], [760, 215, 0.55], [1160, 200, 0.7]),
    firework(760, 78, 1.05, "#ffd23f"),
    firework(900, 60, 0.7, "#6bf0e0"),
    firework(1130, 70, 0.9, "#ff9ad0"),
    emoji("🌙", 66, 66, 84),
    place(290, 140, { scale: 1.45, rotation: -4 }, balloon("#1fb8b8", CREAM)),
    place(455, 90, { scale: 0.62 }, balloon("#ffb02a", "#f0455a")),
    flock(6, [380, 190, 530, 270], "#5a2a7a", rng),
    [emoji("🎈", 1020, 90, 64, { rotation: 10 }), emoji("🪁", 170, 290, 76, { flip: true })],
  ];
}

function skyline(rng: Rng): Svg {
  return repeat(20, (index) => {
    const [x, top] = [index * 62 - 10, rng.between(450, 540)];
    const colour = rng.pick(["#d878a8", "#c070b0", "#e88aa0"]);
    return [
      path(`M${x} 700V${top}l31 ${-rng.between(20, 70)}L${x + 62} ${top}V700Z`, colour),
      line(`M${x + 20} ${top + 14}v90m22 0v-90`, "#ffe9a0", 6, "6 22"),
    ];
  });
}

function bigWheel(): Svg {
  const [radius, cabins] = [170, 12];
  const rim = (reach: number): string =>
    `M${-reach} 0a${reach} ${reach} 0 0 1 ${reach * 2} 0a${reach} ${reach} 0 0 1 ${-reach * 2} 0`;
  const cabin = (index: number): Svg => {
    const angle = (index / cabins) * Math.PI * 2;
    const [x, y, colour] = [Math.cos(angle) * radius, Math.sin(angle) * radius, FAIRGROUND[index % FAIRGROUND.length]!];
    return [
      line(`M0 0L${x} ${y}`, CREAM, 3),
      rect(x - 20, y, 40, 42, vertical(lighter(colour), colour, darker(colour)), 14),
      rect(x - 13, y + 9, 26, 13, "#fffbe0", 4),
    ];
  };
  return [
    line("M-110 340L0 0L110 340", "#6a3a96", 13),
    [line(rim(radius), "#6a3a96", 11), line(rim(radius), "#ffe97a", 6, "0 16"), line(rim(100), CREAM, 4)],
    repeat(cabins, cabin),
    [circle(0, 0, 30, "#6a3a96"), emoji("⭐", 0, -1, 46)],
  ];
}

function shopfront(colour: string, sign: string): Svg {
  const stripe = (index: number): Svg =>
    path(`M${index * 17 - 59.5} -104h17v24a8.5 8.5 0 0 1-17 0Z`, index % 2 === 0 ? darker(colour, 0.25) : CREAM);
  return [
    rect(-57, -90, 114, 90, darker(colour, 0.55)),
    rect(-51, -76, 68, 62, vertical("#fff6c8", "#ffc060"), 4),
    emoji(sign, -17, -43, 54),
    [rect(25, -70, 26, 70, lighter(colour, 0.2), 4), rect(30, -62, 16, 26, "#ffe9a0", 3), repeat(7, stripe)],
  ];
}

function house({ x, floors, wall, gable, sign }: (typeof HOUSES)[number], rng: Rng): Svg {
  const height = 116 + floors * 74;
  const casement = (left: number, top: number): Svg => {
    const glass = rng.pick([
      vertical("#fff6c0", "#ffb84a"),
      vertical("#fff6c0", "#ffd98a"),
      vertical("#4a4aa8", "#b08ae0"),
    ]);
    const box = [
      rect(left - 5, top + 44, 42, 9, "#3f9a55", 4),
      blossoms(4, [left, top + 40, left + 32, top + 46], FAIRGROUND, rng),
    ];
    return [
      rect(left - 4, top - 4, 40, 54, CREAM, 6),
      rect(left, top, 32, 46, glass, 4),
      line(`M${left + 16} ${top}v46m-16-28h32`, CREAM, 2.5),
      rng.pick([box, []]),
    ];
  };
  const paint = diagonal(lighter(wall, 0.15), wall, darker(wall, 0.25));
  const roof = [path(gable, vertical(lighter(wall), lighter(wall, 0.1))), line(gable, CREAM, 7)];
  const atticWindow = [circle(0, -30, 15, CREAM), circle(0, -30, 10, darker(wall, 0.55))];
  return place(x, STREET, {}, [
    rect(-HOUSE_WIDTH / 2, -height, HOUSE_WIDTH, height, paint),
    place(0, -height, {}, roof, atticWindow),
    repeat(floors, (floor) => [casement(-45, 14 - height + floor * 74), casement(13, 14 - height + floor * 74)]),
    shopfront(wall, sign),
  ]);
}

function clockTower(): Svg {
  const stone = horizontal("#ffe6b8", "#f5c08f", "#c8808a");
  const arch = (x: number, y: number): Svg => rect(x - 13, y, 26, 62, vertical("#5a2a7a", "#ffb84a"), 13);
  return [
    rect(-80, -400, 160, 400, stone),
    repeat(15, (course) => line(`M${(course % 2) * 18 - 76} ${-14 - course * 26}H76`, "#a85a6a33", 9, "20 26")),
    arch(-36, -360),
    arch(0, -360),
    arch(36, -360),
    arch(-24, -250),
    arch(24, -250),
    rect(-86, -280, 172, 12, CREAM, 4),
    [rect(-50, -140, 100, 190, CREAM, 50), rect(-41, -131, 82, 180, vertical("#5a2a7a", "#ff9a5a"), 41)],
    [rect(-90, -550, 180, 156, stone, 6), rect(-98, -404, 196, 14, CREAM, 5)],
    path("M-100-552Q-30-600 0-740Q30-600 100-552Z", horizontal("#5ae0c8", "#1f9aa8", "#2a558f")),
    [rect(-102, -560, 204, 14, CREAM, 5), rect(-11, -622, 22, 42, "#ffe08a", 11), emoji("🐓", 0, -764, 58)],
    [circle(0, -474, 64, "#8a3f6b"), circle(0, -474, 56, "#fffbe6")],
    repeat(12, (hour) => place(0, -474, { rotation: hour * 30 }, line("M0-43V-49", "#8a3f6b", 4))),
    line("M-22-456L0-474L26-504", "#3a2060", 6),
  ];
}

function bunting(): Svg {
  const strings: Curve[] = [
    [520, 440, 330, 600, 128, 440],
    [680, 440, 860, 620, 1200, 520],
  ];
  const flag = ({ x, y, rotation, index }: CurvePoint): Svg => {
    const hanging = { rotation: Math.abs(rotation) > 90 ? rotation + 180 : rotation };
    return place(x, y, hanging, path("M-12 0H12L0 30Z", FAIRGROUND[index % FAIRGROUND.length]!));
  };
  return strings.map((string) => [stroke(string, CREAM, 2.5), along(string, 15, flag)]);
}

function canal(waterfront: Svg, rng: Rng): Svg {
  return [
    rect(0, 880, SIDE, 320, vertical("#5a5ad0", "#25a5dc", "#2a5fc8")),
    clipped("M0 900H1200V1200H0Z", faded(0.26, reflected(900, waterfront))),
    glow(600, 1050, 170, "#ffc08a", 150),
    ["#ffffff77", "#ffd08aaa", "#2a4fa888"].map((colour) => ripples(56, [0, 970, SIDE, SIDE], colour, rng)),
  ];
}

function street(rng: Rng): Svg {
  const quay = "M0 880H1200V975H880A70 62 0 0 0 740 975H700A100 80 0 0 0 500 975H460A70 62 0 0 0 320 975H0Z";
  const stone = (index: number): Svg => {
    const course = Math.floor(index / 27);
    const colour = rng.pick(["#e8a890", "#d08a8a", "#f0bf9a", "#b8788f"]);
    return rect((index % 27) * 46 - (course % 2) * 23, 886 + course * 22, 42, 18, colour, 5);
  };
  return [
    rect(0, STREET, SIDE, 52, vertical("#b07fa5", "#f0c4b0")),
    rect(320, 880, 560, 94, vertical("#1c1250", "#2a2a8a", "#2a4fb0aa")),
    emoji("🏮", 600, 926, 50),
    path(quay, "#8a557f"),
    clipped(quay, repeat(108, stone)),
    rect(0, 874, SIDE, 12, CREAM),
    line("M320 972A70 62 0 0 1 460 972M500 972A100 80 0 0 1 700 972M740 972A70 62 0 0 1 880 972", CREAM, 9),
    [place(112, 866, { scale: 1 }, tree("#ff9ac0", rng)), place(1052, 866, { scale: 1 }, tree("#58b85a", rng))],
    standing("🚌", 600, 876, 160),
    standing("🚕", 270, 876, 104, { flip: true }),
    standing("🚴", 410, 874, 84, { flip: true }),
    [standing("🐩", 790, 872, 62), standing("🛵", 950, 876, 84), emoji("🐈‍⬛", 454, 466, 56), emoji("🛟", 180, 928, 60)],
    emoji("⚓", 1020, 928, 60),
    vine([1200, 884, 1130, 880, 1110, 970], 9, "#3fb85a", 0.3),
    vine([0, 884, 50, 890, 60, 960], 7, "#8fd44c", 0.3),
  ];
}

function boat(hull: string, ...cargo: Svg[]): Svg {
  return [
    glow(0, 34, 170, "#1a2a80", 22),
    cargo,
    path(
      "M-150-34Q-110-6 0-6T150-34Q130 34 80 34H-80Q-130 34-150-34",
      vertical(lighter(hull, 0.2), hull, darker(hull)),
    ),
    [line("M-150-34Q-110-6 0-6T150-34", CREAM, 7), line("M-120 38q30 8 60 0t60 0t60 0t60 0", "#ffffffaa", 4)],
  ];
}

function boats(rng: Rng): Svg {
  const flowers = ["🌷", "🌻", "💐", "🌷"].map((flower, index) =>
    emoji(flower, index * 44 - 96, -42, 84, { rotation: index * 8 - 14 }),
  );
  const planter = (x: number, colours: readonly string[]): Svg => [
    foliage(x, 1190, 110, "#2f9a62", rng),
    blossoms(30, [x - 85, 1125, x + 85, SIDE], colours, rng),
  ];
  return [
    place(250, 1050, { scale: 0.75 }, boat("#ffb02a", emoji("🐸", -50, -40, 84), emoji("🐰", 46, -52, 110))),
    place(600, 1120, { scale: 1.15, rotation: -2 }, boat("#e8384f", emoji("🐼", 88, -46, 84), flowers)),
    emoji("🦢", 930, 1060, 130),
    emoji("🦢", 1040, 1030, 78),
    emoji("🦆", 330, 1150, 74, { flip: true }),
    emoji("🪷", 870, 1160, 56),
    [planter(60, ["#ff7fa8", "#ffffff"]), planter(1140, ["#ffd23f", "#c8a0ff"])],
  ];
}
