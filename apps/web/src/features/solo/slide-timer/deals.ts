import { isOneMoveFromSolved, type Grid, type SlideSettings } from "@tilerace/engine";
import { openSolve } from "../../../practice/open-solves.ts";
import { newDeal, type Deal } from "../solo-game.ts";

/** The seed of a scramble that was given. It only picks the picture. */
const GIVEN = "given";

/** A new solve. Unless its seed was chosen, its board takes more than one move. */
export function dealSolve(settings: SlideSettings, chosenSeed?: string): Deal<"slide"> {
  const deal = newDeal("slide", settings, chosenSeed);
  if (chosenSeed === undefined && isOneMoveFromSolved(deal.board)) return dealSolve(settings);
  openSolve(deal.id);
  return deal;
}

export function dealGivenSolve(
  { relay: _relay, marathon: _marathon, ...settings }: SlideSettings,
  scramble: Grid,
): Deal<"slide"> {
  const deal = dealSolve({ ...settings, width: scramble.width, height: scramble.height }, GIVEN);
  return { ...deal, board: { ...deal.board, ...scramble } };
}
