import type { Size } from "@tilerace/engine";
import type { JSX } from "preact";
import { cellsPath } from "./cells-path.ts";

const TILE_SIDE = 0.84;

/** A board at a glance, in the colour of its text. */
export function Miniature({ size: { width, height }, filled }: { size: Size; filled: boolean[] }): JSX.Element {
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} rx={0.3} fill="#00000038" />
      <path d={cellsPath(filled, width, TILE_SIDE)} fill="currentColor" />
    </svg>
  );
}
