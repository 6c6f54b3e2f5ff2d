import { range, type Size } from "@tilerace/engine";

/** A piece is compared as this many samples across and down. */
export const SAMPLES = 6;
/** Two pieces look alike if no sample differs by more than this, out of 255, in any colour. */
const LEAST_VISIBLE_DIFFERENCE = 20;

/** The tiles that cannot be told from some other by eye. `rgba` is the picture at SAMPLES pixels to a piece. */
export function lookalikes({ width, height }: Size, rgba: ArrayLike<number>): Set<number> {
  const pieces = range(width * height - 1).map((cell) => {
    const corner = (Math.floor(cell / width) * width * SAMPLES + (cell % width)) * SAMPLES;
    return range(SAMPLES).flatMap((row) =>
      range(SAMPLES * 4).map((byte) => rgba[(corner + row * width * SAMPLES) * 4 + byte]!),
    );
  });
  const areAlike = (one: number[], other: number[]): boolean =>
    one.every((value, index) => Math.abs(value - other[index]!) <= LEAST_VISIBLE_DIFFERENCE);

  return new Set(
    pieces.flatMap((piece, cell) =>
      pieces.some((other) => other !== piece && areAlike(piece, other)) ? [cell + 1] : [],
    ),
  );
}
