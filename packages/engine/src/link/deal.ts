import { matchesOf } from "../deck/hand.ts";
import { distance, pointOf, range } from "../grid.ts";
import type { Outcome } from "../puzzle.ts";
import { pick, seeded, shuffled, type Random } from "../random.ts";
import { settingsOrThrow } from "../settings.ts";
import {
  boardOfGrid,
  faceAt,
  facesMatch,
  occupiedCells,
  STONE,
  toGrid,
  type LinkBoard,
  type LinkMove,
} from "./board.ts";
import { fallLinesOf } from "./gravity.ts";
import { faceCountOf, MIN_FACES, pairsIn, parseSettings, type LinkSettings } from "./settings.ts";
import { layoutOf } from "./shapes.ts";
import { canJoin, openLinks, masksOf } from "./masks.ts";
import {
  withIceAndFaceDown,
  withoutObstacles,
  unicedCells,
  isWalledIn,
  placeStones,
  withTiles,
  withoutPair,
} from "./specials.ts";

/** An arrangement that can only be cleared once its stones crumble is retried, up to this many times. */
const MAX_ARRANGEMENTS = 12;

interface Arrangement {
  board: LinkBoard;
  proof: LinkMove[];
  crumbles: boolean;
}

export function deal(settings: Partial<LinkSettings>, seed: string): LinkBoard {
  return dealWithProof(settings, seed).board;
}

/** Moves that clear `deal(settings, seed)` with no shuffle. */
export function proveDeal(settings: Partial<LinkSettings>, seed: string): LinkMove[] {
  return dealWithProof(settings, seed).proof;
}

/** The same tiles in the same cells, in an order that can be cleared. It depends on the position alone. */
export function reshuffle(board: LinkBoard): Outcome {
  const { tiles } = arrange(board, seeded(toGrid(board).cells.join())).board;
  return tiles.filter((tile) => tile !== 0);
}

function dealWithProof(input: Partial<LinkSettings>, seed: string): Arrangement {
  const settings = settingsOrThrow(parseSettings(input), input);
  const random = seeded(seed);
  const layout = layoutOf(settings.shape, settings);

  // Special tiles use a separate generator, so that they do not change what a seed deals without them.
  const specialRandom = seeded(`special ${seed}`);
  const stones = settings.stones ? placeStones(layout, settings.stones, specialRandom) : [];

  const faces = facesToDeal(settings, pairsIn(layout) - stones.length / 2, random);
  const isHole = new Set(layout.holes);
  let laid = 0;
  const cells = range(layout.width * layout.height).map((cell) => {
    if (isHole.has(cell)) return 0;
    return stones.includes(cell) ? STONE : faces[laid++ % faces.length]!;
  });
  const plain: LinkBoard = {
    ...boardOfGrid({ ...layout, cells }, layout.holes, settings.gravity),
    ...(settings.hand && { matches: matchesOf(settings.hand) }),
    ...(settings.paths === "free" && { hasFreePaths: true }),
  };
  const board = withIceAndFaceDown(plain, settings, specialRandom);
  return arrange(isWalledIn(board) ? withoutObstacles(board) : board, random);
}

/** The faces to deal, in pairs. The list is repeated until the board is full. */
function facesToDeal(settings: LinkSettings, pairs: number, random: Random): number[] {
  if (settings.hand) return range(2 * settings.hand.pairs.length).map((face) => face + 1);
  if (settings.deck) throw new RangeError("A deck's board is dealt from a hand: give the settings one from drawHand");

  const fourOfEach = Math.max(MIN_FACES, Math.floor(pairs / 2));
  const faceCount = settings.faces === "auto" ? fourOfEach : settings.faces;
  return shuffled(range(faceCountOf(settings)), random)
    .slice(0, faceCount)
    .flatMap((face) => [face + 1, face + 1]);
}

function arrange(board: LinkBoard, random: Random): Arrangement {
  for (let tried = 1; ; tried++) {
    const arrangement = shuffleSolvably(board, random);
    if (!arrangement.crumbles || tried === MAX_ARRANGEMENTS) return arrangement;
  }
}

/**
 * Shuffles the tiles, then plays a trial game. At a dead end, it swaps two remaining tiles to open a link. The earlier
 * moves stay legal, because they depended only on those cells being full or iced. Few swaps are needed, so the board
 * still looks random.
 */
function shuffleSolvably(board: LinkBoard, random: Random): Arrangement {
  const cells = occupiedCells(board);
  const tiles = [...board.tiles];
  shuffled(cells, random).forEach((source, index) => (tiles[cells[index]!] = board.tiles[source]!));

  // A tile in the trial is numbered by its starting cell, which is where a swap must be made.
  const numbered = boardOfGrid(toGrid({ ...board, tiles }), board.holes, board.gravity);
  let trial = { ...withTiles(board, numbered.tiles), faces: numbered.faces };
  let fallLines = fallLinesOf(board);
  let crumbles = false;
  const proof: LinkMove[] = [];

  const trade = (one: number, other: number): void => {
    const [first, second] = [trial.tiles[one]!, trial.tiles[other]!];
    swap(trial.faces, first, second);
    swap(tiles, first - 1, second - 1);
  };

  while (proof.length * 2 < cells.length) {
    const links = openLinks(trial);
    if (links.length > 0) {
      const move = pick(links, random);
      proof.push(move);
      trial = withoutPair(trial, ...move, fallLines);
    } else if (isWalledIn(trial)) {
      trial = withoutObstacles(trial);
      fallLines = fallLinesOf(trial);
      crumbles = true;
    } else {
      const opening = findUnblockingSwap(trial, random);
      if (!opening) break;
      trade(...opening);
    }
  }
  return { board: withTiles(board, tiles), proof, crumbles };
}

/**
 * Two cells whose tiles, if swapped, open a link. They exist unless the board is walled in, which needs stones or ice:
 * otherwise the top tiles of two columns can be joined, as can neighbours in the only column.
 */
function findUnblockingSwap(board: LinkBoard, random: Random): [number, number] | undefined {
  const masks = masksOf(board);
  const cells = shuffled(occupiedCells(board), random);
  const free = unicedCells(board, cells);

  // Neighbours can always be joined, so without this preference most swaps would put a pair side by side.
  for (const minDistance of [2, 1]) {
    for (const cell of free) {
      const isInReach = (other: number): boolean =>
        canJoin(masks, cell, other) && distance(pointOf(board, cell), pointOf(board, other)) >= minDistance;
      const inReach = free.find(isInReach);
      if (inReach === undefined) continue;
      const twin = cells.find(
        (other) => other !== cell && facesMatch(board, faceAt(board, other), faceAt(board, cell)),
      );
      if (twin !== undefined) return [twin, inReach];
    }
  }
  return undefined;
}

function swap(values: number[], one: number, other: number): void {
  [values[one], values[other]] = [values[other]!, values[one]!];
}
