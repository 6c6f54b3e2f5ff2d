import { fold, type Pause } from "@tilerace/engine";
import { hasGhosts, setupOf, writeReplay } from "@tilerace/protocol";
import type { Playback } from "@tilerace/client";
import { Download } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { navigate } from "../../platform/address.ts";
import { downloadJson } from "../../platform/download.ts";
import { api } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { nameOf, RacerName } from "../../ui/racer-name.tsx";
import { ResultsTable } from "../../race/results/results-table.tsx";
import { ReviewLink } from "../../race/results/review-link.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { pauseText, type Timeline } from "../../race/results/race-chart.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import styles from "./details.module.css";

interface DetailsProps {
  playback: Playback;
  timeline: Timeline;
  pauses: Pause[];
  /** False for a replay opened from a file, which has no link and no ghosts. */
  isOnServer: boolean;
  onPause: (pause: Pause) => void;
  /** Goes above the pauses. */
  children: ComponentChildren;
}

/** How a replayed race ended, and what can be done with it. */
export function Details({ playback, timeline, pauses, isOnServer, onPause, children }: DetailsProps): JSX.Element {
  const { replay } = playback;
  const ui = uiOf(replay.game);
  const { Mistakes } = ui;
  const { site } = usePublicSite();
  const folded = useMemo(() => fold(setupOf(replay), replay.events), [replay]);
  // The host may have set another limit, or added time.
  const timing = folded.ok ? folded.race.timing : undefined;
  const timeLimit = timing ? timing.limit + timing.extra : replay.timeLimit;
  // While others have yet to play its board, a race is shown to its racer alone, and without its seed.
  const isHidden = isOnServer && replay.seed === undefined;
  const isShared = isOnServer && !isHidden;
  const offersGhosts = isShared && hasGhosts(replay);

  const raceGhost = (seat: number): Promise<void> =>
    api()
      .call("POST replays/:id/ghost", { id: replay.id, body: { seat } })
      .then(({ code }) => navigate(`r/${code}`), toastFailure);

  return (
    <>
      <p class="quiet">
        {[
          ...describeSettings({ ...replay, board: replay.settings, timeLimit: Math.round(timeLimit / 1000) }),
          dateText(replay.endedAt, language.value),
        ].join(" · ")}
      </p>
      {replay.isVoid && <p class="problem">{t("replay.void")}</p>}
      {folded.ok && <ResultsTable view={playback} race={folded.race} />}
      {folded.ok && Mistakes && <Mistakes card={playback.card} race={folded.race} room="named" />}
      {isShared && (
        <ul class="stack">
          {replay.seats.map((entrant, seat) => (
            <li key={seat} class="row wrap">
              <div class={styles.racer}>
                {entrant.player ? (
                  <a href={`player/${entrant.player}`}>
                    <RacerName entrant={entrant} />
                  </a>
                ) : (
                  <RacerName entrant={entrant} />
                )}
                {entrant.name && !entrant.bot && !entrant.ghost && (
                  <AbuseReportButton racer={nameOf(entrant)} report={{ kind: "race", id: replay.id, seat }} />
                )}
              </div>
              {offersGhosts && (
                <div class="row">
                  {ui.reviewOf && <ReviewLink href={ui.reviewOf(replay.id, seat)} />}
                  <Button small emoji="ghost" label={t("replay.raceGhost")} onClick={() => raceGhost(seat)} />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      {isHidden && <p class="quiet">{t("replay.hidden")}</p>}
      {children}
      <h3>{t("replay.pauses")}</h3>
      <ul class="link-list">
        {pauses.map((pause) => (
          <li key={`${pause.seat} ${pause.from}`}>
            <TextLink label={pauseText(timeline, pause)} onClick={() => onPause(pause)} />
          </li>
        ))}
      </ul>
      <div class="row wrap">
        {isShared && <CopyButton text={`${site}replay/${replay.id}`} label={t("invite.copy")} />}
        <Button
          icon={Download}
          label={t("replay.download")}
          onClick={() => downloadJson(`tilerace-${replay.id}`, writeReplay(replay))}
        />
      </div>
    </>
  );
}
