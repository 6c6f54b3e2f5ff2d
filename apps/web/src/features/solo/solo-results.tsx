import type { RaceView } from "@tilerace/client";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { statisticOf } from "../../race/statistics.ts";
import { ReviewLink } from "../../race/results/review-link.tsx";
import { ShareButton } from "../../race/results/share-button.tsx";
import type { Poster } from "../../race/results/share-picture.ts";
import { medallistOf } from "../../race/results/medallists.ts";
import { Meter } from "../../race/meters.tsx";
import metersStyles from "../../race/meters.module.css";
import styles from "./solo-results.module.css";

interface SoloResultsProps {
  view: RaceView;
  title: string;
  time?: string;
  /** The id of the deal, for the link to the coach. */
  deal?: string;
  children: ComponentChildren;
}

/** How a solo game went. */
export function SoloResults({
  view: { race, card },
  title,
  time = clockTime(race.at, 2),
  deal,
  children,
}: SoloResultsProps): JSX.Element {
  const { game } = race.setup;
  const { statistics, Review, Mistakes } = uiOf(game);
  const review = deal && uiOf(game).soloReviewOf?.(deal);
  const racer = race.racers[0]!;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  const poster = (): Poster => ({
    title,
    subtitle: [t(`game.${game}`), ...uiOf(game).describe(card.board)].join(" · "),
    medallists: [medallistOf(card.entrants[0]!, 1, time)],
  });
  const share = racer.finishedAt !== undefined && <ShareButton poster={poster} />;
  return (
    <section class={`panel stack text-center ${styles.results}`} data-part="results">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <div class={`${metersStyles.meters} ${styles.figures}`}>
        <Meter label={t("statistic.time")} value={time} />
        {statistics.map((statistic) => (
          <Meter key={statistic} label={t(`statistic.${statistic}`)} value={statisticOf(statistic, race, 0)} />
        ))}
      </div>
      {Review && racer.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {Mistakes && <Mistakes card={card} race={race} seat={0} />}
      {children}
      {review ? (
        <div class={`row wrap ${styles.links}`}>
          <ReviewLink href={review} />
          {share}
        </div>
      ) : (
        share
      )}
    </section>
  );
}
