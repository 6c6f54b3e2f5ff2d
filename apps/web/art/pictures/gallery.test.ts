import { describe, expect, it } from "vitest";
import type { Sharp } from "sharp";
import { diagonal } from "../drawing/paint.ts";
import { render } from "../drawing/render.ts";
import { rect } from "../drawing/svg.ts";
import { drawPicture, PICTURE_NAMES } from "./gallery.ts";
import { SIDE } from "./picture.ts";

const CUT = 10;
/** A piece is compared as a glance takes it in: at this many samples a side, which blurs specks away. */
const SAMPLES = 12;
/** The least root-mean-square difference between two pieces, in levels out of 255. */
const MIN_DIFFERENCE = 18;

async function twinsIn(picture: Sharp) {
  const side = CUT * SAMPLES;
  const pixels = await picture.resize(side).removeAlpha().raw().toBuffer();
  const pieces = Array.from({ length: CUT * CUT }, (): number[] => []);
  pixels.forEach((level, at) => {
    const [x, y] = [Math.floor(at / 3) % side, Math.floor(at / 3 / side)];
    pieces[Math.floor(y / SAMPLES) * CUT + Math.floor(x / SAMPLES)]!.push(level);
  });

  return pieces.flatMap((piece, first) =>
    pieces.slice(0, first).flatMap((other, second) => {
      let squares = 0;
      for (let at = 0; at < piece.length; at++) squares += (piece[at]! - other[at]!) ** 2;
      const difference = Math.sqrt(squares / piece.length);
      return difference < MIN_DIFFERENCE ? [`pieces ${second + 1} and ${first + 1}: ${difference.toFixed(1)}`] : [];
    }),
  );
}

describe("a picture cut 10 × 10", () => {
  it.each(PICTURE_NAMES)("has no two pieces alike and no holes: %s", async (name) => {
    const picture = await drawPicture(name);
    expect(await twinsIn(picture.clone())).toEqual([]);
    const opacity = await picture.extractChannel("alpha").raw().toBuffer();
    expect(opacity.equals(Buffer.alloc(opacity.length, 255))).toBe(true);
  });

  it("has pieces alike when it is only a gradient", async () => {
    const sky = await render(rect(0, 0, SIDE, SIDE, diagonal("#3aa0f0", "#fff0c0")), SIDE);
    expect(await twinsIn(sky)).not.toEqual([]);
  });
});
