import type { Saved } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Emoji } from "../../ui/emoji.tsx";
import { signed } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { TextLink } from "../../ui/button.tsx";
import styles from "./saved-race.module.css";

interface SavedRaceProps {
  seat: number | undefined;
  saved: Saved | undefined;
  hasLost: boolean;
}

/** The part of the results that comes once the race is in the database. */
export function SavedRace({ seat, saved, hasLost }: SavedRaceProps): JSX.Element {
  if (!saved) return <p class="quiet">{t("results.saving")}</p>;
  const { rating, isProvisional, unrated, formerBest, tooFast } = saved.seats[seat ?? -1] ?? {};
  // A first time beats nothing, and a loss is no moment to celebrate.
  const best = formerBest !== undefined && !hasLost;
  const { daily } = saved;
  return (
    <>
      {(rating || best || daily?.rank) && (
        <ul class={`chips ${styles.achievements}`}>
          {rating && (
            <li>{t("results.rating", { rating: rating.after, change: signed(rating.after - rating.before) })}</li>
          )}
          {isProvisional && <li class="quiet">{t("ladder.provisional")}</li>}
          {best && (
            <li>
              <Emoji name="star" />
              {t("solo.newBest")}
            </li>
          )}
          {daily?.rank && <li>{t("daily.rank", { rank: daily.rank, all: daily.finishers })}</li>}
          {daily?.streak && (
            <li>
              <Emoji name="fire" />
              {t("daily.streak", { count: daily.streak })}
            </li>
          )}
        </ul>
      )}
      {unrated && !tooFast && <p class="quiet">{t(`ladder.unrated.${unrated}`)}</p>}
      {tooFast && <p class="problem">{t("results.tooFast")}</p>}
      {daily && !daily.first && <p class="quiet">{t("daily.practice")}</p>}
      {saved.match && <TextLink label={t("match.page")} href={`match/${saved.match}`} target="_blank" />}
    </>
  );
}
