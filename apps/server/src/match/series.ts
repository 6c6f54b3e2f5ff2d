import { winnersOf, type Race } from "@tilerace/engine";
import { teamSide, type SeriesView } from "@tilerace/protocol";
import type { Member } from "./member.ts";

export const NEW_SERIES: SeriesView = { wins: {} };

/** The series after a race. The first side to reach the target is its champion. */
export function countRace(series: SeriesView, race: Race, members: Member[], target: number): SeriesView {
  const [seat] = winnersOf(race);
  if (seat === undefined) return series;

  const side = race.setup.rules.teams ? teamSide(race.setup.seats[seat]!.team) : members[seat]!.id;
  const wins = { ...series.wins, [side]: (series.wins[side] ?? 0) + 1 };
  return wins[side] === target ? { wins, champion: side } : { wins };
}
