import type { Tally } from "@tilerace/protocol";
import type { JSX } from "preact";
import { percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import styles from "./figures.module.css";

/** Undefined until there is an answer. */
export function accuracyOf({ correct, mistakes }: Pick<Tally, "correct" | "mistakes">): number | undefined {
  return correct + mistakes > 0 ? correct / (correct + mistakes) : undefined;
}

export function accuracyText(answers: Pick<Tally, "correct" | "mistakes">): string {
  const accuracy = accuracyOf(answers);
  return accuracy === undefined ? "–" : percent(accuracy);
}

/** Mondays come as dates with no zone, which `Date` reads as UTC. */
export function weekFormat(language: string): (monday: string) => string {
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });
  return (monday) => format.format(new Date(monday));
}

/** Homework that is done has a tick, and other homework a ring. */
export function HomeworkFigure({ isDone, text }: { isDone: boolean; text: string }): JSX.Element {
  return (
    <span class={styles.homework} data-done={isDone}>
      {text}
    </span>
  );
}

export function homeworkText({ homeworkDone: done, homeworkSet: all }: Tally): string {
  return t("classes.grid.homework", { done, all });
}
