import type { LinkBoard, Size } from "@tilerace/engine";
import { newCanvas } from "../canvas.ts";

/** In shares of a cell's shorter side. */
const GAP = 0.035;
const RADIUS = 0.17;
const EDGE = 0.075;
const [PICTURE_INSET, TEXT_INSET] = [0.12, 0.095];

export const TILE_RING = { inset: GAP, radius: RADIUS };

/** How a piece looks. */
export type TileFrame = `${number}` | `${number} iced` | "back" | "stone";

export interface TileSheet {
  canvas: HTMLCanvasElement;
  frames: { look: TileFrame; x: number; y: number }[];
}

type Context = CanvasRenderingContext2D;

/** A tile's face shades from top to bottom, on a thick edge. */
export interface TileColours {
  top: string;
  bottom: string;
  edge: string;
  /** For text on it. */
  ink: string;
}

/** How a board's faces look: a tile set's, or a deck's. */
export interface LinkArt {
  isText: boolean;
  nameOf(face: number): string;
  coloursOf(face: number): TileColours;
  /** Into a box of so many device pixels, with its corner at 0, 0. */
  paint(context: CanvasRenderingContext2D, face: number, box: Size, pixelRatio: number): void;
}

export const CREAM: TileColours = { top: "#fffef8", bottom: "#fbeed0", edge: "#d3ad69", ink: "#1d2b25" };
const ICE: TileColours = { ...CREAM, top: "#a8e4ff", bottom: "#58b4ee", edge: "#2a74b3" };
const BACK: TileColours = { ...CREAM, top: "#e0654f", bottom: "#b83b3b", edge: "#7d2327" };

/** Every look that a board can need, at exactly the size that it is shown. `cell` is in device pixels. */
export function paintTiles(art: LinkArt, board: LinkBoard, cell: Size, pixelRatio: number): TileSheet {
  const painters = new Map<TileFrame, (context: Context) => void>([
    ["back", (context) => paintBack(context, cell)],
    ["stone", (context) => stretched(context, cell, () => paintStone(context))],
  ]);
  for (const face of new Set(board.faces.filter(Boolean))) {
    const paint = (context: Context, { ink }: TileColours): void =>
      paintFace(context, cell, ink, art.isText, (box) => art.paint(context, face, box, pixelRatio));
    painters.set(`${face}`, (context) => {
      paintBase(context, cell, art.coloursOf(face));
      paint(context, art.coloursOf(face));
    });
    if (board.ice)
      painters.set(`${face} iced`, (context) => paintIced(context, cell, art.isText, () => paint(context, ICE)));
  }

  const columns = Math.ceil(Math.sqrt(painters.size));
  const context = newCanvas(columns * cell.width, columns * cell.height);
  context.lineCap = context.lineJoin = "round";
  const frames = [...painters].map(([look, paint], index) => {
    const [x, y] = [(index % columns) * cell.width, Math.floor(index / columns) * cell.height];
    context.setTransform(1, 0, 0, 1, x, y);
    paint(context);
    return { look, x, y };
  });
  return { canvas: context.canvas, frames };
}

function paintBase(context: Context, cell: Size, { top, bottom, edge }: TileColours): void {
  const shading = context.createLinearGradient(0, 0, 0, cell.height);
  shading.addColorStop(0, top);
  shading.addColorStop(1, bottom);
  fillTile(context, cell, edge, 0);
  fillTile(context, cell, shading, EDGE);
}

function fillTile(context: Context, { width, height }: Size, fill: string | CanvasGradient, shortBy: number): void {
  const side = Math.min(width, height);
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(GAP * side, GAP * side, width - 2 * GAP * side, height - (2 * GAP + shortBy) * side, RADIUS * side);
  context.fill();
}

/** Gives `paint` the box that a face has, with its corner at 0, 0. */
function paintFace(
  context: Context,
  { width, height }: Size,
  ink: string,
  isText: boolean,
  paint: (box: Size) => void,
): void {
  const side = Math.min(width, height);
  const inset = side * (isText ? TEXT_INSET : PICTURE_INSET);
  const above = isText ? inset : inset - (EDGE / 2) * side;
  context.save();
  context.fillStyle = ink;
  context.translate(inset, above);
  paint({ width: width - 2 * inset, height: height - 2 * above - EDGE * side });
  context.restore();
}

/** Lets `paint` draw a box of this size as a square of 1 by 1. */
function stretched(context: Context, { width, height }: Size, paint: () => void): void {
  context.save();
  context.scale(width, height);
  paint();
  context.restore();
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

/** The streaks and the snow tell it from a plain tile without colour. A picture lies under them, and text on top. */
function paintIced(context: Context, cell: Size, isText: boolean, paintContent: () => void): void {
  paintBase(context, cell, ICE);
  if (!isText) paintContent();
  fillTile(context, cell, "#8fd8ff3d", 0);
  stretched(context, cell, () => {
    trace(context, "M14 52L48 18M14 68L24 58M58 82L86 54", "#ffffffa6", 5);
    trace(context, "M4 20Q4 4 20 4H80Q96 4 96 20L89 36L82 18L72 27L62 15L50 22L38 14L26 26L18 17L11 34Z", "#fff");
  });
  if (isText) paintContent();
}

function paintBack(context: Context, cell: Size): void {
  const side = Math.min(cell.width, cell.height);
  paintBase(context, cell, BACK);
  context.translate((cell.width - side) / 2, (cell.height - side) / 2);
  stretched(context, { width: side, height: side }, () => {
    trace(context, "M24 13H76Q86 13 86 23V69Q86 79 76 79H24Q14 79 14 69V23Q14 13 24 13Z", "#ffd9a066", 3);
    trace(context, "M38 36Q38 25 50 25Q63 25 63 36Q63 43 50 49V53M50 66v.1", "#ffe9bd", 8);
  });
}

function paintStone(context: Context): void {
  trace(context, "M5 70L12 30L34 9L68 7L90 28L96 68L82 94L22 95Z", "#39424a");
  trace(context, "M5 70L12 30L34 9L68 7L90 28L96 68L78 82L26 84Z", "#6b7780");
  trace(context, "M12 30L34 9L68 7L90 28L66 44L34 46Z", "#95a1a8");
  trace(context, "M34 46L26 84M66 44L78 82M48 58L55 66L50 74", "#4b555e", 3);
}
