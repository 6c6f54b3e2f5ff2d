import { PUZZLES, type GameBoard } from "../games.ts";
import type { Effect, MoveRefusal, Outcome, MoveResult, Tile } from "../puzzle.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { withCharge } from "./catch-up.ts";
import { extendCombo, pointsFor } from "./combo.ts";
import type { ActionEvent } from "./events.ts";
import {
  withAttack,
  attacksOn,
  bombsOf,
  COMPASS_DURATION,
  EXTRA_PAIRS,
  isSurelyFrozen,
  withComboReward,
  ROCKET_BLASTS,
  withShield,
  withoutItem,
  type Attack,
  type Item,
} from "./items.ts";
import { isPaused, withMistake, type Mistake } from "./mistakes.ts";
import { boardOf, isDone, withRacer, type Race, type Racer } from "./race.ts";

export type ActionRefusal = MoveRefusal | "frozen" | "paused" | "none-left" | "bad-target";

export type ActionResult = { ok: true; race: Race; effects: Effect[]; outcome?: Outcome } | Refusal<ActionRefusal>;

type AcceptedMove = MoveResult<GameBoard, Effect> & { ok: true };
type EventOf<Type> = Extract<ActionEvent, { type: Type }>;

/** Applies an action. `reduce` has already checked that the racer may act. */
export function applyAction(race: Race, racer: Racer, event: ActionEvent): ActionResult {
  if ("tiles" in event && isPaused(racer, event.at)) return refuse("paused");

  switch (event.type) {
    case "move":
      return move(race, racer, event);
    case "hint":
      return hint(race, racer, event);
    case "shuffle":
      return shuffle(race, racer, event);
    case "bomb":
      return bomb(race, racer, event);
    case "shield":
      return useItem(race, event.seat, "shield", withShield(racer, event.at, race.setup.rules));
    case "compass":
      return useItem(race, event.seat, "compass", { ...racer, guidedUntil: event.at + COMPASS_DURATION });
    case "rocket":
      return useItem(race, event.seat, "rocket", { ...racer, blasts: (racer.blasts ?? 0) + ROCKET_BLASTS });
    case "attack":
      return attack(race, racer, event);
    case "give-up":
      return accept(withRacer(race, event.seat, { ...racer, gaveUp: true }));
  }
}

function move(race: Race, racer: Racer, event: EventOf<"move" | "bomb">): ActionResult {
  if (isSurelyFrozen(racer, event.at)) return refuse("frozen");

  const played = playTiles(race, event);
  if (played.ok) return commitBoard(race, withScore(race, racer, event), played, event);
  if (played.reason !== "wrong-pair") return played;
  const mistake: Mistake = { type: "mistake", tiles: event.tiles };
  return accept(withRacer(race, event.seat, withMistake(racer, event.tiles, event.at)), [mistake]);
}

/** The race only counts hints. The racer's page works out the hint itself. */
function hint(race: Race, racer: Racer, { seat }: EventOf<"hint">): ActionResult {
  if (racer.hintsUsed >= race.setup.rules.hints) return refuse("none-left");
  return accept(withRacer(race, seat, { ...racer, hintsUsed: racer.hintsUsed + 1 }));
}

function shuffle(race: Race, racer: Racer, event: EventOf<"shuffle">): ActionResult {
  if (racer.shufflesUsed >= race.setup.rules.shuffles) return refuse("none-left");

  const played = PUZZLES[race.setup.game].shuffle?.(boardOf(race, event.seat), event.outcome) ?? refuse("none-left");
  return played.ok ? commitBoard(race, { ...racer, shufflesUsed: racer.shufflesUsed + 1 }, played, event) : played;
}

/** Clears an open pair that the racer did not have to find. It earns nothing, and leaves the combo as it is. */
function bomb(race: Race, racer: Racer, event: EventOf<"bomb">): ActionResult {
  // Catch-up items depend on the rivals' progress, so a lagging page can predict a bomb that it never earned. That bomb
  // is played as a plain move, which gives the same board.
  if (bombsOf(racer) === 0)
    return race.setup.rules.items === "catch-up" ? move(race, racer, event) : refuse("none-left");

  const played = playTiles(race, event);
  const after = racer.blasts ? { ...racer, blasts: racer.blasts - 1 } : withoutItem(racer, "bomb");
  return played.ok ? commitBoard(race, after, played, event) : played;
}

/** Uses an item that affects only its holder. `after` is the holder with the effect applied. */
function useItem(race: Race, seat: number, item: Item, after: Racer): ActionResult {
  return after.items.includes(item) ? accept(withRacer(race, seat, withoutItem(after, item))) : refuse("none-left");
}

function attack(race: Race, racer: Racer, { seat, at, item, target }: EventOf<"attack">): ActionResult {
  if (!racer.items.includes(item)) return refuse("none-left");
  if (!canSend(race, seat, target, item)) return refuse("bad-target");

  const victim = race.racers[target]!;
  const hit = withAttack(victim, item, seat, at, race.setup.rules);
  const next = withRacer(withRacer(race, seat, withoutItem(racer, item)), target, hit);
  return accept(next, victim.shielded ? [{ type: "shielded" }] : []);
}

export function canAttack({ racers, setup }: Race, seat: number, target: number): boolean {
  const victim = racers[target];
  if (!victim || isDone(victim) || target === seat) return false;
  return !setup.rules.teams || setup.seats[target]!.team !== setup.seats[seat]!.team;
}

/** Catch-up attacks of one kind do not pile up, or a crowd would keep its leader frozen for good. */
export function canSend(race: Race, seat: number, target: number, item: Attack): boolean {
  if (!canAttack(race, seat, target)) return false;
  return race.setup.rules.items !== "catch-up" || !attacksOn(race.racers[target]!, race.at).includes(item);
}

function accept(race: Race, effects: Effect[] = []): ActionResult {
  return { ok: true, race, effects };
}

function playTiles(
  race: Race,
  event: { seat: number; tiles: Tile[]; outcome?: Outcome },
): MoveResult<GameBoard, Effect> {
  const puzzle = PUZZLES[race.setup.game];
  const board = boardOf(race, event.seat);
  const chosen = puzzle.moveOf(board, event.tiles);
  return chosen === undefined ? refuse("no-tile") : puzzle.play(board, chosen, event.outcome);
}

function withScore(race: Race, racer: Racer, { seat, at }: ActionEvent): Racer {
  const { setup } = race;
  const { pointsPerMove } = PUZZLES[setup.game];
  if (pointsPerMove === 0) return racer;

  const combo = extendCombo(racer.combo, at);
  const score = racer.score + pointsFor(pointsPerMove, combo.length);
  const next = { ...racer, combo, score, bestCombo: Math.max(racer.bestCombo, combo.length) };
  if (!setup.rules.items) return next;

  const seed = PUZZLES[setup.game].toGrid(setup.board).cells.join();
  return setup.rules.items === "catch-up"
    ? withCharge(race, seat, next, seed)
    : withComboReward(next, racer.combo.length, seed);
}

/** Puts a changed board into the race. Solving it finishes everyone who is playing on it. */
function commitBoard(race: Race, racer: Racer, played: AcceptedMove, { seat, at }: ActionEvent): ActionResult {
  const { board, effects, steps, outcome } = played;
  const next: Race = {
    ...withRacer(race, seat, { ...racer, steps: racer.steps + steps }),
    boards: race.boards.with(racer.board, board),
  };
  if (!PUZZLES[race.setup.game].isSolved(board)) return addDuePairs({ ok: true, race: next, effects, outcome }, seat);

  const racers = next.racers.map((each) =>
    each.board === racer.board && !each.gaveUp ? { ...each, finishedAt: at } : each,
  );
  // The others' grace period starts when the finish is logged, so a delayed finish cancels none of their moves.
  return { ok: true, race: { ...next, racers, firstFinishAt: race.firstFinishAt ?? race.at }, effects, outcome };
}

function addDuePairs(acted: ActionResult & { ok: true }, seat: number): ActionResult {
  const { race, effects } = acted;
  const racer = race.racers[seat]!;
  if (!racer.extraPairs || racer.steps < racer.extraPairs.landsAtStep) return acted;

  const board = PUZZLES[race.setup.game].withExtraPairs!(boardOf(race, seat), EXTRA_PAIRS);
  const boards = race.boards.with(racer.board, board);
  const next = withRacer({ ...race, boards }, seat, { ...racer, extraPairs: undefined });
  return { ...acted, race: next, effects: [...effects, { type: "extra-pairs" }] };
}
