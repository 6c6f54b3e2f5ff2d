import { newCanvas } from "../canvas.ts";
import { ATLAS } from "./animals.ts";

/** In cells. */
const GAP = 0.035;
const RADIUS = 0.17;
const EDGE = 0.075;
const FACE = 0.76;

export const TILE_RING = { inset: GAP, radius: RADIUS };

export interface TileSheet {
  canvas: HTMLCanvasElement;
  frames: { face: number; x: number; y: number }[];
}

/** A chunky cream tile for each face, at exactly the size that it is shown. */
export function paintTiles(atlas: HTMLImageElement, faces: number[], side: number): TileSheet {
  const columns = Math.ceil(Math.sqrt(faces.length));
  const context = newCanvas(columns * side, columns * side);
  const cream = context.createLinearGradient(0, 0, 0, 1);
  cream.addColorStop(0, "#fffef8");
  cream.addColorStop(1, "#fbeed0");

  const slab = (height: number, fill: string | CanvasGradient): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(GAP, GAP, 1 - 2 * GAP, height, RADIUS);
    context.fill();
  };

  const frames = faces.map((face, index) => {
    const [x, y] = [(index % columns) * side, Math.floor(index / columns) * side];
    context.setTransform(side, 0, 0, side, x, y);
    slab(1 - 2 * GAP, "#d3ad69");
    slab(1 - 2 * GAP - EDGE, cream);

    const [column, row] = [(face - 1) % ATLAS.columns, Math.floor((face - 1) / ATLAS.columns)];
    const [left, top] = [(1 - FACE) / 2, (1 - EDGE - FACE) / 2];
    context.drawImage(atlas, column * ATLAS.side, row * ATLAS.side, ATLAS.side, ATLAS.side, left, top, FACE, FACE);
    return { face, x, y };
  });
  return { canvas: context.canvas, frames };
}
