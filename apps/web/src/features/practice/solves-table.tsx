import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { dateText, paceOf } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import type { Category } from "../../practice/category.ts";
import type { Row } from "../../practice/history.ts";
import { countsInAverages, reviewOf, type Solve } from "../../practice/solve.ts";
import { resultText, timeText } from "../../practice/texts.ts";
import styles from "./solves-table.module.css";

const PAGE = 25;

interface SolvesTableProps {
  rows: Row[];
  category: Category;
  onDelete: (solve: Solve) => void;
}

/** Newest first, a page at a time. A result leads to its review. */
export function SolvesTable({ rows, category, onDelete }: SolvesTableProps): JSX.Element {
  const [wanted, turnTo] = useState(0);
  const pages = Math.ceil(rows.length / PAGE);
  const page = Math.min(wanted, pages - 1);
  const end = rows.length - page * PAGE;
  const shown = (result: number | undefined): string => (result === undefined ? "–" : resultText(result, category));
  return (
    <>
      <div class="scrollable">
        <table class={`list ${styles.solves}`}>
          <thead>
            <tr>
              <th>{t("practice.columns.number")}</th>
              <th>{t("practice.columns.result")}</th>
              <th>{t(category.isFewest ? "statistic.time" : "statistic.steps")}</th>
              <th>{t("statistic.pace")}</th>
              <th>ao5</th>
              <th>ao12</th>
              <th>{t("practice.columns.date")}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {rows
              .slice(Math.max(0, end - PAGE), end)
              .toReversed()
              .map(({ solve, number, result, averages }) => (
                <tr key={solve.id} data-counted={countsInAverages(solve)}>
                  <th scope="row">{number}</th>
                  <td>
                    <a href={reviewOf(solve)}>{shown(result)}</a>
                    {!countsInAverages(solve) && <small> {t("practice.uncounted")}</small>}
                  </td>
                  <td>{category.isFewest ? timeText(solve.time) : (solve.steps ?? "–")}</td>
                  <td>{solve.steps === undefined ? "–" : paceOf(solve.steps, solve.time).toFixed(1)}</td>
                  <td>{shown(averages[5])}</td>
                  <td>{shown(averages[12])}</td>
                  <td>{solve.steps === undefined ? "–" : dateText(solve.at, language.value)}</td>
                  <td>
                    <IconButton
                      icon={Trash2}
                      label={t("practice.deleteOne", { number })}
                      onClick={() => onDelete(solve)}
                    />
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {pages > 1 && (
        <div class="row spread">
          <Button small label={t("practice.newer")} disabled={page === 0} onClick={() => turnTo(page - 1)} />
          <input
            class="grow"
            type="range"
            aria-label={t("practice.page")}
            min={1}
            max={pages}
            value={page + 1}
            onInput={(event) => turnTo(event.currentTarget.valueAsNumber - 1)}
          />
          <Button small label={t("practice.older")} disabled={page === pages - 1} onClick={() => turnTo(page + 1)} />
        </div>
      )}
    </>
  );
}
