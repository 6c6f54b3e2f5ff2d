import { accuracyOf, type Run } from "@tilerace/engine";
import type { EntrantView, HomeworkMark } from "@tilerace/protocol";
import { percent } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { finishText } from "../../race/figure.ts";

/** Those who need the teacher come first. */
export const STATUSES = ["not-started", "part-done", "done"] as const satisfies HomeworkMark["status"][];

/** Undefined if there is no answer to judge by, as on a board without a deck. */
export function accuracyText(mark: HomeworkMark): string | undefined {
  const accuracy = accuracyOf(mark);
  return accuracy === undefined ? undefined : `${accuracy}%`;
}

/** How one go at a board ended. */
export function attemptText({ outcome, time, progress, score, isBySteps }: Run): string {
  if (time !== undefined) return finishText(time, isBySteps && score);
  if (outcome === "gave-up" || outcome === "cut-short" || outcome === "absent")
    return t(`contests.outcomes.${outcome}`);
  return t("homework.outOfTime", { progress: percent(progress) });
}

/** Those who have a mark, by name. */
export function markedIn<Entrant extends EntrantView>(entrants: Entrant[]): (Entrant & { homework: HomeworkMark })[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return entrants
    .flatMap((each) => (each.homework ? [{ ...each, homework: each.homework }] : []))
    .toSorted((a, b) => compare(a.name, b.name) || a.entrant - b.entrant);
}
