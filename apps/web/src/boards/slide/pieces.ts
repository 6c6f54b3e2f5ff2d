import { pointOf, range, type Size } from "@tilerace/engine";
import { newCanvas } from "../canvas.ts";
import { lookalikes, SAMPLES } from "./lookalikes.ts";
import type { PieceStyle } from "./preferences.tsx";

export interface SlideArt {
  picture: HTMLImageElement;
  style: PieceStyle;
}

/** In cells. */
export const PIECE_RADIUS = 0.05;
export const NUMBER_FONT = "600 1px Fredoka, sans-serif";

/** The middle of the picture, in the board's shape. It is never stretched. */
export function paintWhole(picture: HTMLImageElement, { width, height }: Size, side: number): CanvasRenderingContext2D {
  const context = newCanvas(width * side, height * side);
  const scale = Math.max((width * side) / picture.width, (height * side) / picture.height);
  const [shownWidth, shownHeight] = [picture.width * scale, picture.height * scale];
  context.drawImage(
    picture,
    (width * side - shownWidth) / 2,
    (height * side - shownHeight) / 2,
    shownWidth,
    shownHeight,
  );
  return context;
}

/** The solved board, cut into pieces with a hairline between them. */
export function paintPieces(
  { picture, style }: SlideArt,
  size: Size,
  side: number,
  hairline: number,
): HTMLCanvasElement {
  const context = newCanvas(size.width * side, size.height * side);
  const whole = context.createPattern(paintWhole(picture, size, side).canvas, "no-repeat")!;
  const numbered = style === "picture" ? plainPieces(picture, size) : undefined;
  context.textAlign = "center";
  context.textBaseline = "middle";

  for (const cell of range(size.width * size.height)) {
    const { x, y } = pointOf(size, cell);
    context.fillStyle = style === "numbers" ? fringeColour(size, x, y) : whole;
    context.beginPath();
    context.roundRect(
      x * side + hairline,
      y * side + hairline,
      side - 2 * hairline,
      side - 2 * hairline,
      side * PIECE_RADIUS,
    );
    context.fill();

    if (style === "numbers") write(context, cell + 1, (x + 0.5) * side, (y + 0.52) * side, side * 0.46, "#17251f");
    else if (numbered?.has(cell + 1) ?? true) paintBadge(context, cell + 1, x * side, y * side, side);
  }
  return context.canvas;
}

function plainPieces(picture: HTMLImageElement, size: Size): Set<number> {
  const context = paintWhole(picture, size, SAMPLES);
  return lookalikes(size, context.getImageData(0, 0, context.canvas.width, context.canvas.height).data);
}

/** A board is solved top row, left column, next row, and so on. Each of those has its own hue. */
function fringeColour({ width, height }: Size, x: number, y: number): string {
  const fringe = y <= x ? 2 * y : 2 * x + 1;
  const count = Math.min(2 * height - 1, 2 * width);
  return `hsl(${(fringe / count) * 330} 85% ${fringe % 2 === 0 ? 72 : 80}%)`;
}

function paintBadge(context: CanvasRenderingContext2D, tile: number, left: number, top: number, side: number): void {
  const height = Math.min(side * 0.45, Math.max(side * 0.2, 16 * devicePixelRatio));
  const width = height * (0.55 + 0.42 * String(tile).length);
  const inset = side * 0.05;
  context.fillStyle = "#0f332bd9";
  context.beginPath();
  context.roundRect(left + inset, top + inset, width, height, height * 0.35);
  context.fill();
  write(context, tile, left + inset + width / 2, top + inset + height * 0.54, height * 0.74, "#fff8e7");
}

function write(
  context: CanvasRenderingContext2D,
  tile: number,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  context.font = NUMBER_FONT.replace("1px", `${size}px`);
  context.fillStyle = colour;
  context.fillText(String(tile), x, y);
}
