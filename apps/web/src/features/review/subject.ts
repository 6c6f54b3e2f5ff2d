import {
  CLASSIC_RULES,
  distancesFromHome,
  legsOf,
  readScramble,
  readSolution,
  tilesIn,
  timeAt,
  type Leg,
  type Millis,
  type RaceEvent,
  isOfGame,
  timeOf,
} from "@tilerace/engine";
import type { Recording } from "@tilerace/protocol";
import { api } from "../../platform/guest.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { t } from "../../platform/language/index.ts";
import { backUpHistory } from "../../practice/backup.ts";
import { categoryOf } from "../../practice/category.ts";
import { closeSolves, isOpen } from "../../practice/open-solves.ts";
import { parseLeg } from "../../practice/solve.ts";
import { findSolve } from "../../practice/store.ts";
import { notifyOtherTabs } from "../../practice/use-solves.ts";
import { faultText, scrambleIn } from "../../practice/notation.ts";

/** A written solution has no times, and is played back at this pace. */
const UNTIMED_STEP: Millis = 250;

/** What is reviewed. */
export interface Subject {
  /** With `picture`, it picks the picture that was played on. */
  id: string;
  picture: string;
  /** The racer's name, in a review of a race. */
  name?: string;
  legs: Leg[];
  isTimed: boolean;
  isFewest: boolean;
}

/** Loads what the review's address names, or returns an error message. */
export async function subjectOf(query: URLSearchParams, fragment: string): Promise<Subject | string> {
  const named = (name: string): string => withoutSentence(query.get(name) ?? "");
  if (query.has("race")) return ofRace(named("race"), Number(named("seat")));
  if (query.has("scramble")) return ofNotation(scrambleIn(query), withoutSentence(fragment));

  // Not cleaned like the others: this link is private, and an id may end in a hyphen or an underscore.
  return ofSolve(query.get("solve") ?? "");
}

async function ofSolve(id: string): Promise<Subject | string> {
  const found = (await findSolve(id)) ?? (await backUpHistory().then(() => findSolve(id)));
  if (!found?.legs.length) return t("review.noSuchSolve");
  // Close the solve. Another tab may still be playing it, and the review would give away the solution.
  if (isOpen(id)) {
    closeSolves([id]);
    notifyOtherTabs();
  }
  const { picture = "auto", category } = found.solve;
  const { isFewest } = categoryOf(category)!;
  return { id, picture, legs: found.legs.map((leg) => parseLeg(leg)!), isTimed: true, isFewest };
}

async function ofRace(id: string, seat: number): Promise<Subject | string> {
  const replay = await api().replay(id);
  const racer = replay.seats[seat];
  if (!isOfGame("slide", replay) || !racer) return t("review.noSuchRacer");
  const { settings, rules, board, events } = replay;

  const moves = events.flatMap((event) =>
    event.type === "move" && event.seat === seat ? [{ ...event, at: timeOf(event) }] : [],
  );
  const legs = legsOf(board, moves, racer.startsAt);
  return { id, picture: settings.picture, name: racer.name, legs, isTimed: true, isFewest: rules.mode === "fewest" };
}

function ofNotation(scramble: string, solution: string): Subject | string {
  const start = readScramble(scramble);
  if (!start.ok) return faultText(start);
  const steps = readSolution(start.value, solution);
  if (!steps.ok) return faultText(steps);

  const leg = {
    start: start.value,
    steps: steps.value,
    times: steps.value.map((_, step) => (step + 1) * UNTIMED_STEP),
  };
  const solvedAfter = distancesFromHome(leg).indexOf(0);
  if (solvedAfter >= 0 && solvedAfter < leg.steps.length) return t("review.solvedEarly", { step: solvedAfter });
  return { id: scramble, picture: "auto", legs: [leg], isTimed: false, isFewest: false };
}

/** A leg as a race of one with an event for each step, so that it can be stopped inside a press that slid several tiles. */
export function recordingOf({ id, picture, name = "" }: Subject, leg: Leg): Recording {
  const { width, height } = leg.start;
  const steps = tilesIn(leg).map((tile, step): RaceEvent => ({
    type: "move",
    tiles: [tile],
    seat: 0,
    n: step + 1,
    at: leg.times[step]!,
  }));
  return {
    id,
    game: "slide",
    settings: { width, height, picture },
    rules: CLASSIC_RULES,
    timeLimit: Infinity,
    board: leg.start,
    seats: [{ name, colour: 0, team: 0, startsAt: 0 }],
    events: [...steps, { type: "end", at: timeAt(leg) }],
  };
}
