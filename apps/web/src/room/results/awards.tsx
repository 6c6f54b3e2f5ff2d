import type { RaceView } from "@tilerace/client";
import type { Award, AwardKind } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../../ui/emoji.tsx";
import { percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { colourIn, RacerName } from "../../ui/racer-name.tsx";
import styles from "./awards.module.css";

const seconds = (millis: number): string => t("award.seconds", { seconds: (millis / 1000).toFixed(1) });

const AWARD_FORMATS: Record<AwardKind, { emoji: string; figure: (value: number) => string }> = {
  comeback: { emoji: "comeback", figure: percent },
  combo: { emoji: "fire", figure: String },
  start: { emoji: "start", figure: seconds },
  sprint: { emoji: "sprint", figure: seconds },
  thrift: { emoji: "thrift", figure: String },
  attacks: { emoji: "attacks", figure: String },
  target: { emoji: "aim", figure: String },
  steady: { emoji: "steady", figure: seconds },
};

interface AwardsProps {
  view: RaceView;
  awards: Award[];
  limit: number;
}

/** The player's own come first. */
export function Awards({ view, awards, limit }: AwardsProps): JSX.Element | null {
  if (awards.length === 0) return null;
  const { race, card, seat: own } = view;
  return (
    <ul class={`columns ${styles.awards}`} aria-label={t("award.title")}>
      {awards
        .toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own))
        .slice(0, limit)
        .map(({ kind, seat, value }, index) => (
          <li
            key={`${kind} ${seat}`}
            data-own={seat === own}
            style={{ "--colour": colourIn(race, card.entrants, seat), "--index": index }}
          >
            <Emoji name={AWARD_FORMATS[kind].emoji} />
            <b>{t(`award.${kind}.best`)}</b>
            <RacerName class={styles.racer} entrant={card.entrants[seat]!} />
            <small class="quiet">{t(`award.${kind}.detail`, { figure: AWARD_FORMATS[kind].figure(value) })}</small>
          </li>
        ))}
    </ul>
  );
}
