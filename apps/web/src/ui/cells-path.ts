/** An SVG path with a square of the given side in each filled cell of a grid. */
export function cellsPath(filled: readonly boolean[], width: number, side: number): string {
  const inset = (1 - side) / 2;
  return filled
    .map((isFilled, cell) =>
      isFilled ? `M${(cell % width) + inset} ${Math.floor(cell / width) + inset}h${side}v${side}h${-side}z` : "",
    )
    .join("");
}
