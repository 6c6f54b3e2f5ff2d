import { PUZZLES, type GameBoard } from "@tilerace/engine";
import type { RoomSettings } from "@tilerace/protocol";
import type { RaceStart } from "../competition/record.ts";

/** A first board, and where it came from. */
export interface Deal extends Pick<RaceStart, "seed" | "isFreshBoard" | "daily"> {
  board: GameBoard;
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
