import type { Computation } from "../../computation.ts";
import { pick, seeded, type Random } from "../../random.ts";
import { linkFacesOn, type LinkBoard } from "../board.ts";
import { deal } from "../deal.ts";
import { tilesLeft } from "../play.ts";
import { withoutPair } from "../specials.ts";
import { openPairsOn, type LinkKind, type OpenPair } from "./kinds.ts";

export const DRILL_LENGTH = 10;
/** On an emptier board there is nothing to search. */
export const MIN_DRILL_TILES = 30;

/** Positions from classic boards in which every open pair is of this kind. Each has at least one. */
export function* dealDrill(kind: LinkKind, seed: string): Computation<LinkBoard[]> {
  const random = seeded(seed);
  const positions: LinkBoard[] = [];
  for (let tried = 0; positions.length < DRILL_LENGTH; tried++) {
    const position = withOnly(kind, deal({}, `${seed} ${tried}`), random);
    if (position) positions.push(withFacesOf(positions[0] ?? position, position));
    yield;
  }
  return positions;
}

/** Plays the pairs of other kinds until none is open. Undefined if that leaves a dead end or too few tiles. */
function withOnly(kind: LinkKind, start: LinkBoard, random: Random): LinkBoard | undefined {
  for (let board = start; tilesLeft(board) >= MIN_DRILL_TILES;) {
    const open = openPairsOn(board);
    const others = open.filter((pair) => !isDrilled(kind, pair));
    if (others.length === 0) return open.length > 0 ? board : undefined;
    board = withoutPair(board, ...pick(others, random).move);
  }
  return undefined;
}

/** Links round the edge have their own drill, and would otherwise fill the drill of two turns. */
function isDrilled(kind: LinkKind, { kinds }: OpenPair): boolean {
  return kinds.includes(kind) && (kind === "edge" || !kinds.includes("edge"));
}

/** All of a drill's positions use the same faces, so that the page loads no pictures between them. */
function withFacesOf(model: LinkBoard, board: LinkBoard): LinkBoard {
  const [wanted, own] = [linkFacesOn(model), linkFacesOn(board)];
  return { ...board, faces: board.faces.map((face) => wanted[own.indexOf(face)] ?? 0) };
}
