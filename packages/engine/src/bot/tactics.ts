import { PUZZLES } from "../games.ts";
import { canAttack } from "../race/actions.ts";
import type { Action } from "../race/events.ts";
import type { Item } from "../race/items.ts";
import { boardOf, type Race } from "../race/race.ts";
import { standingsOf } from "../race/standings.ts";
import { thinkNow } from "../thinking.ts";

export const STRENGTHS = ["child", "casual", "keen", "expert"] as const;

export type Strength = (typeof STRENGTHS)[number];

/** From 0 to 1, as `Puzzle.imitate` takes it. */
export function skillOf(strength: Strength): number {
  return STRENGTHS.indexOf(strength) / (STRENGTHS.length - 1);
}

/** The usual way to use an item, for bots and for a single press: attacks go to the best-placed rival. */
export function actionFor(race: Race, seat: number, item: Item): Action | undefined {
  if (item === "shield") return { type: "shield" };
  if (item === "bomb") {
    const [tiles] = thinkNow(PUZZLES[race.setup.game].advise(boardOf(race, seat)));
    return tiles && { type: "bomb", tiles };
  }
  const rivals = standingsOf(race).filter((standing) => canAttack(race, seat, standing.seat));
  // Otherwise a crowd would keep its leader frozen for good.
  const isUntroubled = (rival: number): boolean =>
    race.racers[rival]!.troubles.every(({ endsAt }) => endsAt <= race.at);
  const rival = rivals.find((standing) => isUntroubled(standing.seat)) ?? rivals[0];
  return rival && { type: "attack", item, target: rival.seat };
}
