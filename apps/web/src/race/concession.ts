import type { RaceView } from "@tilerace/client";
import type { Race } from "@tilerace/engine";

/** The rival in a rated race has given up, so this racer has won it whatever they do. A series' point needs a finish. */
export function hasRivalConceded({ card, seat }: RaceView, { racers }: Race): boolean {
  return card.isRated === true && card.stakes?.needed === undefined && seat !== undefined && racers[1 - seat]!.gaveUp;
}
