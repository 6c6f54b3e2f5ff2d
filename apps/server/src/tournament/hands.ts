import { dealerOf, FORMATS, type Deck, type FormatName, type Hand } from "@tilerace/engine";
import type { RoomSettings } from "@tilerace/protocol";
import { handFor } from "../race/deal.ts";
import { secret } from "../secrets.ts";

/** Where each heat has a board of its own, so many hands take turns. */
const HANDS_FOR_DUELS = 12;

/** The pairs of a tournament's boards. They work through the deck, as a room's races do. */
export function handsFor(format: FormatName, rounds: number, settings: RoomSettings, deck: Deck): Hand[] {
  const draw = dealerOf(deck);
  const hands: Hand[] = [];
  let dealt: string[] = [];
  while (hands.length < (FORMATS[format].sharesBoards ? rounds : HANDS_FOR_DUELS)) {
    const drawn = handFor(settings, draw, secret(), dealt);
    hands.push(drawn.hand);
    dealt = drawn.dealt;
  }
  return hands;
}
