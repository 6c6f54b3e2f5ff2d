// The emoji are Microsoft's Fluent Emoji, under the MIT licence: https://github.com/microsoft/fluentui-emoji
import { fileURLToPath } from "node:url";
import sharp, { type Sharp } from "sharp";

/** Opens an emoji's 256 px picture by its code points, such as `1f43c` or `2744-fe0f`. */
export function openEmoji(code: string): Sharp {
  return sharp(fileURLToPath(import.meta.resolve(`@lobehub/fluent-emoji-3d/assets/${code}.webp`)));
}
