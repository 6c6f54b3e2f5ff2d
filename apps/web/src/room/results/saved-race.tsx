import type { Saved } from "@tilerace/protocol";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { Emoji } from "../../ui/emoji.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { signed } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { ChartLegend, pausesOf, pauseText, RaceChart, type Timeline } from "../../race/results/race-chart.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import styles from "./saved-race.module.css";

interface SavedRaceProps {
  seat: number | undefined;
  saved: Saved | undefined;
}

/** The part of the results that comes once the race is in the database. */
export function SavedRace({ seat, saved }: SavedRaceProps): JSX.Element {
  if (!saved) return <p class="quiet">{t("results.saving")}</p>;
  const { rating, unrated, best, tooFast } = saved.seats[seat ?? -1] ?? {};
  const { daily } = saved;
  return (
    <>
      {(rating || best || daily?.rank) && (
        <ul class={`chips ${styles.achievements}`}>
          {rating && (
            <li>{t("results.rating", { rating: rating.after, change: signed(rating.after - rating.before) })}</li>
          )}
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

interface ReplayPreviewProps {
  id: string;
  seat: number | undefined;
  timeline: Timeline | undefined;
  error: unknown;
}

export function ReplayPreview({ id, seat, timeline, error }: ReplayPreviewProps): JSX.Element {
  const pauses = timeline ? pausesOf(timeline, seat) : [];
  return (
    <>
      {error !== undefined && <p class="quiet">{failureText(error)}</p>}
      {timeline && <RaceChart timeline={timeline} pauses={pauses} />}
      {timeline && <ChartLegend timeline={timeline} />}
      <div class="row spread wrap">
        <ul class="link-list" aria-label={t("replay.pauses")}>
          {pauses.slice(0, 2).map((pause) => (
            <li key={`${pause.seat} ${pause.from}`}>
              <TextLink label={pauseText(timeline!, pause)} href={`replay/${id}?pause=${pause.seat}-${pause.from}`} />
            </li>
          ))}
        </ul>
        <Button icon={Play} label={t("results.watchReplay")} href={`replay/${id}`} />
      </div>
    </>
  );
}
