import { PUZZLES, type Dealer, type DrawnHand, type GameBoard, type Setup } from "@tilerace/engine";
import type { RaceCard, RoomSettings } from "@tilerace/protocol";
import type { RaceRecord, SeatRecord } from "../records/record.ts";

/** A first board, and where it came from. */
export interface Deal extends Pick<RaceRecord, "seed" | "isFreshBoard" | "daily"> {
  board: GameBoard;
}

/** A race that is ready to run: its board, and who sits where. */
export interface RacePlan extends Omit<Deal, "board"> {
  card: RaceCard;
  setup: Setup;
  seats: SeatRecord[];
  /** The room was listed when the race began. */
  isPublic: boolean;
}

/** The pairs for a race on a deck. The host's seed decides them, if there is one. Otherwise pairs not yet `dealt` come first. */
export function handFor(
  { game, board, seed }: RoomSettings,
  draw: Dealer,
  randomSeed: string,
  dealt: string[] = [],
): DrawnHand {
  const size = PUZZLES[game].decks!.handSize(board);
  return seed ? { ...draw(size, seed), dealt } : draw(size, randomSeed, { dealt });
}

/** `secret` gives a new unguessable string each time. */
export function dealFor(settings: RoomSettings, secret: () => string): Deal {
  const puzzle = PUZZLES[settings.game];
  const isFreshBoard = settings.seed === "";
  for (;;) {
    const seed = settings.seed || secret();
    const board = puzzle.deal(settings.board, seed);
    if (!isFreshBoard || puzzle.isWorthRacing(board)) return { board, seed, isFreshBoard };
  }
}
