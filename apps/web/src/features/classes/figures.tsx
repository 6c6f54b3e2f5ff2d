import { accuracyOf } from "@tilerace/engine";
import type { Tally } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import styles from "./figures.module.css";

export function accuracyText(answers: Pick<Tally, "correct" | "mistakes">): string {
  const accuracy = accuracyOf(answers);
  return accuracy === undefined ? "–" : `${accuracy}%`;
}

/** Mondays come as dates with no zone, which `Date` reads as UTC. */
export function weekFormat(language: string): (monday: string) => string {
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });
  return (monday) => format.format(new Date(monday));
}

/** Homework that is done has a tick, and other homework an empty box. */
export function HomeworkFigure({ isDone, children }: { isDone: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <span class={styles.homework} data-done={isDone}>
      {children}
    </span>
  );
}
