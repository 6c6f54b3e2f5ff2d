import {
  link,
  type Effect,
  type LinkBoard,
  type LinkEffect,
  type Millis,
  type Mistake,
  type Point,
  type Tile,
} from "@tilerace/engine";
import { revealedTiles } from "../marks.ts";
import { Back, Clamp, Cubic, Quadratic } from "../phaser.ts";
import { BoardScene, DEPTH, colourNumberOf, type MoveStyle, type Piece, type SceneState } from "../scene.ts";
import { drawBurst, MAX_POWER } from "./bursts.ts";
import type { Blocked } from "./controls.ts";
import { paintTiles, TILE_RING, type LinkArt, type TileFrame } from "./tiles.ts";

const POP: Millis = 220;
const BURST: Millis = 480;
const PATH: Millis = 380;
const OBSTRUCTION: Millis = 1000;
const FALL: Millis = 240;
const SHUFFLE: Millis = 480;
const ARRIVAL: Millis = 600;
/** The last link's burst is this many times slower and larger than the biggest combo's. */
const FINALE = 2.4;
const [BLOCKED_RED, ICE_BLUE, STONE_GREY] = [0xe5322d, 0xbfeaff, 0x95a1a8];
/** A path round the outside keeps this close to the board, in shares of a tile's shorter side. */
const OUTSIDE = 0.16;

type State = SceneState<LinkBoard, LinkArt>;

/** A stone is drawn as a piece, under a number that no tile has. */
const stoneIn = (cell: number): Tile => -1 - cell;

export class LinkScene extends BoardScene<LinkBoard, LinkArt> {
  protected readonly ring = TILE_RING;
  #isShuffling = false;
  #isTakingPairs = false;

  override perform(effects: Effect[], style: MoveStyle): void {
    if (!this.state) return;
    for (const effect of effects as (LinkEffect | Blocked | Mistake | { type: "extra-pairs" })[]) {
      if (effect.type === "link") this.#link(effect, style);
      if (effect.type === "blocked") this.#drawObstruction(effect);
      if (effect.type === "mistake") this.#crossOut(effect.tiles.flatMap((tile) => this.pieces.get(tile)?.home ?? []));
      if (effect.type === "shuffle") this.#isShuffling = true;
      if (effect.type === "extra-pairs") this.#isTakingPairs = true;
      if (effect.type === "thaw") for (const tile of effect.tiles) this.#burst(tile, ICE_BLUE);
      if (effect.type === "crumble") this.#crumble(this.state.board);
    }
  }

  override show(state: State): void {
    if (state.layout.mirrored !== this.state?.layout.mirrored) this.#isShuffling = true;
    const arriving = this.#isTakingPairs
      ? state.board.tiles.filter((tile) => tile !== 0 && !this.pieces.has(tile))
      : [];
    super.show(state);
    for (const tile of arriving) this.#arrive(this.pieces.get(tile)!);
    this.#isShuffling = this.#isTakingPairs = false;
  }

  protected tilesOf({ tiles, stones }: LinkBoard): readonly Tile[] {
    return stones ? tiles.map((tile, cell) => (stones.includes(cell) ? stoneIn(cell) : tile)) : tiles;
  }

  protected frameOf(tile: Tile, { board, marks }: State): TileFrame {
    if (tile < 0) return "stone";
    if (board.faceDown?.includes(tile) && !revealedTiles(marks).includes(tile)) return "back";
    return board.ice?.includes(tile) ? `${board.faces[tile]!} iced` : `${board.faces[tile]!}`;
  }

  protected paintSheet({ board, art, layout }: State): void {
    const { canvas, frames } = paintTiles(art, board, this.cell, layout.pixelRatio);
    const texture = this.addTexture(this.sheet, canvas);
    for (const { look, x, y } of frames) texture.add(look, 0, x, y, this.cell.width, this.cell.height);
  }

  protected travel(piece: Piece): void {
    if (this.#isShuffling) this.glide(piece, SHUFFLE, Cubic.InOut);
    else this.glide(piece, FALL, Quadratic.In);
  }

  #link({ tiles, path }: LinkEffect & { type: "link" }, { colour, combo }: MoveStyle): void {
    const { board } = this.state!;
    const isLast = link.remaining(board) === tiles.length;
    const [power, slowness] = isLast ? [MAX_POWER * FINALE, FINALE] : [Clamp(combo, 1, MAX_POWER), 1];
    this.#drawPath(path, colourNumberOf(colour), PATH * slowness, 0.11 + 0.005 * Math.min(power, MAX_POWER));
    for (const tile of tiles) {
      this.pieces.get(tile)?.image.setFrame(`${board.faces[tile]!}`);
      this.#burst(tile, colourNumberOf(colour), power, slowness);
      this.#pop(tile, slowness);
    }
  }

  #crumble({ stones = [], ice = [] }: LinkBoard): void {
    for (const tile of ice) this.#burst(tile, ICE_BLUE);
    for (const stone of stones.map(stoneIn)) {
      this.#burst(stone, STONE_GREY);
      this.#pop(stone);
    }
  }

  /** The tile is off the board at once. What swells and shrinks here is only its picture. */
  #pop(tile: Tile, slowness = 1): void {
    const piece = this.pieces.get(tile);
    if (!piece) return;
    this.pieces.delete(tile);

    const { image, home } = piece;
    image.setPosition(home.x, home.y).setDepth(DEPTH.leaving).setVisible(true);
    this.animate(image, POP * slowness, (share) => {
      if (share === 1) return image.destroy();
      image.setScale(share < 0.3 ? 1.1 + share * 0.4 : 1.22 * (1 - Quadratic.In((share - 0.3) / 0.7)));
    });
  }

  #burst(tile: Tile, colour: number, power = 1, slowness = 1): void {
    const at = this.pieces.get(tile)?.home;
    if (!at) return;
    const burst = { at, side: this.side, colour, power };
    this.animate(burst, BURST * slowness, (share) => share < 1 && drawBurst(this.ink, burst, share));
  }

  /** A rival's extra tile springs up inside a closing ring. */
  #arrive({ image, home }: Piece): void {
    this.animate(home, ARRIVAL, (share) => {
      if (image.depth === DEPTH.tiles) image.setScale(Back.Out(Math.min(1, 3 * share)));
      if (share < 1)
        this.ink
          .lineStyle(this.side * 0.1, BLOCKED_RED, 1 - share)
          .strokeCircle(home.x, home.y, this.side * (1 - share / 2));
    });
  }

  /** Draws the least blocked path, with a cross on each tile that blocks it. */
  #drawObstruction({ path, obstacles }: Blocked): void {
    this.#drawPath(path, BLOCKED_RED, OBSTRUCTION, 0.07);
    this.#crossOut(obstacles.map((point) => this.centreOf(point)));
  }

  #crossOut(centres: Point[]): void {
    const arm = this.side * 0.22;
    this.showCue(centres, OBSTRUCTION, (share) => {
      this.ink.lineStyle(this.side * 0.11, BLOCKED_RED, Math.min(1, (1 - share) * 3));
      for (const { x, y } of centres)
        this.ink.lineBetween(x - arm, y - arm, x + arm, y + arm).lineBetween(x - arm, y + arm, x + arm, y - arm);
    });
  }

  #drawPath(path: Point[], colour: number, duration: Millis, cellsThick: number): void {
    const { columns, rows } = this.state!.layout;
    const near = (position: number, length: number): number =>
      Clamp(position, -OUTSIDE * this.side, length + OUTSIDE * this.side);
    const points = path
      .map((point) => this.centreOf(point))
      .map(({ x, y }) => ({ x: near(x, columns * this.cell.width), y: near(y, rows * this.cell.height) }));
    const boldness = this.side * cellsThick;

    this.showCue(points, duration, (share) => {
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
