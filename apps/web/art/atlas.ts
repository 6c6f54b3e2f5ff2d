import sharp, { type Sharp } from "sharp";
import { ANIMALS, ATLAS } from "../src/boards/link/animals.ts";
import { openEmoji } from "./drawing/emoji.ts";

/** Every Link face on one transparent sheet. */
export async function drawAtlas(): Promise<Sharp> {
  const { columns, rows, side } = ATLAS;
  const faces = await Promise.all(
    ANIMALS.map(async ({ code }, index) => ({
      input: await openEmoji(code).resize(side).raw().toBuffer(),
      raw: { width: side, height: side, channels: 4 as const },
      left: (index % columns) * side,
      top: Math.floor(index / columns) * side,
    })),
  );
  return sharp({
    create: { width: columns * side, height: rows * side, channels: 4, background: "transparent" },
  }).composite(faces);
}
