// The emoji are Microsoft's Fluent Emoji, under the MIT licence: https://github.com/microsoft/fluentui-emoji
import { fileURLToPath } from "node:url";
import sharp, { type Sharp } from "sharp";
import { radial } from "./paint.ts";
import { ellipse, place, type Pose, type Svg } from "./svg.ts";

/** The code points that name an emoji's file, such as `1f43c` or `2744-fe0f`. */
export function codeOf(symbol: string): string {
  return Array.from(symbol, (character) => character.codePointAt(0)!.toString(16)).join("-");
}

/** Opens an emoji's picture, which is 256 px square and goes soft when drawn much larger. */
export function openEmoji(code: string): Sharp {
  return sharp(fileURLToPath(import.meta.resolve(`@lobehub/fluent-emoji-3d/assets/${code}.webp`)));
}

/** An emoji centred on a point. */
export function emoji(symbol: string, x: number, y: number, size: number, pose: Omit<Pose, "scale"> = {}): Svg {
  return place(x, y, { ...pose, scale: size }, `<use href="#emoji-${codeOf(symbol)}"/>`);
}

/** An emoji with its feet on a point, and a shadow beneath them. */
export function standing(symbol: string, x: number, y: number, size: number, pose: Omit<Pose, "scale"> = {}): Svg {
  return [
    ellipse(x, y, size * 0.52, size * 0.1, radial("#14103866", "#14103840", "#14103800")),
    emoji(symbol, x, y - size * 0.43, size, pose),
  ];
}

/** The pictures of the emoji that some markup uses, each embedded once. */
export function emojiDefinitions(markup: string): Promise<string[]> {
  const codes = new Set(markup.match(/(?<=#emoji-)[\da-f-]+/g));
  return Promise.all(
    Array.from(codes, async (code) => {
      const png = await openEmoji(code).png({ compressionLevel: 1 }).toBuffer();
      const source = `data:image/png;base64,${png.toString("base64")}`;
      return `<image id="emoji-${code}" x="-.5" y="-.5" width="1" height="1" href="${source}"/>`;
    }),
  );
}
