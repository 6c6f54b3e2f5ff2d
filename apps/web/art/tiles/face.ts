import type { TileSet } from "@tilerace/engine";
import type { Sharp } from "sharp";
import { openEmoji } from "../drawing/emoji.ts";
import { render } from "../drawing/render.ts";
import { place } from "../drawing/svg.ts";
import { drawMahjong } from "./mahjong.ts";
import { drawSymbol } from "./symbols.ts";

/** In pixels. */
const SIDE = 168;

/** A drawing's code is two words, and it is 100 units square. Any other code is an emoji's. */
export async function drawFace(set: TileSet, code: string): Promise<Sharp> {
  const [kind = "", name] = code.split(" ");
  if (name === undefined) return openEmoji(code).resize(SIDE);
  const drawing = (set === "mahjong" ? drawMahjong : drawSymbol)(kind, name);
  return render(place(0, 0, { scale: SIDE / 100 }, drawing), SIDE);
}
