import type { Split } from "@tilerace/engine";
import type { JSX } from "preact";
import { paceOf, signed } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { splitText, splitTimeText } from "../../practice/texts.ts";

interface SplitsTableProps {
  splits: Split[];
  /** For as many of them as the solver has done. */
  solverSteps: number[];
  isTimed: boolean;
  onVisit: (made: number) => void;
}

/** Each row and column, beside what the solver needs for it from the same position. */
export function SplitsTable({ splits, solverSteps, isTimed, onVisit }: SplitsTableProps): JSX.Element | null {
  if (splits.length === 0) return null;
  return (
    <table class="list compact">
      <thead>
        <tr>
          <th class="name">{t("review.splits.title")}</th>
          {isTimed && <th>{t("statistic.time")}</th>}
          {isTimed && <th>{t("statistic.pace")}</th>}
          <th>{t("statistic.steps")}</th>
          <th>{t("review.solver")}</th>
        </tr>
      </thead>
      <tbody>
        {splits.map((split, index) => {
          const { from, to, time } = split;
          const solver = solverSteps[index];
          return (
            <tr key={index}>
              <th scope="row" class="name">
                <button class="text-link" onClick={() => onVisit(from)}>
                  {splitText(split)}
                </button>
              </th>
              {isTimed && <td>{splitTimeText(time)}</td>}
              {isTimed && <td>{time > 0 ? paceOf(to - from, time).toFixed(1) : "–"}</td>}
              <td>{to - from}</td>
              <td>
                {solver ?? "…"} {solver !== undefined && <small class="quiet">({signed(to - from - solver)})</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
