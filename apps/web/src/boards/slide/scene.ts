import { pointOf, range, slide, type Millis, type SlideBoard, type Tile } from "@tilerace/engine";
import Phaser from "phaser";
import { BoardScene, DEPTH, type Piece, type SceneState } from "../scene.ts";
import { paintPieces, paintWhole, PIECE_RADIUS, type SlideArt } from "./pieces.ts";

const GLIDE: Millis = 140;
const QUICKEST_GLIDE: Millis = 40;
const REVEAL: Millis = 700;

export class SlideScene extends BoardScene<SlideBoard, SlideArt> {
  protected readonly ring = { inset: 0.04, radius: PIECE_RADIUS };
  #glide = GLIDE;
  #movedAt = -Infinity;
  #whole: Phaser.GameObjects.Image | undefined;

  /** A glide is over by the time that the next move is likely. */
  override perform(): void {
    const now = performance.now();
    this.#glide = Phaser.Math.Clamp(now - this.#movedAt, QUICKEST_GLIDE, GLIDE);
    this.#movedAt = now;
  }

  override create(): void {
    super.create();
    this.events.once(Phaser.Scenes.Events.DESTROY, () => this.#cover());
  }

  override show(state: SceneState<SlideBoard, SlideArt>): void {
    const wasUnsolved = this.state !== undefined && !slide.isSolved(this.state.board);
    super.show(state);
    if (!slide.isSolved(state.board)) this.#cover();
    else if (!this.#whole) this.#reveal(state, wasUnsolved ? REVEAL : 0);
  }

  protected tilesOf(board: SlideBoard): readonly Tile[] {
    return board.cells;
  }

  protected frameOf(tile: Tile): number {
    return tile;
  }

  protected bake({ board, art, layout }: SceneState<SlideBoard, SlideArt>): void {
    this.#cover();
    const texture = this.textures.addCanvas(this.sheet, paintPieces(art, board, this.side, layout.pixelRatio * 0.6))!;
    for (const cell of range(board.cells.length)) {
      const { x, y } = pointOf(board, cell);
      texture.add(cell + 1, 0, x * this.side, y * this.side, this.side, this.side);
    }
  }

  protected travel(piece: Piece): void {
    this.glide(piece, this.#glide, Phaser.Math.Easing.Cubic.Out);
  }

  /** The uncut picture fades in over the pieces: the last one appears, and the lines and numbers go. */
  #reveal({ board, art }: SceneState<SlideBoard, SlideArt>, duration: Millis): void {
    const key = `${this.sheet}-whole`;
    this.textures.addCanvas(key, paintWhole(art.picture, board, this.side).canvas);
    const whole = this.add.image(0, 0, key).setOrigin(0).setDepth(DEPTH.leaving).setAlpha(0);
    this.#whole = whole;
    this.animate(whole, duration, (share) => whole.setAlpha(Phaser.Math.Easing.Cubic.InOut(share)));
  }

  #cover(): void {
    if (!this.#whole) return;
    this.motions.stop(this.#whole);
    this.#whole.destroy();
    this.#whole = undefined;
    this.textures.remove(`${this.sheet}-whole`);
  }
}
