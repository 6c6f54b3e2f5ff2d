import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { figureOf } from "../figure.ts";
import { TeamBars } from "../standings.tsx";
import { isPlaying, RacerRow, type Moment } from "./racer.tsx";
import { scoreOf } from "./scoreline.tsx";
import styles from "./picture.module.css";

/** Everyone in a race of more than two, best first. `shown` are those whose boards are on screen. */
export function Field({ shown, ...moment }: Moment & { shown: number[] }): JSX.Element {
  const { view, race, standings, situation } = moment;
  const score = race.setup.rules.teams ? undefined : scoreOf(view.card);
  return (
    <div class={styles.field}>
      <TeamBars race={race} />
      <ol
        aria-label={t("race.standings")}
        style={{ "--rows": standings.length }}
        tabIndex={moment.choice ? undefined : 0}
      >
        {standings.map((standing) => (
          <li key={standing.seat} data-shown={shown.includes(standing.seat)}>
            <RacerRow {...moment} seat={standing.seat} class={styles.row}>
              {score && (
                <small class={styles.total}>
                  {t(score.isWins ? "standings.winCount" : "race.points", { count: score.figures[standing.seat]! })}
                </small>
              )}
              {situation.stuckFor[standing.seat]! > 0 && <Emoji name="think" label={t("picture.isStuck")} />}
              <span class={styles.figure}>
                {isPlaying(race, standing.seat)
                  ? t("picture.toGo", { amount: situation.left[standing.seat]! })
                  : figureOf(race, standing)}
              </span>
            </RacerRow>
          </li>
        ))}
      </ol>
    </div>
  );
}
