import type { TileSet } from "@tilerace/engine";
import type { Sharp } from "sharp";
import { codeOf, openEmoji } from "../drawing/emoji.ts";
import { render } from "../drawing/render.ts";
import { place } from "../drawing/svg.ts";
import { drawMahjong } from "./mahjong.ts";
import { drawSymbol } from "./symbols.ts";

/** In pixels. */
const SIDE = 168;

/** `face` is an emoji, or two words that name a drawing 100 units square. */
export async function drawFace(set: TileSet, face: string): Promise<Sharp> {
  const [kind = "", name] = face.split(" ");
  if (name === undefined) return openEmoji(codeOf(face)).resize(SIDE);
  const drawing = (set === "mahjong" ? drawMahjong : drawSymbol)(kind, name);
  return render(place(0, 0, { scale: SIDE / 100 }, drawing), SIDE);
}
