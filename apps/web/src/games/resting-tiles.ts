import type { Size } from "@tilerace/engine";
import type Phaser from "phaser";
import { newCanvas } from "./canvas.ts";

type Frame = Phaser.Textures.Frame;

/** The tiles that are not moving, as one picture. Drawing it costs a frame a sixth of what two hundred small ones do. */
export class RestingTiles {
  readonly #context: CanvasRenderingContext2D;
  readonly #columns: number;
  readonly #cell: Size;
  #painted = new Map<number, Frame>();

  /** `cell` is in device pixels. */
  constructor(columns: number, rows: number, cell: Size) {
    this.#context = newCanvas(columns * cell.width, rows * cell.height);
    this.#columns = columns;
    this.#cell = cell;
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  /** Shows these and no others, each in the place that counts row by row across the screen. */
  show(frames: Map<number, Frame>): void {
    for (const [place, frame] of this.#painted) {
      if (frames.get(place) !== frame) this.#context.clearRect(...this.#boxOf(place));
    }
    for (const [place, frame] of frames) {
      if (this.#painted.get(place) === frame) continue;
      const { source, cutX, cutY, cutWidth, cutHeight } = frame;
      const sheet = source.image as CanvasImageSource;
      this.#context.drawImage(sheet, cutX, cutY, cutWidth, cutHeight, ...this.#boxOf(place));
    }
    this.#painted = frames;
  }

  #boxOf(place: number): [x: number, y: number, width: number, height: number] {
    const { width, height } = this.#cell;
    return [(place % this.#columns) * width, Math.floor(place / this.#columns) * height, width, height];
  }
}
