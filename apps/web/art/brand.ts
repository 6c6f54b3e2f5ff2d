import type { Sharp } from "sharp";
import { emoji } from "./drawing/emoji.ts";
import { vertical, radial } from "./drawing/paint.ts";
import { render } from "./drawing/render.ts";
import { circle, line, place, rect, type Svg } from "./drawing/svg.ts";

const TABLE = "#17493d";
const GOLD = "#ffd23f";
const MASCOT = "🐼";

/** A tile 100 units square, centred on the origin. */
function tile(face: string): Svg {
  return [
    rect(-50, -44, 100, 94, vertical("#e3c48a", "#c9a262"), 17),
    rect(-50, -50, 100, 91, vertical("#fffef8", "#faeed0"), 17),
    emoji(face, 0, -5, 80),
  ];
}

const tileShadow = rect(-51, -42, 102, 98, "#06201a55", 20);

/** The tile keeps within the central 80% circle, which every mask leaves whole. */
export function drawIcon(): Promise<Sharp> {
  return render([rect(0, 0, 512, 512, TABLE), place(256, 252, { scale: 3 }, tileShadow, tile(MASCOT))], 512);
}

export function drawFavicon(): Promise<Sharp> {
  return render(place(32, 32, { scale: 0.64 }, tile(MASCOT)), 64);
}

const CARD_BOARD = [
  "🐝 🦄 🐢 🦁 🐳 🐞 🦉 🐷 🦀",
  "🐮 🐙 .. .. .. .. .. 🦜 🐧",
  "🦀 🐧 🐼 🦊 🐸 🐣 .. 🐳 🦁",
  "🐠 🦜 🐷 🐙 🦄 🐢 🐼 🦊 🐸",
  "🦚 🐰 🦋 🐣 🐮 🦉 🐝 🐞 🐠",
];
const CARD_LINK = "M-220 0V-110H220V110";
const CARD_PITCH = 110;

function cardTile(face: string): Svg {
  if (face === "..") return [];
  if (face !== MASCOT) return [tileShadow, tile(face)];
  const halo = circle(0, 0, 110, radial(GOLD, `${GOLD}aa`, `${GOLD}00`));
  return [halo, place(0, 0, { scale: 1.08 }, rect(-57, -57, 114, 114, GOLD, 23), tile(face))];
}

/** The link preview: a tilted board at the moment that two pandas link. */
export function drawCard(): Promise<Sharp> {
  const cells = CARD_BOARD.flatMap((faces, row) => faces.split(" ").map((face, column) => ({ face, row, column })));
  const tiles = (linked: boolean): Svg =>
    cells
      .filter(({ face }) => (face === MASCOT) === linked)
      .map(({ face, row, column }) => place((column - 4) * CARD_PITCH, (row - 2) * CARD_PITCH, {}, cardTile(face)));
  const link = [
    [52, 40, 28].map((width) => line(CARD_LINK, `${GOLD}1c`, width)),
    line(CARD_LINK, GOLD, 16),
    line(CARD_LINK, "#fff6cf", 5),
  ];
  const sparkles = [emoji("✨", -150, -128, 62), emoji("✨", 236, -124, 74)];
  const board = place(600, 335, { scale: 1.38, rotation: -5 }, tiles(false), link, tiles(true), sparkles);
  return render([rect(0, 0, 1200, 630, TABLE), board], 1200, 630);
}
