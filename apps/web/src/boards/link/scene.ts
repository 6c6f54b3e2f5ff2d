import type { Effect, LinkBoard, LinkEffect, Millis, Point, Tile } from "@tilerace/engine";
import Phaser from "phaser";
import { BoardScene, DEPTH, inkOf, type Piece, type SceneState } from "../scene.ts";
import type { Blocked } from "./controls.ts";
import { paintTiles, TILE_RING } from "./tiles.ts";

const POP: Millis = 300;
const PATH: Millis = 380;
const OBSTRUCTION: Millis = 1000;
const BLOCKED_RED = 0xe5322d;
const FALL: Millis = 240;
const SHUFFLE: Millis = 480;
const SPARKS = 7;
/** A path round the outside keeps this close to the board, in cells from the middle of an edge tile. */
const OUTSIDE = 0.66;

const { Cubic, Quadratic } = Phaser.Math.Easing;

export class LinkScene extends BoardScene<LinkBoard, HTMLImageElement> {
  protected readonly ring = TILE_RING;
  #isShuffling = false;

  override perform(effects: Effect[], colour: string): void {
    if (!this.state) return;
    for (const effect of effects as (LinkEffect | Blocked)[]) {
      if (effect.type === "blocked") this.#drawObstruction(effect);
      if (effect.type === "shuffle") this.#isShuffling = true;
      if (effect.type !== "link") continue;
      this.#drawPath(effect.path, inkOf(colour), PATH, 0.13);
      for (const tile of effect.tiles) this.#pop(tile, inkOf(colour));
    }
  }

  override show(state: SceneState<LinkBoard, HTMLImageElement>): void {
    if (state.layout.mirrored !== this.state?.layout.mirrored) this.#isShuffling = true;
    super.show(state);
    this.#isShuffling = false;
  }

  protected tilesOf(board: LinkBoard): readonly Tile[] {
    return board.tiles;
  }

  protected frameOf(tile: Tile, board: LinkBoard): number {
    return board.faces[tile]!;
  }

  protected bake({ board, art }: SceneState<LinkBoard, HTMLImageElement>): void {
    const faces = [...new Set(board.faces)].filter((face) => face !== 0);
    const { canvas, frames } = paintTiles(art, faces, this.side);
    const texture = this.textures.addCanvas(this.sheet, canvas)!;
    for (const { face, x, y } of frames) texture.add(face, 0, x, y, this.side, this.side);
  }

  protected travel(piece: Piece): void {
    if (this.#isShuffling) this.glide(piece, SHUFFLE, Cubic.InOut);
    else this.glide(piece, FALL, Quadratic.In);
  }

  /** The tile is off the board at once. What swells and fades here is only its picture. */
  #pop(tile: Tile, colour: number): void {
    const piece = this.pieces.get(tile);
    if (!piece) return;
    this.pieces.delete(tile);

    const { image, home } = piece;
    image.setPosition(home.x, home.y).setDepth(DEPTH.leaving);
    this.animate(image, POP, (share) => {
      if (share === 1) return image.destroy();
      image.setScale(share < 0.3 ? 1.1 + share * 0.4 : 1.22 * (1 - Quadratic.In((share - 0.3) / 0.7)));
      this.#drawSparks(home, share, colour);
    });
  }

  #drawSparks({ x, y }: Point, share: number, colour: number): void {
    const reach = this.side * (0.4 + 0.45 * Cubic.Out(share));
    this.ink.fillStyle(colour, 1 - share * share);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark / SPARKS) * 2 * Math.PI + x;
      this.ink.fillCircle(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, this.side * 0.07 * (1 - share / 2));
    }
  }

  /** The way that came nearest to working, with a cross on each tile that is in it. */
  #drawObstruction({ path, obstacles }: Blocked): void {
    this.#drawPath(path, BLOCKED_RED, OBSTRUCTION, 0.07);
    const centres = obstacles.map((point) => this.centreOf(point));
    const arm = this.side * 0.22;
    this.motions.start(centres, OBSTRUCTION, (share) => {
      this.ink.lineStyle(this.side * 0.11, BLOCKED_RED, Math.min(1, (1 - share) * 3));
      for (const { x, y } of centres)
        this.ink.lineBetween(x - arm, y - arm, x + arm, y + arm).lineBetween(x - arm, y + arm, x + arm, y - arm);
    });
  }

  /** The path is information, so it shows even with less motion. */
  #drawPath(path: Point[], colour: number, duration: Millis, cellsThick: number): void {
    const { width, height } = this.state!.board;
    const near = (position: number, length: number): number =>
      Phaser.Math.Clamp(position, -OUTSIDE, length - 1 + OUTSIDE);
    const points = path.map(({ x, y }) => this.centreOf({ x: near(x, width), y: near(y, height) }));
    const boldness = this.side * cellsThick;

    this.motions.start(points, duration, (share) => {
      const thickness = boldness * Math.min(1, (1 - share) * 2.5);
      if (thickness === 0) return;
      this.ink.lineStyle(thickness, colour).fillStyle(colour);
      points.forEach(({ x, y }, index) => {
        const next = points[index + 1];
        if (next) this.ink.lineBetween(x, y, next.x, next.y);
        this.ink.fillCircle(x, y, index === 0 || !next ? thickness : thickness / 2);
      });
    });
  }
}
