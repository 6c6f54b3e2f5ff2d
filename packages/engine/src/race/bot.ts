import { PUZZLES } from "../games.ts";
import { canSend } from "./actions.ts";
import type { Action } from "./events.ts";
import { attacksOn, type Item } from "./items.ts";
import { boardOf, type Race } from "./race.ts";
import { standingsOf } from "./standings.ts";
import { thinkNow } from "../computation.ts";

export const STRENGTHS = ["child", "casual", "keen", "expert"] as const;

export type Strength = (typeof STRENGTHS)[number];

/** From 0 to 1, as `Puzzle.planBotMoves` takes it. */
export function skillOf(strength: Strength): number {
  return STRENGTHS.indexOf(strength) / (STRENGTHS.length - 1);
}

/** The action for a single press on an item. An attack targets `aim`, or else the best-placed rival. */
export function actionFor(race: Race, seat: number, item: Item, aim?: number): Action | undefined {
  if (item === "shield" || item === "compass" || item === "rocket") return { type: item };
  if (item === "bomb") {
    const [tiles] = thinkNow(PUZZLES[race.setup.game].suggestMoves(boardOf(race, seat)));
    return tiles && { type: "bomb", tiles };
  }

  const seats = aim === undefined ? standingsOf(race).map((standing) => standing.seat) : [aim];
  const rivals = seats.filter((rival) => canSend(race, seat, rival, item));
  // Prefer a rival who is not under attack, or a large field would attack its leader without a break.
  const target = rivals.find((rival) => attacksOn(race.racers[rival]!, race.at).length === 0) ?? rivals[0];
  return target === undefined ? undefined : { type: "attack", item, target };
}
