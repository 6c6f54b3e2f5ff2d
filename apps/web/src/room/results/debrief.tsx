import type { RaceView } from "@tilerace/client";
import type { Debrief, Quarter } from "@tilerace/engine";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { momentQuery } from "../../race/picture/moment-link.ts";
import { TextLink } from "../../ui/button.tsx";
import { colourIn, RacerName } from "../../ui/racer-name.tsx";
import { debriefText, QUARTER_NAMES } from "./debrief-text.ts";
import styles from "./debrief.module.css";

interface DebriefProps {
  view: RaceView;
  debrief: Debrief;
}

/** Where a duel was won and lost, and the way to that moment of its replay. */
export function DebriefSentence({
  view,
  debrief: { verdict },
  hasLink,
}: DebriefProps & { hasLink: boolean }): JSX.Element | null {
  if (!verdict) return null;
  return (
    <>
      <p class="medium">{debriefText(verdict, view)}</p>
      {hasLink && "at" in verdict && verdict.kind !== "no-move" && (
        <TextLink
          icon={Play}
          label={t("debrief.moment", { at: clockTime(verdict.at) })}
          href={`replay/${view.card.id}?${momentQuery(verdict.at)}`}
        />
      )}
    </>
  );
}

/** Both racers' pace through the board. The better figure of each quarter is marked. */
export function Quarters({ view: { race, card, seat: own }, debrief: { unit, quarters } }: DebriefProps): JSX.Element {
  const sign = unit === "points" ? -1 : 1;
  // An unfinished quarter's time or steps can only have grown.
  const beats = (one?: Quarter, other?: Quarter): boolean =>
    !!one && !!other && (one.isFinished || unit === "points") && sign * one.figure < sign * other.figure;
  return (
    <table class={`list compact ${styles.quarters}`} data-part="quarters">
      <caption class="quiet small">{t(`debrief.pace.${unit}`)}</caption>
      <thead>
        <tr>
          <td class="name" />
          {QUARTER_NAMES.map((name, index) => (
            <th key={name} scope="col" aria-label={t(`debrief.quarters.${name}`)}>
              {t("debrief.quarterNumber", { number: index + 1 })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(own === 1 ? [1, 0] : [0, 1]).map((seat) => (
          <tr key={seat} style={{ "--colour": colourIn(race, card.entrants, seat) }}>
            <th scope="row" class="name">
              <RacerName entrant={card.entrants[seat]!} />
            </th>
            {QUARTER_NAMES.map((name, index) => {
              const quarter = quarters[seat]![index];
              const Figure = beats(quarter, quarters[1 - seat]![index]) ? "mark" : "span";
              return (
                <td key={name}>
                  <Figure>
                    {quarter ? (unit === "time" ? (quarter.figure / 1000).toFixed(1) : quarter.figure) : "–"}
                  </Figure>
                  {quarter?.isFinished === false && unit !== "points" && (
                    <span role="img" aria-label={t("debrief.unfinishedQuarter")} title={t("debrief.unfinishedQuarter")}>
                      +
                    </span>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
