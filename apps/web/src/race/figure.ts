import { MODES, type Millis, type ModeName, type Race } from "@tilerace/engine";
import { clockTime, percent } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";

interface Result {
  gaveUp: boolean;
  time?: Millis;
  progress: number;
  score: number;
}

/** The figure that decides a place in this mode: time, steps, points or progress. */
export function figureIn(mode: ModeName, { gaveUp, time, progress, score }: Result): string {
  const { decider } = MODES[mode];
  if (gaveUp) return t("race.gaveUp");
  if (decider === "score") return t("race.points", { count: score });
  return time === undefined ? percent(progress) : finishText(time, decider === "steps" ? score : undefined);
}

export function figureOf({ setup }: Race, result: Result): string {
  return figureIn(setup.rules.mode, result);
}

/** The steps, in a mode that ranks by them, and otherwise the time. */
export function finishText(time: Millis, steps?: number): string {
  return steps === undefined ? clockTime(time, 2) : t("slide.steps", { count: steps });
}
