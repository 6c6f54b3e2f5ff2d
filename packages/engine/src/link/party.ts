import type { PartyRace } from "../puzzle.ts";
import { pick } from "../random.ts";
import type { LinkSettings } from "./settings.ts";

const SHAPES = ["tree", "rocket", "house", "cup", "cat"] as const;
const GRAVITIES = ["down", "up", "apart-y", "together-x"] as const;
const rules = { items: "catch-up" } as const;

export const partyRaces: PartyRace<LinkSettings>[] = [
  { twist: "shape", round: 0, rules, board: (random) => ({ shape: pick(SHAPES, random) }) },
  {
    twist: "gravity",
    round: 1,
    rules,
    board: (random) => ({ width: 6, height: 8, tileSet: "food", gravity: pick(GRAVITIES, random) }),
  },
  { twist: "grab", round: 3, rules: { mode: "grab" }, board: () => ({ width: 10, height: 7, tileSet: "toys" }) },
  { twist: "stones", round: 3, rules, board: () => ({ width: 8, height: 6, tileSet: "toys", stones: 10 }) },
  { twist: "ice", round: 4, rules, board: () => ({ width: 8, height: 6, tileSet: "travel", ice: 30 }) },
];
