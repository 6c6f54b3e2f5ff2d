import { PUZZLES, type GameBoard } from "../games.ts";
import type { Effect, Millis, MoveRefusal, Outcome, Played, Tile } from "../puzzle.ts";
import { refuse, type Refusal } from "../verdict.ts";
import { extendCombo, pointsFor } from "./combo.ts";
import type { ActionEvent } from "./events.ts";
import { attacked, isSurelyFrozen, rewarded, shielded, spent } from "./items.ts";
import { boardOf, isDone, withRacer, type Race, type Racer } from "./race.ts";

export type ActionRefusal = MoveRefusal | "frozen" | "none-left" | "bad-target";

export type Acted = { ok: true; race: Race; effects: Effect[]; outcome?: Outcome } | Refusal<ActionRefusal>;

type EventOf<Type> = Extract<ActionEvent, { type: Type }>;

/** What each action does, once it is known that the racer may act. */
export function act(race: Race, racer: Racer, event: ActionEvent): Acted {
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
      return shield(race, racer, event);
    case "attack":
      return attack(race, racer, event);
    case "give-up":
      return accept(withRacer(race, event.seat, { ...racer, gaveUp: true }));
  }
}

function move(race: Race, racer: Racer, event: EventOf<"move">): Acted {
  if (isSurelyFrozen(racer, event.at)) return refuse("frozen");

  const played = playTiles(race, event);
  return played.ok ? land(race, scored(race, racer, event.at), played, event) : played;
}

/** The hint itself is worked out by whoever asked. The race only counts it. */
function hint(race: Race, racer: Racer, { seat }: EventOf<"hint">): Acted {
  if (racer.hintsUsed >= race.setup.rules.hints) return refuse("none-left");
  return accept(withRacer(race, seat, { ...racer, hintsUsed: racer.hintsUsed + 1 }));
}

function shuffle(race: Race, racer: Racer, event: EventOf<"shuffle">): Acted {
  if (racer.shufflesUsed >= race.setup.rules.shuffles) return refuse("none-left");

  const played = PUZZLES[race.setup.game].shuffle?.(boardOf(race, event.seat), event.outcome) ?? refuse("none-left");
  return played.ok ? land(race, { ...racer, shufflesUsed: racer.shufflesUsed + 1 }, played, event) : played;
}

/** Clears an open pair that the racer did not have to find. It earns nothing, and leaves the combo as it is. */
function bomb(race: Race, racer: Racer, event: EventOf<"bomb">): Acted {
  if (!racer.items.includes("bomb")) return refuse("none-left");

  const played = playTiles(race, event);
  return played.ok ? land(race, spent(racer, "bomb"), played, event) : played;
}

function shield(race: Race, racer: Racer, { seat, at }: EventOf<"shield">): Acted {
  if (!racer.items.includes("shield")) return refuse("none-left");
  return accept(withRacer(race, seat, shielded(spent(racer, "shield"), at)));
}

function attack(race: Race, racer: Racer, { seat, at, item, target }: EventOf<"attack">): Acted {
  if (!racer.items.includes(item)) return refuse("none-left");
  if (!canAttack(race, seat, target)) return refuse("bad-target");

  const victim = race.racers[target]!;
  const next = withRacer(withRacer(race, seat, spent(racer, item)), target, attacked(victim, item, seat, at));
  return accept(next, victim.shielded ? [{ type: "shielded" }] : []);
}

export function canAttack({ racers, setup }: Race, seat: number, target: number): boolean {
  const victim = racers[target];
  if (!victim || isDone(victim) || target === seat) return false;
  return !setup.rules.teams || setup.seats[target]!.team !== setup.seats[seat]!.team;
}

function accept(race: Race, effects: Effect[] = []): Acted {
  return { ok: true, race, effects };
}

function playTiles(race: Race, event: { seat: number; tiles: Tile[]; outcome?: Outcome }): Played<GameBoard, Effect> {
  const puzzle = PUZZLES[race.setup.game];
  const board = boardOf(race, event.seat);
  const chosen = puzzle.moveOf(board, event.tiles);
  return chosen === undefined ? refuse("no-tile") : puzzle.play(board, chosen, event.outcome);
}

function scored({ setup }: Race, racer: Racer, at: Millis): Racer {
  const { pointsPerMove } = PUZZLES[setup.game];
  if (pointsPerMove === 0) return racer;

  const combo = extendCombo(racer.combo, at);
  const score = racer.score + pointsFor(pointsPerMove, combo.length);
  const next = { ...racer, combo, score, bestCombo: Math.max(racer.bestCombo, combo.length) };
  return setup.rules.items
    ? rewarded(next, racer.combo.length, PUZZLES[setup.game].toGrid(setup.board).cells.join())
    : next;
}

/** Puts a changed board into the race. Solving it finishes everyone who is playing on it. */
function land(
  race: Race,
  racer: Racer,
  played: Played<GameBoard, Effect> & { ok: true },
  { seat, at }: ActionEvent,
): Acted {
  const { board, effects, steps, outcome } = played;
  const next: Race = {
    ...withRacer(race, seat, { ...racer, steps: racer.steps + steps }),
    boards: race.boards.with(racer.board, board),
  };
  if (!PUZZLES[race.setup.game].isSolved(board)) return { ok: true, race: next, effects, outcome };

  const racers = next.racers.map((each) =>
    each.board === racer.board && !each.gaveUp ? { ...each, finishedAt: at } : each,
  );
  return { ok: true, race: { ...next, racers, firstFinishAt: race.firstFinishAt ?? at }, effects, outcome };
}
