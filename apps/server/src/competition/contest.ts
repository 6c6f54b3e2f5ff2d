import {
  confusionsIn,
  MODES,
  standingsOf,
  type BoardSettings,
  type LinkSettings,
  type Race,
  type Result,
  type Run,
} from "@tilerace/engine";
import type { MissedPair, ContestSummary } from "@tilerace/protocol";
import type { Person } from "../person.ts";
import type { RaceRecord } from "./record.ts";

/** A tournament, or the races of one room: all that its report is made from. */
export interface Contest extends Omit<ContestSummary, "entrants"> {
  rounds: number;
  seeds: number[];
  /** Whoever has deleted their data is missing. */
  entrants: EntrantRecord[];
  results: HeatResult[];
}

export interface EntrantRecord {
  entrant: number;
  /** A bot has none. */
  person?: Person;
  name: string;
  avatar?: number;
  team?: number;
  isRemoved?: boolean;
}

export interface HeatResult extends Result {
  /** The id of the deck that it was raced on. `missed` goes when that is erased. */
  deck?: string;
  missed?: MissedPair[];
}

/** What is new about a contest: the entrants who have changed, and its results from the index `from` on. */
export interface ContestUpdate extends Omit<Contest, "code" | "createdAt"> {
  owner: Person;
  from: number;
}

/** How a race went, for the entrants in its seats. The `absent` seats never came. */
export function heatResultOf(
  race: Race,
  board: BoardSettings,
  { round, entrants }: { round: number; entrants: number[] },
  absent: number[] = [],
): HeatResult {
  const isBySteps = MODES[race.setup.rules.mode].decider === "steps";
  const runs = standingsOf(race).map(({ seat, time, progress, score, gaveUp }): Run => {
    const effort = gaveUp ? "gave-up" : race.racers[seat]!.steps > 0 ? "played" : "idle";
    const outcome = absent.includes(seat) ? "absent" : effort;
    return { entrant: entrants[seat]!, outcome, time, progress, score, ...(isBySteps && { isBySteps }) };
  });

  const { deck, hand } = board as LinkSettings;
  const missed = (hand ? confusionsIn(race, hand, [...entrants.keys()]) : []).map(({ pair, count, mixUps }) => {
    const seats = new Set(mixUps.flatMap((mixUp) => mixUp.seats));
    return { pair, count, entrants: [...seats].map((seat) => entrants[seat]!) };
  });
  return { round, mode: race.setup.rules.mode, runs, ...(deck && { deck }), ...(missed.length > 0 && { missed }) };
}

/** What a race in a room adds to its maker's report. */
export function updateFor({ occasion: contest, race, seats, settings }: RaceRecord): ContestUpdate | undefined {
  if (!contest) return undefined;
  const { id, owner, round } = contest;
  const { game, rules } = race.setup;
  const entrants = seats.map(({ person, name }, seat) => {
    const team = rules.teams ? race.setup.seats[seat]!.team : undefined;
    return { entrant: contest.entrants[seat]!, person, name, team };
  });
  const about = { id, owner, format: "room", title: (settings as LinkSettings).deckName ?? "", game } as const;
  return {
    ...about,
    rounds: round + 1,
    seeds: [],
    entrants,
    from: round,
    results: [heatResultOf(race, settings, contest)],
  };
}
