import { range, type Size } from "@tilerace/engine";

/** A piece is shrunk to this many samples across and down. */
export const SAMPLES = 8;
/** Shrinking blurs a piece's neighbours into its outer samples, so those are left out. */
const INNER = range(SAMPLES).slice(1, -1);
/** Two pieces look alike if no sample differs by more than this, out of 255, in any colour. */
const MIN_VISIBLE_DIFFERENCE = 20;

/** The tiles that cannot be told from some other by eye. `rgba` is the picture at SAMPLES pixels to a piece. */
export function lookalikes({ width, height }: Size, rgba: ArrayLike<number>): Set<number> {
  const pieces = range(width * height - 1).map((cell) => {
    const corner = (Math.floor(cell / width) * width * SAMPLES + (cell % width)) * SAMPLES;
    const samples = INNER.flatMap((y) => INNER.map((x) => corner + y * width * SAMPLES + x));
    return samples.flatMap((sample) => range(4).map((channel) => rgba[sample * 4 + channel]!));
  });
  const areAlike = (one: number[], other: number[]): boolean =>
    one.every((value, index) => Math.abs(value - other[index]!) <= MIN_VISIBLE_DIFFERENCE);

  return new Set(
    pieces.flatMap((piece, cell) =>
      pieces.some((other) => other !== piece && areAlike(piece, other)) ? [cell + 1] : [],
    ),
  );
}
