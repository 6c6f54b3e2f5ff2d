import sharp, { type Sharp } from "sharp";
import { emojiDefinitions } from "./emoji.ts";
import { markup, type Svg } from "./svg.ts";

/** Turns a drawing into pixels once, however many files are then made from them. */
export async function render(drawing: Svg, width: number, height = width): Promise<Sharp> {
  const body = markup(drawing);
  const document = markup([
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    ["<defs>", await emojiDefinitions(body), "</defs>"],
    body,
    "</svg>",
  ]);
  const pixels = await sharp(Buffer.from(document)).raw().toBuffer();
  return sharp(pixels, { raw: { width, height, channels: 4 } });
}
