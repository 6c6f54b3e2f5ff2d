import { accuracyOf } from "@tilerace/engine";
import type { Assignment, ClassView, HomeworkMark } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { nameOfDeck } from "../../games/decks/name.ts";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { accuracyText, HomeworkFigure } from "./figures.tsx";
import { Shortened } from "./shortened.tsx";
import styles from "./rows.module.css";

/** So many are shown at first, besides any older ones that are still open. */
const LATEST = 4;

export function isHomework({ format }: Assignment): boolean {
  return format === "challenge";
}

function kindOf(assignment: Assignment): string {
  return t(isHomework(assignment) ? "classes.homework" : "classes.lesson");
}

export function titleOf(assignment: Assignment): string {
  const { title, deck } = assignment;
  return title || (deck ? nameOfDeck(deck) : kindOf(assignment));
}

export function dueText(deadline: number): string {
  const options = { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" } as const;
  return t("classes.due", { date: new Date(deadline).toLocaleString(language.value, options) });
}

function whenText({ phase, deadline, createdAt }: Assignment): string {
  if (deadline === undefined) return dateText(createdAt, language.value);
  return phase === "over" ? t("classes.ended", { date: dateText(deadline, language.value) }) : dueText(deadline);
}

interface ListProps<Item> {
  label: string;
  /** Newest first. */
  assignments: Item[];
  /** Says how far it has got. */
  children: (assignment: Item) => ComponentChildren;
}

export function AssignmentList<Item extends Assignment>({
  label,
  assignments,
  children,
}: ListProps<Item>): JSX.Element {
  return (
    <Shortened items={assignments} isShown={({ phase }, index) => index < LATEST || phase !== "over"}>
      {(shown) => (
        <ul class={styles.rows} aria-label={label}>
          {shown.map((assignment) => (
            <li key={assignment.id}>
              <a href={`t/${assignment.code}`}>
                <span>
                  <b>
                    <bdi>{titleOf(assignment)}</bdi>
                  </b>
                  <small class="quiet">
                    {"mark" in assignment ? whenText(assignment) : `${kindOf(assignment)} · ${whenText(assignment)}`}
                  </small>
                </span>
                {children(assignment)}
              </a>
            </li>
          ))}
        </ul>
      )}
    </Shortened>
  );
}

/** How far the class has got. */
export function ClassStatus({ assignment }: { assignment: ClassView["assignments"][number] }): JSX.Element {
  const { phase, done = 0, partDone = 0, notStarted = 0 } = assignment;
  if (done + partDone + notStarted === 0 && !(isHomework(assignment) && phase === "running"))
    return phase === "over" ? (
      <small class="quiet">{t("classes.phases.over")}</small>
    ) : (
      <span class="tag">{t(`classes.phases.${phase}`)}</span>
    );
  return <small>{t("classes.counts", { done, partDone, notStarted })}</small>;
}

export function MarkStatus({ mark, boards }: { mark: HomeworkMark; boards: number }): JSX.Element {
  const parts = [
    t(`classes.statuses.${mark.status}`),
    mark.status === "part-done" && t("classes.boardsDone", { done: mark.boards, count: boards }),
    accuracyOf(mark) !== undefined && t("classes.right", { percent: accuracyText(mark) }),
  ];
  return <HomeworkFigure isDone={mark.status === "done"}>{parts.filter(Boolean).join(" · ")}</HomeworkFigure>;
}
