import * as z from "zod/mini";
import { range, type Grid, type Size } from "../grid.ts";
import type { Tile } from "../puzzle.ts";
import { refuse, type Parsed } from "../refusal.ts";
import { GRAVITIES, type Gravity } from "./gravity.ts";

export const FACE_COUNT = 60;
/** With the ring of cells round the outside, a row of this length fills the 32 bits of a mask. */
export const MAX_BOARD_SIDE = 30;
/** A stone's cell, in a grid. */
export const STONE = -1;

export interface LinkBoard extends Size {
  /** The tile in each cell, or 0. */
  tiles: Tile[];
  /** The face of each tile, by its identity. `faces[0]` is 0, so an empty cell has no face. */
  faces: number[];
  /** Cells that never hold a tile. */
  holes: number[];
  gravity: Gravity;
  /** Cells that block paths. A board that was dealt without stones, ice or face-down tiles lacks that list. */
  stones?: number[];
  ice?: Tile[];
  faceDown?: Tile[];
  /** By face: its group, as n on one side of a pair and -n on the other. Without this list, each face matches itself. */
  matches?: number[];
  /** Any two tiles that match can be linked, whatever lies between them. */
  hasFreePaths?: true;
}

/** Two cells. */
export type LinkMove = [number, number];

export function faceAt(board: LinkBoard, cell: number): number {
  return board.faces[board.tiles[cell]!]!;
}

/** Which faces match. `openLinks` has the same rule in its own form. */
export function facesMatch({ matches }: LinkBoard, one: number, other: number): boolean {
  return matches ? matches[one] === -matches[other]! : one === other;
}

/** As many pairs as these tiles make, in the order of their faces. */
export function pairsAmong(board: LinkBoard, tiles: Tile[]): Tile[][] {
  const { faces } = board;
  const pairs: Tile[][] = [];
  const waiting: Tile[] = [];
  for (const tile of tiles.toSorted((a, b) => faces[a]! - faces[b]!)) {
    const index = waiting.findIndex((other) => facesMatch(board, faces[other]!, faces[tile]!));
    if (index < 0) waiting.push(tile);
    else pairs.push([...waiting.splice(index, 1), tile]);
  }
  return pairs;
}

export function occupiedCells(board: LinkBoard): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.tiles.length; cell++) if (board.tiles[cell] !== 0) cells.push(cell);
  return cells;
}

/** The different faces that a board was dealt, in rising order. */
export function linkFacesOn({ faces }: LinkBoard): number[] {
  return [...new Set(faces.filter(Boolean))].toSorted((a, b) => a - b);
}

export function toGrid(board: LinkBoard): Grid {
  const cells = board.tiles.map((tile) => board.faces[tile]!);
  for (const cell of board.stones ?? []) cells[cell] = STONE;
  return { width: board.width, height: board.height, cells };
}

/** Gives each tile the number of the cell that it starts in, from 1. */
export function boardOfGrid({ width, height, cells }: Grid, holes: number[], gravity: Gravity): LinkBoard {
  if (Math.max(width, height) > MAX_BOARD_SIDE || cells.length !== width * height) {
    throw new RangeError(`A Link grid has width × height cells and no side over ${MAX_BOARD_SIDE}`);
  }
  const stones = range(cells.length).filter((cell) => cells[cell] === STONE);
  return {
    width,
    height,
    tiles: cells.map((face, cell) => (face > 0 ? cell + 1 : 0)),
    faces: [0, ...cells.map((face) => Math.max(0, face))],
    holes: holes.filter((cell) => cells[cell] === 0),
    gravity,
    ...(stones.length > 0 && { stones }),
  };
}

let schema: z.ZodMiniType<LinkBoard> | undefined;

export function parseBoard(input: unknown): Parsed<LinkBoard, "bad-board"> {
  const { data } = (schema ??= boardSchema()).safeParse(input);
  return data && isCoherent(data) ? { ok: true, value: data } : refuse("bad-board");
}

function boardSchema(): z.ZodMiniType<LinkBoard> {
  const side = z.int().check(z.gte(1), z.lte(MAX_BOARD_SIDE));
  const upTo = (most: number): z.ZodMiniType<number[]> =>
    z.array(z.int().check(z.gte(0), z.lte(most))).check(z.maxLength(MAX_BOARD_SIDE ** 2 + 1));
  return z.strictObject({
    width: side,
    height: side,
    tiles: upTo(MAX_BOARD_SIDE ** 2),
    faces: upTo(FACE_COUNT),
    holes: upTo(MAX_BOARD_SIDE ** 2),
    gravity: z.enum(GRAVITIES),
    stones: z.optional(upTo(MAX_BOARD_SIDE ** 2)),
    ice: z.optional(upTo(MAX_BOARD_SIDE ** 2)),
    faceDown: z.optional(upTo(MAX_BOARD_SIDE ** 2)),
    matches: z.optional(
      z.array(z.int().check(z.gte(-FACE_COUNT), z.lte(FACE_COUNT))).check(z.maxLength(FACE_COUNT + 1)),
    ),
    hasFreePaths: z.optional(z.literal(true)),
  });
}

function isCoherent(board: LinkBoard): boolean {
  const { width, height, tiles, faces, holes, stones = [], ice = [], faceDown = [], matches } = board;
  const present = tiles.filter((tile) => tile !== 0);
  return (
    tiles.length === width * height &&
    faces[0] === 0 &&
    new Set(present).size === present.length &&
    [...holes, ...stones].every((cell) => tiles[cell] === 0) &&
    [...ice, ...faceDown].every((tile) => present.includes(tile)) &&
    present.every((tile) => faces[tile] && (!matches || matches[faces[tile]])) &&
    2 * pairsAmong(board, present).length === present.length
  );
}
