import type { TileSet } from "@tilerace/engine";
import sharp, { type Sharp } from "sharp";
import { SHEET } from "../../src/boards/link/sets/face.ts";
import { FACES } from "../../src/boards/link/sets/index.ts";
import { openEmoji } from "../drawing/emoji.ts";
import { render } from "../drawing/render.ts";
import { place } from "../drawing/svg.ts";
import { drawMahjong } from "./mahjong.ts";
import { drawSymbol } from "./symbols.ts";

/** Every face of a set on one transparent sheet. */
export async function drawSheet(set: TileSet): Promise<Sharp> {
  const { columns, rows, side } = SHEET;
  const faces = await Promise.all(
    (await FACES[set]()).map(async ({ code }, index) => ({
      input: await (await drawFace(set, code)).raw().toBuffer(),
      raw: { width: side, height: side, channels: 4 as const },
      left: (index % columns) * side,
      top: Math.floor(index / columns) * side,
    })),
  );
  return sharp({
    create: { width: columns * side, height: rows * side, channels: 4, background: "transparent" },
  }).composite(faces);
}

/** A drawing's code is two words, and it is 100 units square. */
async function drawFace(set: TileSet, code: string): Promise<Sharp> {
  const [kind = "", name] = code.split(" ");
  if (name === undefined) return openEmoji(code).resize(SHEET.side);
  const drawing = (set === "mahjong" ? drawMahjong : drawSymbol)(kind, name);
  return render(place(0, 0, { scale: SHEET.side / 100 }, drawing), SHEET.side);
}
