import type { SolverLine, Split } from "@tilerace/engine";
import type { JSX } from "preact";
import { paceOf, signed } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { splitText, splitTimeText } from "../../practice/texts.ts";
import { TextLink } from "../../ui/button.tsx";

interface SplitsTableProps {
  splits: Split[];
  /** One for each split that the solver has finished so far. */
  solverLines: SolverLine[];
  isTimed: boolean;
  onSeek: (stepsMade: number) => void;
}

/** Each row and column, beside the fewest steps that do it from the same position. */
export function SplitsTable({ splits, solverLines, isTimed, onSeek }: SplitsTableProps): JSX.Element | null {
  if (splits.length === 0) return null;
  return (
    <table class="list compact">
      <thead>
        <tr>
          <th class="name">{t("review.splits.title")}</th>
          {isTimed && <th>{t("statistic.time")}</th>}
          {isTimed && <th>{t("statistic.pace")}</th>}
          <th>{t("statistic.steps")}</th>
          <th>{t("review.fewestSteps")}</th>
        </tr>
      </thead>
      <tbody>
        {splits.map((split, index) => {
          const { from, to, time } = split;
          const solver = solverLines[index];
          return (
            <tr key={index}>
              <th scope="row" class="name">
                <TextLink label={splitText(split)} onClick={() => onSeek(from)} />
              </th>
              {isTimed && <td>{splitTimeText(time)}</td>}
              {isTimed && <td>{time > 0 ? paceOf(to - from, time).toFixed(1) : "–"}</td>}
              <td>{to - from}</td>
              <td>{solver ? <Fewest solver={solver} played={to - from} /> : "…"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** If the minimum is unproven, shows an upper bound: the shorter of the solver's and the player's solutions. */
function Fewest({ solver: { steps, isFewest }, played }: { solver: SolverLine; played: number }): JSX.Element {
  if (!isFewest) return <>≤ {Math.min(steps.length, played)}</>;
  return (
    <>
      {steps.length} <small class="quiet">({signed(played - steps.length)})</small>
    </>
  );
}
