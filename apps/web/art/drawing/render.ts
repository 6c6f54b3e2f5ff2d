import sharp, { type Sharp } from "sharp";
import { emojiDefinitions } from "./emoji.ts";
import { markup, type Svg } from "./svg.ts";

/** Rasterises a drawing. The result can be cloned to make several files. */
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
