import type { LinkBoard } from "@tilerace/engine";
import { newCanvas } from "../canvas.ts";
import { cornerOf, SHEET } from "./sets/face.ts";

/** In cells. */
const GAP = 0.035;
const RADIUS = 0.17;
const EDGE = 0.075;
const FACE = 0.76;

export const TILE_RING = { inset: GAP, radius: RADIUS };

/** How a piece looks. */
export type Look = `${number}` | `${number} iced` | "back" | "stone";

export interface TileSheet {
  canvas: HTMLCanvasElement;
  frames: { look: Look; x: number; y: number }[];
}

type Context = CanvasRenderingContext2D;

/** Every look that a board can need, at exactly the size that it is shown. */
export function paintTiles(sheet: HTMLImageElement, board: LinkBoard, side: number): TileSheet {
  const painters = new Map<Look, (context: Context) => void>([
    ["back", paintBack],
    ["stone", paintStone],
  ]);
  for (const face of new Set(board.faces.filter(Boolean))) {
    painters.set(`${face}`, (context) => paintFace(context, sheet, face));
    if (board.ice) painters.set(`${face} iced`, (context) => paintIced(context, sheet, face));
  }

  const columns = Math.ceil(Math.sqrt(painters.size));
  const context = newCanvas(columns * side, columns * side);
  context.lineCap = context.lineJoin = "round";
  const frames = [...painters].map(([look, paint], index) => {
    const [x, y] = [(index % columns) * side, Math.floor(index / columns) * side];
    context.setTransform(side, 0, 0, side, x, y);
    paint(context);
    return { look, x, y };
  });
  return { canvas: context.canvas, frames };
}

/** A chunky tile: a face that shades from top to bottom, on a thick edge. */
function paintSlab(context: Context, top: string, bottom: string, edge: string): void {
  const shading = context.createLinearGradient(0, 0, 0, 1);
  shading.addColorStop(0, top);
  shading.addColorStop(1, bottom);
  fillTile(context, edge, 0);
  fillTile(context, shading, EDGE);
}

function fillTile(context: Context, fill: string | CanvasGradient, shortBy: number): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(GAP, GAP, 1 - 2 * GAP, 1 - 2 * GAP - shortBy, RADIUS);
  context.fill();
}

function paintPicture(context: Context, sheet: HTMLImageElement, face: number): void {
  context.drawImage(
    sheet,
    ...cornerOf(face),
    SHEET.side,
    SHEET.side,
    (1 - FACE) / 2,
    (1 - EDGE - FACE) / 2,
    FACE,
    FACE,
  );
}

/** Outlines here are drawn 100 units to the cell. */
function trace(context: Context, outline: string, colour: string, width?: number): void {
  context.save();
  context.scale(0.01, 0.01);
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: width });
  if (width) context.stroke(new Path2D(outline));
  else context.fill(new Path2D(outline));
  context.restore();
}

function paintFace(context: Context, sheet: HTMLImageElement, face: number): void {
  paintSlab(context, "#fffef8", "#fbeed0", "#d3ad69");
  paintPicture(context, sheet, face);
}

/** The streaks and the snow tell it from a plain tile without colour. */
function paintIced(context: Context, sheet: HTMLImageElement, face: number): void {
  paintSlab(context, "#a8e4ff", "#58b4ee", "#2a74b3");
  paintPicture(context, sheet, face);
  fillTile(context, "#8fd8ff3d", 0);
  trace(context, "M14 52L48 18M14 68L24 58M58 82L86 54", "#ffffffa6", 5);
  trace(context, "M4 20Q4 4 20 4H80Q96 4 96 20L89 36L82 18L72 27L62 15L50 22L38 14L26 26L18 17L11 34Z", "#fff");
}

function paintBack(context: Context): void {
  paintSlab(context, "#e0654f", "#b83b3b", "#7d2327");
  trace(context, "M24 13H76Q86 13 86 23V69Q86 79 76 79H24Q14 79 14 69V23Q14 13 24 13Z", "#ffd9a066", 3);
  trace(context, "M38 36Q38 25 50 25Q63 25 63 36Q63 43 50 49V53M50 66v.1", "#ffe9bd", 8);
}

function paintStone(context: Context): void {
  trace(context, "M5 70L12 30L34 9L68 7L90 28L96 68L82 94L22 95Z", "#39424a");
  trace(context, "M5 70L12 30L34 9L68 7L90 28L96 68L78 82L26 84Z", "#6b7780");
  trace(context, "M12 30L34 9L68 7L90 28L66 44L34 46Z", "#95a1a8");
  trace(context, "M34 46L26 84M66 44L78 82M48 58L55 66L50 74", "#4b555e", 3);
}
