import { pointOf, range, type Point, type Size, type Tile } from "@tilerace/engine";
import { CREAM } from "../../ui/colours.ts";
import { drawFitted, newCanvas } from "../canvas.ts";
import { coloursOf, type Colouring } from "./colourings.ts";
import { lookalikes, SAMPLES } from "./lookalikes.ts";
import type { PieceStyle } from "./preferences.tsx";

interface PictureArt {
  style: Exclude<PieceStyle, "numbers">;
  picture: HTMLImageElement;
}

export type SlideArt = PictureArt | { style: "numbers"; colouring: Colouring };

/** In cells. */
export const PIECE_RADIUS = 0.05;
export const NUMBER_FONT = "600 1px Fredoka, sans-serif";
const INK = "#17251f";

type Context = CanvasRenderingContext2D;

/** The middle of the picture, in the board's shape. It is never stretched. */
export function paintWhole(picture: HTMLImageElement, { width, height }: Size, side: number): Context {
  const context = newCanvas(width * side, height * side);
  drawFitted(context, picture, { width: width * side, height: height * side }, "cover");
  return context;
}

/** The solved board, cut into pieces with a hairline between them. In the gap's place is a blank, for a blindfold. */
export function paintPieces(art: SlideArt, size: Size, side: number, hairline: number): HTMLCanvasElement {
  const context = newCanvas(size.width * side, size.height * side);
  const paintTile =
    art.style === "numbers"
      ? numberPainter(context, art.colouring, size, side)
      : picturePainter(context, art, size, side);
  const count = size.width * size.height;
  context.textAlign = "center";
  context.textBaseline = "middle";

  for (const cell of range(count)) {
    const { x, y } = pointOf(size, cell);
    const inner = side - 2 * hairline;
    context.beginPath();
    context.roundRect(x * side + hairline, y * side + hairline, inner, inner, side * PIECE_RADIUS);
    if (cell < count - 1) paintTile(cell + 1, { x, y });
    else fill(context, CREAM);
  }
  return context.canvas;
}

/** Fills the piece that has just been outlined, and writes on it. */
type Painter = (tile: Tile, home: Point) => void;

function numberPainter(context: Context, colouring: Colouring, size: Size, side: number): Painter {
  return (tile, { x, y }) => {
    const { face, stripe } = coloursOf(colouring, size, { x, y });
    fill(context, face);
    write(context, tile, (x + 0.5) * side, (y + (stripe ? 0.44 : 0.52)) * side, side * 0.46, INK);
    if (!stripe) return;
    context.beginPath();
    context.roundRect((x + 0.18) * side, (y + 0.73) * side, 0.64 * side, 0.16 * side, 0.06 * side);
    fill(context, stripe);
    Object.assign(context, { strokeStyle: INK, lineWidth: side * 0.02 }).stroke();
  };
}

function picturePainter(context: Context, { picture, style }: PictureArt, size: Size, side: number): Painter {
  const whole = context.createPattern(paintWhole(picture, size, side).canvas, "no-repeat")!;
  const numbered = style === "picture" ? plainPieces(picture, size) : undefined;
  return (tile, { x, y }) => {
    fill(context, whole);
    if (numbered?.has(tile) ?? true) paintBadge(context, tile, x * side, y * side, side);
  };
}

function fill(context: Context, paint: string | CanvasPattern): void {
  context.fillStyle = paint;
  context.fill();
}

function plainPieces(picture: HTMLImageElement, size: Size): Set<number> {
  const context = paintWhole(picture, size, SAMPLES);
  return lookalikes(size, context.getImageData(0, 0, context.canvas.width, context.canvas.height).data);
}

function paintBadge(context: Context, tile: number, left: number, top: number, side: number): void {
  const height = Math.min(side * 0.45, Math.max(side * 0.2, 16 * devicePixelRatio));
  const width = height * (0.55 + 0.42 * String(tile).length);
  const inset = side * 0.05;
  context.fillStyle = "#0f332bd9";
  context.beginPath();
  context.roundRect(left + inset, top + inset, width, height, height * 0.35);
  context.fill();
  write(context, tile, left + inset + width / 2, top + inset + height * 0.54, height * 0.74, CREAM);
}

function write(context: Context, tile: number, x: number, y: number, size: number, colour: string): void {
  context.font = NUMBER_FONT.replace("1px", `${size}px`);
  context.fillStyle = colour;
  context.fillText(String(tile), x, y);
}
