import type { Effect, Millis, Point, Size, Tile } from "@tilerace/engine";
import type Phaser from "phaser";
import { prefersReducedMotion } from "../platform/media.ts";
import { toScreen, type Layout } from "./layout.ts";
import type { Mark } from "./marks.ts";
import { Animations } from "./animations.ts";
import { Scene, SceneEvents } from "./phaser.ts";
import { RestingTiles } from "./resting-tiles.ts";

/** Everything that a scene shows. It works out the motion from the difference between one state and the next. */
export interface SceneState<Board, Art> {
  /** Changes when another board takes this one's place, which is no move. */
  deal: string;
  board: Board;
  layout: Layout;
  art: Art;
  marks: Mark[];
}

export interface MoveStyle {
  colour: string;
  /** The length of the mover's combo. */
  combo: number;
}

export interface Piece {
  image: Phaser.GameObjects.Image;
  /** The middle of its cell, where it is or is going. */
  home: Point;
}

export const DEPTH = { resting: -1, tiles: 0, lifted: 1, leaving: 2, ink: 3 };

const SHAKE: Millis = 280;
const LIFT = 1.1;
/** In CSS pixels. */
const MAX_RING_WIDTH = 6;
/** Sets a light ring off from a cream tile. */
const RING_OUTLINE = 0x0f332b;
let scenesMade = 0;

/**
 * Draws one board exactly over its grid in the page, clipped to the grid's frame. Its unit is the device pixel, from the
 * grid's corner.
 */
export abstract class BoardScene<Board extends Size = Size, Art = unknown> extends Scene {
  readonly animations = new Animations();
  protected readonly pieces = new Map<Tile, Piece>();
  protected state: SceneState<Board, Art> | undefined;
  protected cell: Size = { width: 0, height: 0 };
  /** Cleared and drawn again in every frame. */
  protected ink!: Phaser.GameObjects.Graphics;
  protected readonly sheet = `sheet-${++scenesMade}`;

  readonly #restingKey = `${this.sheet}-resting`;
  readonly #frame: HTMLElement;
  readonly #grid: HTMLElement;
  #resting: { tiles: RestingTiles; image: Phaser.GameObjects.Image } | undefined;

  constructor(frame: HTMLElement, grid: HTMLElement) {
    super(`board-${scenesMade + 1}`);
    this.#frame = frame;
    this.#grid = grid;
  }

  /** The tile in each cell, or 0. */
  protected abstract tilesOf(board: Board): readonly Tile[];
  /** Paints every tile at its exact size into the texture called `sheet`. */
  protected abstract paintSheet(state: SceneState<Board, Art>): void;
  /** The tile's frame in that texture. */
  protected abstract frameOf(tile: Tile, state: SceneState<Board, Art>): string;
  protected abstract travel(piece: Piece): void;
  /** The ring's distance from its cell's edge and its corners' radius, in cells. */
  protected abstract readonly ring: { inset: number; radius: number };

  /** Shows what a move did. It is called before the board that the move led to is shown. */
  abstract perform(effects: Effect[], style: MoveStyle): void;

  create(): void {
    this.ink = this.add.graphics().setDepth(DEPTH.ink);
    this.events.once(SceneEvents.DESTROY, () => {
      for (const key of [this.sheet, this.#restingKey]) this.dropTexture(key);
    });
  }

  show(state: SceneState<Board, Art>): void {
    const cell = pixelsOf(state.layout);
    const isStale = this.state?.art !== state.art || differ(cell, this.cell) || differ(state.board, this.state!.board);
    const isNewDeal = this.state !== undefined && this.state.deal !== state.deal;
    const hasTurned = this.state?.layout.columns !== state.layout.columns;
    this.state = state;
    this.cell = cell;
    if (isStale) {
      this.animations.finishAll();
      for (const tile of this.pieces.keys()) this.#remove(tile);
      this.dropTexture(this.sheet);
      this.paintSheet(state);
    }
    if (isStale || hasTurned) this.#layResting(state.layout);

    const present = new Set(this.tilesOf(state.board));
    for (const tile of this.pieces.keys()) if (!present.has(tile)) this.#remove(tile);
    this.tilesOf(state.board).forEach((tile, index) => {
      if (tile !== 0)
        this.#place(tile, { x: index % state.board.width, y: Math.floor(index / state.board.width) }, state);
    });
    if (isNewDeal) this.animations.finishAll();
  }

  shake(tiles: Tile[]): void {
    for (const { image, home } of tiles.flatMap((tile) => this.pieces.get(tile) ?? [])) {
      this.animate(image, SHAKE, (share) =>
        image.setPosition(home.x + Math.sin(share * 6 * Math.PI) * (1 - share) * this.side * 0.1, home.y),
      );
    }
  }

  override update(): void {
    const ratio = this.state?.layout.pixelRatio ?? 1;
    const [frame, grid] = [this.#frame.getBoundingClientRect(), this.#grid.getBoundingClientRect()];
    const pixels = (length: number): number => Math.round(length * ratio);
    const [x, y] = [pixels(frame.x), pixels(frame.y)];
    this.cameras.main
      .setViewport(x, y, Math.max(1, pixels(frame.width)), Math.max(1, pixels(frame.height)))
      .setScroll(x - pixels(grid.x), y - pixels(grid.y));

    this.ink.clear();
    this.animations.advance();
    this.#updateResting();
    for (const mark of this.state?.marks ?? []) this.#drawRing(mark);
  }

  /** A cell's shorter side, which is the measure of lines and effects. */
  protected get side(): number {
    return Math.min(this.cell.width, this.cell.height);
  }

  protected centreOf(point: Point): Point {
    const { x, y } = toScreen(this.state!.layout, point);
    return { x: (x + 0.5) * this.cell.width, y: (y + 0.5) * this.cell.height };
  }

  /** Phaser's own `addCanvas` reads every pixel back, which is slow and can cost a canvas its place on the graphics card. */
  protected addTexture(key: string, canvas: HTMLCanvasElement): Phaser.Textures.Texture {
    return this.textures.addImage(key, canvas as CanvasImageSource as HTMLImageElement)!;
  }

  protected dropTexture(key: string): void {
    if (!this.textures.exists(key)) return;
    const canvas = this.textures.get(key).getSourceImage() as HTMLCanvasElement;
    this.textures.remove(key);
    // Safari counts a canvas against its limit until it is collected, unless it is emptied.
    canvas.width = 0;
  }

  /** A decorative animation. It is skipped if the user prefers reduced motion. */
  protected animate(key: object, duration: Millis, step: (share: number) => void): void {
    this.animations.start(key, prefersReducedMotion.value ? 0 : duration, step);
  }

  /** An informative animation. With reduced motion, its first frame is shown for the same time. */
  protected showCue(key: object, duration: Millis, step: (share: number) => void): void {
    this.animations.start(key, duration, step, prefersReducedMotion.value);
  }

  protected glide({ image, home }: Piece, duration: Millis, ease: (share: number) => number): void {
    const { x, y } = image;
    this.animate(image, duration, (share) =>
      image.setPosition(x + (home.x - x) * ease(share), y + (home.y - y) * ease(share)),
    );
  }

  #place(tile: Tile, point: Point, state: SceneState<Board, Art>): void {
    const home = this.centreOf(point);
    const frame = this.frameOf(tile, state);
    const piece = this.pieces.get(tile) ?? { home, image: this.add.image(home.x, home.y, this.sheet, frame) };
    if (piece.image.frame.name !== frame) piece.image.setFrame(frame);
    this.pieces.set(tile, piece);
    if (piece.home.x !== home.x || piece.home.y !== home.y) {
      piece.home = home;
      this.travel(piece);
    }

    const isLifted = state.marks.some((mark) => mark.tile === tile && mark.kind === "selected");
    const depth = isLifted ? DEPTH.lifted : DEPTH.tiles;
    if (piece.image.depth !== depth) piece.image.setDepth(depth).setScale(isLifted ? LIFT : 1);
  }

  #remove(tile: Tile): void {
    const { image } = this.pieces.get(tile)!;
    this.animations.stop(image);
    image.destroy();
    this.pieces.delete(tile);
  }

  #layResting({ columns, rows }: Layout): void {
    this.#resting?.image.destroy();
    this.dropTexture(this.#restingKey);
    const tiles = new RestingTiles(columns, rows, this.cell);
    const image = this.add.image(0, 0, this.addTexture(this.#restingKey, tiles.canvas));
    this.#resting = { tiles, image: image.setOrigin(0).setDepth(DEPTH.resting) };
  }

  /** Draws resting pieces into one shared image. A piece's own image shows only while it is moved or scaled. */
  #updateResting(): void {
    const frames = new Map<number, Phaser.Textures.Frame>();
    for (const { image, home } of this.pieces.values()) {
      image.setVisible(Math.hypot(image.x - home.x, image.y - home.y) > 0.01 || image.scale !== 1);
      const [column, row] = [Math.floor(home.x / this.cell.width), Math.floor(home.y / this.cell.height)];
      if (!image.visible) frames.set(row * this.state!.layout.columns + column, image.frame);
    }
    this.#resting?.tiles.show(frames);
  }

  /** A hint has a dot at each corner too, so that it differs from a selection by more than colour. */
  #drawRing({ tile, kind, colour }: Mark): void {
    const image = this.pieces.get(tile)?.image;
    if (!image) return;

    const halfOf = (length: number): number => (length / 2 - this.side * this.ring.inset) * image.scale;
    const [across, down] = [halfOf(this.cell.width), halfOf(this.cell.height)];
    const width = Math.min(this.side * 0.085, MAX_RING_WIDTH * this.state!.layout.pixelRatio);
    const stroke = (thickness: number, ink: number): unknown =>
      this.ink
        .lineStyle(thickness, ink)
        .strokeRoundedRect(image.x - across, image.y - down, 2 * across, 2 * down, this.side * this.ring.radius);
    stroke(width * 1.6, RING_OUTLINE);
    stroke(width, colourNumberOf(colour));
    this.ink.fillStyle(colourNumberOf(colour));
    if (kind !== "hinted") return;
    for (const dx of [-0.9, 0.9])
      for (const dy of [-0.9, 0.9]) this.ink.fillCircle(image.x + dx * across, image.y + dy * down, width * 1.4);
  }
}

function differ(one: Size, other: Size): boolean {
  return one.width !== other.width || one.height !== other.height;
}

function pixelsOf({ cell, cellWidth, pixelRatio }: Layout): Size {
  return { width: Math.round(cellWidth * pixelRatio), height: Math.round(cell * pixelRatio) };
}

export function colourNumberOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}
