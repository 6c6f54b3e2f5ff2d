import type { Stakes } from "@tilerace/protocol";
import type { Heat, TournamentState } from "./state.ts";
import { bracketIn, tableOf } from "./view.ts";

/** The score before a heat. */
export function stakesIn(state: TournamentState, { round, entrants }: Heat): Stakes {
  const { format, rounds } = state;
  if (format === "knockout") {
    const bracket = bracketIn(state);
    const match = bracket[round]?.find(({ sides }) => sides.includes(entrants[0]!));
    const score = entrants.map((entrant) => match?.wins[match.sides.indexOf(entrant)] ?? 0);
    return { format, round, rounds: bracket.length, score, needed: Math.floor(rounds / 2) + 1 };
  }
  const { standings } = tableOf(state);
  const score = entrants.map((entrant) => standings.find((each) => each.entrant === entrant)?.points ?? 0);
  return { format, round, score, ...(format !== "arena" && { rounds }) };
}
