import type { Broadcast, OnAir } from "@tilerace/client";
import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { Scoreline } from "../race/picture/scoreline.tsx";
import { headlineOf } from "../race/picture/words.ts";
import { matchPointText } from "../race/match-point.ts";
import { outcomeOfContest } from "../race/results/outcome.ts";
import { Podium } from "../race/results/podium.tsx";
import { describeSettings } from "../room/describe-settings.ts";
import { racerColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { RacerName } from "../ui/racer-name.tsx";
import { usePolled } from "../ui/use-time.ts";
import { scoreboardOf, Standings } from "./standings.tsx";
import { useUpdates } from "./use-broadcast.ts";
import styles from "./show.module.css";

interface InterludeProps {
  broadcast: Broadcast;
  onAir: OnAir | undefined;
  wasStopped: boolean;
}

/** With no boards to show: who is to race, the countdown or the pause. */
export function Interlude({ broadcast, onAir, wasStopped }: InterludeProps): JSX.Element {
  const { programme, notes, tuning } = useUpdates(broadcast);
  const { card, status, view } = onAir ?? {};
  const seconds = usePolled(() => Math.max(1, Math.ceil(((status?.startsIn ?? 0) - broadcast.sincePiece) / 1000)));
  if (!programme || !notes) return <p class={`quiet ${styles.interlude}`}>{t("action.loading")}</p>;

  const scoreboard = scoreboardOf(broadcast);
  const isTournament = tuning!.isTournament && !card;
  if (isTournament && scoreboard?.phase === "over") {
    const outcome = outcomeOfContest(scoreboard);
    return (
      <div class={styles.interlude}>
        <h2>{outcome.verdict}</h2>
        <Podium {...outcome} />
      </div>
    );
  }

  const entrants = card?.entrants ?? programme.racers.map((racer) => broadcast.named(racer));
  const isPaused = status?.phase === "paused";
  const matchPoint = card && matchPointText(card);
  const { next } = programme;
  return (
    <div class={styles.interlude} data-part="interlude">
      {entrants.length === 2 ? (
        <Scoreline card={card ?? { id: "", board: next.board, entrants }}>{t("picture.versus")}</Scoreline>
      ) : isTournament && scoreboard ? (
        <Standings scoreboard={scoreboard} />
      ) : (
        <ul class="chips" aria-label={t("room.racerCount", { count: entrants.length })}>
          {entrants.map((entrant) => (
            <li key={entrant.member} style={{ color: racerColour(entrant.colour) }}>
              <RacerName entrant={entrant} />
            </li>
          ))}
        </ul>
      )}
      {matchPoint && <p class={styles.matchPoint}>{matchPoint}</p>}
      {status && !isPaused ? (
        <p key={seconds} role="timer" class={styles.number}>
          {seconds}
        </p>
      ) : (
        <Emoji name={isPaused ? "steady" : "start"} />
      )}
      <h2>{t(isPaused ? "solo.paused" : status ? "race.getReady" : "broadcast.waiting")}</h2>
      {isPaused && view && (
        <p class="highlight">{headlineOf(view.race, view.card, view.story.at(view.now()), false).text}</p>
      )}
      {wasStopped && <p role="status">{t("hosting.stopped")}</p>}
      <p class="quiet">{next.party ? t("party.title") : describeSettings(next).join(" · ")}</p>
    </div>
  );
}
