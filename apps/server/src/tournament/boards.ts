import { FORMATS, range, type Dealer, type FormatName, type Hand } from "@tilerace/engine";
import type { RoomSettings } from "@tilerace/protocol";
import { dealFor, handFor, type Deal } from "../race/deal.ts";
import { derivedSecret, secret as newSecret } from "../secrets.ts";
import type { Heat, TournamentState } from "./state.ts";

// A typed seed is the first board's, and the later boards follow from it, so two classes can be set the same ones.
// Their seeds are hashes, so nobody who is shown the first can type the next.

/** Where each heat has its own board, heats cycle through this many hands. */
const HANDS_FOR_DUELS = 12;

/** Which of the tournament's boards a heat has, from 0. */
export function boardNumberOf({ format }: TournamentState, heat: Heat): number {
  return FORMATS[format].sharesBoards ? heat.round : heat.deal;
}

/** The same heat always gets the same board. `settings` are its room's. */
export function dealForHeat(state: TournamentState, heat: Heat, settings: RoomSettings): Deal {
  const { seed } = settings;
  let draws = 0;
  if (!seed) return dealFor(settings, () => derivedSecret(state.secret, `deal ${heat.deal} ${draws++}`));

  const board = state.repeatsSeed ? 0 : boardNumberOf(state, heat);
  const nextSeed = (): string => derivedSecret(seed, `board ${board} ${draws++}`);
  return { ...dealFor(board === 0 ? settings : { ...settings, seed: "" }, nextSeed), isFreshBoard: false };
}

/** The pairs of a tournament's boards. They work through the deck, as a room's races do. */
export function handsFor(format: FormatName, rounds: number, settings: RoomSettings, draw: Dealer): Hand[] {
  const seed = settings.seed || newSecret();
  let dealt: string[] = [];
  return range(FORMATS[format].sharesBoards ? rounds : HANDS_FOR_DUELS).map((board) => {
    const handSeed = board === 0 ? seed : derivedSecret(seed, `hand ${board}`);
    const drawn = handFor({ ...settings, seed: "" }, draw, handSeed, dealt);
    dealt = drawn.dealt;
    return drawn.hand;
  });
}
