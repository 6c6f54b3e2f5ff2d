import type { Computation } from "../computation.ts";
import type { Hand } from "../deck/deck.ts";
import type { Millis } from "../puzzle.ts";
import type { Action } from "../race/events.ts";
import { isDone, openRace, type Race, type Setup } from "../race/race.ts";
import { reduce } from "../race/reduce.ts";
import { CLASSIC_RULES } from "../race/rules.ts";
import { AnswerSheet, type Answer } from "./answers.ts";
import { deal } from "./deal.ts";
import type { LinkSettings } from "./settings.ts";

/** A solo board on a deck, as far as it has been played. */
export interface PracticeBoard {
  settings: LinkSettings & { hand: Hand };
  seed: string;
  log: readonly (readonly [at: Millis, step: Action | "undo"])[];
}

/** Replays a solo board. An undo takes no answer back. Undefined if the log does not fit the board. */
export function* answersInPractice({ settings, seed, log }: PracticeBoard): Computation<Answer[] | undefined> {
  const setup: Setup = {
    game: "link",
    rules: { ...CLASSIC_RULES, hints: Infinity, shuffles: Infinity },
    seats: [{ team: 0, startsAt: 0 }],
    board: deal(settings, seed),
    timeLimit: Infinity,
  };
  const sheet = new AnswerSheet(setup, settings.hand);
  const earlier: Race["boards"][] = [];
  let race = openRace(setup);

  for (const [index, [at, step]] of log.entries()) {
    yield;
    if (step === "undo") {
      const boards = earlier.pop();
      if (!boards || isDone(race.racers[0]!)) return undefined;
      race = { ...race, boards };
      continue;
    }
    const result = reduce(race, { ...step, seat: 0, n: index + 1, at });
    if (!result.ok) return undefined;
    sheet.record(race, result.event, result.race);
    if (result.race.boards !== race.boards) earlier.push(race.boards);
    race = result.race;
  }
  return sheet.answers[0];
}
