import type { SoloRace } from "@tilerace/client";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../platform/language/index.ts";
import type { Category } from "../../../practice/category.ts";
import { resultOf, reviewOf } from "../../../practice/solve.ts";
import { namedSplits, splitTimeText, timeText } from "../../../practice/texts.ts";
import { ReviewLink } from "../../../race/results/review-link.tsx";
import { SoloResults } from "../solo-results.tsx";
import { legsIn, type Session } from "./use-session.ts";
import { Button, TextLink } from "../../../ui/button.tsx";
import styles from "./timer.module.css";

interface TimerResultsProps {
  solo: SoloRace;
  session: Session;
  category: Category;
  /** A link that plays this board again. */
  sameBoard: { href: string; label: string };
  onAgain: () => void;
}

export function TimerResults({ solo, session, category, sameBoard, onAgain }: TimerResultsProps): JSX.Element {
  const { finished, solves, stats, isLoaded } = session;
  // A first time beats nothing.
  const hasEarlier = solves.some(({ id, isSolved, isCounted }) => id !== finished?.id && isSolved && isCounted);
  const isBest = isLoaded && hasEarlier && finished?.isCounted && resultOf(finished, category) === stats[0]!.best;
  const splits = useMemo(() => namedSplits(legsIn(solo), category), [solo]);
  return (
    <SoloResults view={solo} title={t(isBest ? "solo.newBest" : "results.cleared")} time={timeText(solo.now())}>
      <div class="row">
        <Button primary grow label={t("solo.again")} onClick={onAgain} />
        {finished && <ReviewLink href={reviewOf(finished)!} />}
      </div>
      {splits.length > 1 && (
        <ul class={`columns small ${styles.splits}`} aria-label={t("review.splits.title")}>
          {splits.map(([name, time]) => (
            <li key={name}>
              <small>{name}</small> {splitTimeText(time)}
            </li>
          ))}
        </ul>
      )}
      {finished?.isCounted === false && <p class="quiet">{t("solo.uncounted")}</p>}
      {isLoaded && !finished && <p class="quiet">{t("timer.closed")}</p>}
      <TextLink label={sameBoard.label} href={sameBoard.href} />
    </SoloResults>
  );
}
