import type { Race } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { clockTime } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { statisticOf } from "../race/statistics.ts";

/** How a solo game went. */
export function SoloResults({
  race,
  title,
  children,
}: {
  race: Race;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const { statistics, Review } = kitOf(race.setup.game);
  const racer = race.racers[0]!;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <section class="panel stack solo-results">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <div class="meters">
        <span class="meter">
          <b>{clockTime(race.at, 2)}</b>
          <small>{t("statistic.time")}</small>
        </span>
        {statistics.map((statistic) => (
          <span key={statistic} class="meter">
            <b>{statisticOf(statistic, race, 0)}</b>
            <small>{t(`statistic.${statistic}`)}</small>
          </span>
        ))}
      </div>
      {Review && racer.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {children}
    </section>
  );
}
