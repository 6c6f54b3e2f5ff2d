import type { Computation } from "../computation.ts";
import { isOfGame } from "../games.ts";
import type { LinkBoard, LinkMove } from "../link/board.ts";
import { difficultyOf } from "../link/bot.ts";
import { link } from "../link/index.ts";
import type { Millis, Tile } from "../puzzle.ts";
import type { RaceEvent } from "../race/events.ts";
import { attacksOn } from "../race/items.ts";
import { boardOf, openRace, type Race, type Setup } from "../race/race.ts";
import { reduceOrThrow, timeOf } from "../race/reduce.ts";

/** What there was to choose from, when a pair of Link was taken. */
export interface PairChoice {
  difficulty: number;
  /** How many pairs were open. */
  open: number;
  /** How many of those came first in reading order: one by its earlier tile and one by its later, or more in a tie. */
  first: number;
  tookFirst: boolean;
}

/** A move that the racer found: not a bomb, and not a wrong pair. */
export interface TimedMove {
  /** Its index in the log. */
  event: number;
  at: Millis;
  /** The time since their previous move. Absent if there was none, or if a hint, an item or a penalty came between. */
  gap?: Millis;
  pair?: PairChoice;
}

/** Each seat's moves, and the race after them. Throws a RangeError on an invalid log. */
export function* timedMovesIn(
  setup: Setup,
  events: readonly RaceEvent[],
): Computation<{ moves: TimedMove[][]; race: Race }> {
  const moves = setup.seats.map((): TimedMove[] => []);
  /** When each seat's present gap began, while nothing has disturbed it. */
  const since = setup.seats.map((): Millis | undefined => undefined);

  let race = openRace(setup);
  for (const [index, event] of events.entries()) {
    const before = race;
    race = reduceOrThrow(before, event);
    yield;
    if (!("n" in event)) continue;

    const { seat } = event;
    const [from, at, racer] = [since[seat], timeOf(event), race.racers[seat]!];
    since[seat] = undefined;
    if (event.type === "attack") since[event.target] = undefined;
    if (event.type !== "move" || racer.steps === before.racers[seat]!.steps) continue;

    const position = { game: setup.game, board: boardOf(before, seat) };
    moves[seat]!.push({
      event: index,
      at,
      gap: from === undefined ? undefined : Math.max(0, at - from),
      pair: isOfGame("link", position) ? choiceOf(position.board, event.tiles) : undefined,
    });
    const isDisturbed = attacksOn(racer, at).some((item) => item !== "pairs") || at < (racer.guidedUntil ?? 0);
    if (!isDisturbed) since[seat] = at;
  }
  return { moves, race };
}

function choiceOf(board: LinkBoard, tiles: Tile[]): PairChoice {
  const taken = link.moveOf(board, tiles)!;
  const open = link.legalMoves(board);
  // A scan of the board meets a pair at its earlier tile if it looks ahead for a twin, and at its later if it looks back.
  const earliest = Math.min(...open.map((move) => Math.min(...move)));
  const soonestComplete = Math.min(...open.map((move) => Math.max(...move)));
  const isFirst = (move: LinkMove): boolean => Math.min(...move) === earliest || Math.max(...move) === soonestComplete;
  return {
    difficulty: difficultyOf(board, taken),
    open: open.length,
    first: open.filter(isFirst).length,
    tookFirst: isFirst(taken),
  };
}
