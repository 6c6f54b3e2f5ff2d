import { PUZZLES, setUp, type Setup } from "@tilerace/engine";
import { seatsFor, type RaceCard, type RoomSettings } from "@tilerace/protocol";
import type { Member } from "./member.ts";

/** A race that is ready to run. */
export interface Draw {
  card: RaceCard;
  setup: Setup;
  seed: string;
  /** By seat. */
  members: Member[];
}

/** `secret` gives a new unguessable string each time. */
export function drawRace(settings: RoomSettings, members: Member[], secret: () => string): Draw {
  const puzzle = PUZZLES[settings.game];
  let seed = settings.seed || secret();
  let board = puzzle.deal(settings.board, seed);
  while (settings.seed === "" && !puzzle.isWorthRacing(board)) {
    seed = secret();
    board = puzzle.deal(settings.board, seed);
  }

  const entrants = members.map(({ id, name, colour, bot }) => ({ member: id, name, colour, ...(bot && { bot }) }));
  return {
    card: { id: secret(), board: settings.board, entrants },
    setup: setUp(settings.game, settings.rules, seatsFor(members), board),
    seed,
    members,
  };
}
