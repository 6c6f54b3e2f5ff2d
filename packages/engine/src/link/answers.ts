import { keyOf, SIDES, type Hand, type Pair } from "../deck/deck.ts";
import { sideOfFace } from "../deck/hand.ts";
import type { Millis, Tile } from "../puzzle.ts";
import type { RaceEvent } from "../race/events.ts";
import { boardOf, openRace, type Race, type Setup } from "../race/race.ts";
import { reduceOrThrow, timeOf } from "../race/reduce.ts";
import { faceAt, facesMatch, occupiedCells, type LinkBoard } from "./board.ts";
import { easiestLink } from "./bot.ts";
import { canJoin, masksOf } from "./masks.ts";
import { unicedCells } from "./specials.ts";

export interface Answer {
  /** One of the hand's pairs. A mistake counts against the pair of the tile that was picked first. */
  pair: Pair;
  /** On the race's clock. */
  at: Millis;
  /**
   * A `forced` match says nothing about what the player knows. Either the board had given the pair away, by a hint, a
   * compass, a bomb, the correction after a mistake or an earlier match, or the move could not have been wrong.
   */
  outcome: "correct" | "mistake" | "forced";
  /** For a mistake, the pair of the tile that was picked second. */
  confusedWith?: Pair;
}

/** Each seat's answers in a race on a deck. Throws a RangeError if the log does not fit. */
export function answersIn(setup: Setup, log: readonly RaceEvent[], hand: Hand): Answer[][] {
  const sheet = new AnswerSheet(setup, hand);
  let race = openRace(setup);
  for (const event of log) {
    const after = reduceOrThrow(race, event);
    sheet.record(race, event, after);
    race = after;
  }
  return sheet.answers;
}

/** What accuracy is worked out from. Forced matches are left out. */
export function tallyOf(answers: readonly Pick<Answer, "outcome">[]): { correct: number; mistakes: number } {
  const count = (wanted: Answer["outcome"]): number => answers.filter(({ outcome }) => outcome === wanted).length;
  return { correct: count("correct"), mistakes: count("mistake") };
}

/** In whole percent, rounded down so that 100 means no mistake. Undefined with no answers. */
export function accuracyOf({ correct, mistakes }: ReturnType<typeof tallyOf>): number | undefined {
  return correct + mistakes > 0 ? Math.floor((100 * correct) / (correct + mistakes)) : undefined;
}

/** Collects the answers of one race, event by event. */
export class AnswerSheet {
  /** By seat. */
  readonly answers: Answer[][];
  readonly #hand: Hand;
  /** By seat, the pairs that this board has given away. */
  readonly #shown: Set<Pair>[];
  /** By face, the pairs that have a side which looks like it. There are several where 2 × 6 and 3 × 4 share 12. */
  readonly #pairsOfFace: Pair[][];

  constructor({ seats }: Setup, hand: Hand) {
    this.answers = seats.map(() => []);
    this.#hand = hand;
    this.#shown = seats.map(() => new Set());
    const alike = hand.pairs.flatMap((pair) =>
      SIDES.map((side) => hand.pairs.filter((other) => keyOf(other[side]) === keyOf(pair[side]))),
    );
    this.#pairsOfFace = [[], ...alike];
  }

  /** Takes an event that `reduce` accepted, with the race before it and after it. */
  record(before: Race, event: RaceEvent, after: Race): void {
    if (!("n" in event)) return;
    const [{ seat }, at] = [event, timeOf(event)];
    const [board, racer] = [boardOf(before, seat) as LinkBoard, after.racers[seat]!];
    const shown = this.#shown[seat]!;

    if ("tiles" in event && racer.mistakes !== before.racers[seat]!.mistakes) {
      const [pair, confusedWith] = event.tiles.map((tile) => sideOfFace(this.#hand, board.faces[tile]!).pair);
      this.answers[seat]!.push({ pair: pair!, at, outcome: "mistake", confusedWith });
      shown.add(pair!);
    } else if ("tiles" in event) {
      const pair = this.#pairOf(board, event.tiles);
      // Trying a face-down tile is no mistake, so it can be found by trying them all.
      const isFree = event.type === "bomb" || board.faceDown?.includes(event.tiles[1]!);
      const isForced = isFree || shown.has(pair) || !this.#hasWrongLink(board, shown);
      this.answers[seat]!.push({ pair, at, outcome: isForced ? "forced" : "correct" });
      for (const [other, each] of after.racers.entries()) if (each.board === racer.board) this.#shown[other]!.add(pair);
    }

    if (event.type === "hint" || at < (racer.guidedUntil ?? 0)) this.#showHint(after, seat);
  }

  /** Gives away the pair that a hint shows on this seat's board. */
  #showHint(race: Race, seat: number): void {
    const board = boardOf(race, seat) as LinkBoard;
    const tiles = easiestLink(board)?.map((cell) => board.tiles[cell]!);
    if (tiles) this.#shown[seat]!.add(this.#pairOf(board, tiles));
  }

  /** The pair that two matching tiles spell, which need not be the one that they were dealt for. */
  #pairOf({ faces }: LinkBoard, tiles: Tile[]): Pair {
    const [first, second] = tiles.map((tile) => this.#pairsOfFace[faces[tile]!]!);
    return first!.find((pair) => second!.includes(pair)) ?? first![0]!;
  }

  /** Whether a wrong answer is on offer: one tile of each side that could be joined, neither of them ruled out. */
  #hasWrongLink(board: LinkBoard, shown: Set<Pair>): boolean {
    const masks = masksOf(board);
    const cells = unicedCells(board, occupiedCells(board)).filter((cell) =>
      this.#pairsOfFace[faceAt(board, cell)]!.some((pair) => !shown.has(pair)),
    );
    const [ofA, ofB] = [1, 0].map((parity) => cells.filter((cell) => faceAt(board, cell) % 2 === parity));
    return ofA!.some((a) =>
      ofB!.some((b) => !facesMatch(board, faceAt(board, a), faceAt(board, b)) && canJoin(masks, a, b)),
    );
  }
}
