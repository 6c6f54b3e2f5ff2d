import { pointOf, range, slide, type Effect, type Millis, type SlideBoard, type Tile } from "@tilerace/engine";
import type Phaser from "phaser";
import { Clamp, Cubic, SceneEvents, Vector2 } from "../phaser.ts";
import { BoardScene, DEPTH, type Piece, type SceneState } from "../scene.ts";
import { arrivalsOf } from "./arrivals.ts";
import { paintPieces, paintWhole, PIECE_RADIUS, type SlideArt } from "./pieces.ts";
import { glide } from "./preferences.tsx";

const MIN_GLIDE: Millis = 40;
const REVEAL: Millis = 700;
const CLICK: Millis = 320;
const SHINE: Millis = 600;
/** In cells: how wide a band of light is, and how far it leans for each row that it covers. */
const BAND = 0.45;
const LEAN = 0.3;
const LIGHT = 0xfff6cf;

export class SlideScene extends BoardScene<SlideBoard, SlideArt> {
  protected readonly ring = { inset: 0.04, radius: PIECE_RADIUS };
  #sinceMove = Infinity;
  #effects: Effect[] = [];
  #movedAt = -Infinity;
  #whole: Phaser.GameObjects.Image | undefined;

  override perform(effects: Effect[]): void {
    this.#effects.push(...effects);
    const now = performance.now();
    this.#sinceMove = now - this.#movedAt;
    this.#movedAt = now;
  }

  override create(): void {
    super.create();
    this.events.once(SceneEvents.DESTROY, () => this.#cover());
  }

  override show(state: SceneState<SlideBoard, SlideArt>): void {
    const wasUnsolved = this.state !== undefined && !slide.isSolved(this.state.board);
    super.show(state);
    const { tiles, rows } = arrivalsOf(this.#effects.splice(0), state.board);
    if (!slide.isSolved(state.board)) {
      this.#cover();
      // A glide of 0 also turns off the other animations during a solve.
      if (glide.value === 0) return;
      for (const tile of tiles) this.#click(this.pieces.get(tile)!);
      for (const row of rows) this.#shine(row, 1, SHINE);
    } else {
      if (!this.#whole && state.art.style !== "numbers") this.#reveal(state.art.picture, wasUnsolved ? REVEAL : 0);
      if (wasUnsolved) this.#shine(0, state.board.height, 2 * REVEAL);
    }
  }

  protected tilesOf(board: SlideBoard): readonly Tile[] {
    return board.cells;
  }

  protected frameOf(tile: Tile, { board }: SceneState<SlideBoard, SlideArt>): string {
    return String(board.isHidden ? board.cells.length : tile);
  }

  protected paintSheet({ board, art, layout }: SceneState<SlideBoard, SlideArt>): void {
    this.#cover();
    const texture = this.addTexture(this.sheet, paintPieces(art, board, this.side, layout.pixelRatio * 0.6));
    for (const cell of range(board.cells.length)) {
      const { x, y } = pointOf(board, cell);
      texture.add(String(cell + 1), 0, x * this.side, y * this.side, this.side, this.side);
    }
  }

  /** A glide is over by the time that the next move is likely. */
  protected travel(piece: Piece): void {
    this.glide(piece, Math.min(glide.value, Math.max(MIN_GLIDE, this.#sinceMove)), Cubic.Out);
  }

  /** A frame of light closes on a tile as it comes home. */
  #click({ image, home }: Piece): void {
    this.animate(home, CLICK, (share) => {
      if (share === 1) return;
      const half = this.side * (0.5 - 0.06 * share);
      this.ink
        .lineStyle(this.side * 0.07 * (1 - share), LIGHT)
        .strokeRect(image.x - half, image.y - half, 2 * half, 2 * half);
    });
  }

  /** A slanting band of light crosses these rows, and keeps within them. */
  #shine(top: number, rows: number, duration: Millis): void {
    const { width } = this.state!.board;
    const lean = LEAN * rows;
    this.animate({}, duration, (share) => {
      const left = -BAND - lean + (width + BAND + lean) * share;
      const corner = (x: number, y: number): Phaser.Math.Vector2 =>
        new Vector2(Clamp(x, 0, width) * this.side, y * this.side);
      const band = [
        corner(left + lean, top),
        corner(left + lean + BAND, top),
        corner(left + BAND, top + rows),
        corner(left, top + rows),
      ];
      if (share < 1) this.ink.fillStyle(LIGHT, 0.55).fillPoints(band, true);
    });
  }

  /** The uncut picture fades in over the pieces: the last one appears, and the lines and numbers go. */
  #reveal(picture: HTMLImageElement, duration: Millis): void {
    const key = `${this.sheet}-whole`;
    this.addTexture(key, paintWhole(picture, this.state!.board, this.side).canvas);
    const whole = this.add.image(0, 0, key).setOrigin(0).setDepth(DEPTH.leaving).setAlpha(0);
    this.#whole = whole;
    this.animate(whole, duration, (share) => whole.setAlpha(Cubic.InOut(share)));
  }

  #cover(): void {
    if (!this.#whole) return;
    this.animations.stop(this.#whole);
    this.#whole.destroy();
    this.#whole = undefined;
    this.dropTexture(`${this.sheet}-whole`);
  }
}
