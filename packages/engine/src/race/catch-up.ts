import { PUZZLES } from "../games.ts";
import { range } from "../grid.ts";
import { pick, seeded } from "../random.ts";
import { MAX_ITEMS_HELD, type Item } from "./items.ts";
import type { Race, Racer } from "./race.ts";
import { progressOf } from "./standings.ts";

/** The charge that earns an item. */
export const FULL_CHARGE = 12;

/** Gaps on a smaller board are scaled down, or a lead of two pairs would count as huge. */
const MIN_BOARD_TILES = 84;

interface Tier {
  /** At least this share of the board behind the leader. */
  behind: number;
  /** What each link adds. */
  charge: number;
  /** An item that is listed twice is twice as likely. */
  draws: Item[];
}

/** Furthest behind first. Replays depend on these figures, so other ones must come under another name. */
const TIERS: Tier[] = [
  { behind: 0.25, charge: 12, draws: ["rocket"] },
  { behind: 0.12, charge: 8, draws: ["rocket", "pairs", "pairs", "pairs", "freeze", "freeze", "compass"] },
  { behind: 0.05, charge: 4, draws: ["bomb", "pairs", "freeze", "fog", "mirror", "compass", "shield"] },
  { behind: 0, charge: 2, draws: ["shield", "fog", "mirror", "bomb"] },
];

/** After a link under catch-up rules: the further behind a racer is, the sooner an item comes, and the stronger it is. */
export function withCharge(race: Race, seat: number, racer: Racer, seed: string): Racer {
  const lead = Math.max(...range(race.racers.length).map((each) => progressOf(race, each)));
  const { game, board } = race.setup;
  const gap = (lead - progressOf(race, seat)) * Math.min(1, PUZZLES[game].remaining(board) / MIN_BOARD_TILES);
  const tier = TIERS.find(({ behind }) => gap >= behind)!;
  const charge = (racer.charge ?? 0) + tier.charge;
  if (charge < FULL_CHARGE || racer.items.length >= MAX_ITEMS_HELD) {
    return { ...racer, charge: Math.min(charge, FULL_CHARGE) };
  }

  const item = pick(tier.draws, seeded(`${racer.itemsEarned} ${seed}`));
  return { ...racer, charge: charge - FULL_CHARGE, items: [...racer.items, item], itemsEarned: racer.itemsEarned + 1 };
}
