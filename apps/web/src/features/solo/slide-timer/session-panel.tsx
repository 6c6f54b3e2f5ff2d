import type { JSX } from "preact";
import { t } from "../../../platform/language/index.ts";
import { keyOf, type Category } from "../../../practice/category.ts";
import { countsInAverages, resultOf, reviewOf } from "../../../practice/solve.ts";
import { categoryText, resultText } from "../../../practice/texts.ts";
import { StatsTable } from "../../../practice/stats-table.tsx";
import type { Session } from "./use-session.ts";
import { TextLink } from "../../../ui/button.tsx";
import styles from "./timer.module.css";

const SOLVES_SHOWN = 12;

export function historyLink(category: Category): string {
  return `practice?${keyOf(category)}`;
}

/** The session's averages and its latest solves. */
export function SessionPanel({ session, category }: { session: Session; category: Category }): JSX.Element {
  const { name, solves, stats } = session;
  return (
    <section class={`stack ${styles.session}`}>
      <h2>
        {categoryText(category)}
        {name && <bdi class="quiet"> · {name}</bdi>}
      </h2>
      <StatsTable stats={stats} textOf={(result) => resultText(result, category)} />
      {solves.length > 0 && (
        <ol class={`columns small ${styles.latestSolves}`} aria-label={t("timer.latestSolves")}>
          {solves
            .slice(-SOLVES_SHOWN)
            .toReversed()
            .map((solve) => (
              <li key={solve.id} data-counted={countsInAverages(solve)}>
                <a href={reviewOf(solve)}>{resultText(resultOf(solve, category), category)}</a>
              </li>
            ))}
        </ol>
      )}
      <TextLink label={t("timer.allSolves", { count: solves.length })} href={historyLink(category)} />
    </section>
  );
}
