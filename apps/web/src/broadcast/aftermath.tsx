import type { AiredRace, Broadcast } from "@tilerace/client";
import { debriefOf } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { DecidingMoment } from "../race/picture/clip.tsx";
import { Scoreline, scoreOf } from "../race/picture/scoreline.tsx";
import { matchPointText } from "../race/match-point.ts";
import { winningMarginOf } from "../race/picture/words.ts";
import { outcomeOf, raceAfterRemovals } from "../race/results/outcome.ts";
import { Podium } from "../race/results/podium.tsx";
import { ResultsTable } from "../race/results/results-table.tsx";
import { debriefText } from "../room/results/debrief-text.ts";
import { announce } from "../ui/toasts.tsx";
import { scoreboardOf, Standings } from "./standings.tsx";
import { useUpdates } from "./use-broadcast.ts";
import styles from "./show.module.css";

interface AftermathProps {
  broadcast: Broadcast;
  view: AiredRace;
  afterwards?: ComponentChildren;
}

/** A race's result or, after the last race of a contest, its champion and the deciding moment. */
export function Aftermath({ broadcast, view, afterwards }: AftermathProps): JSX.Element {
  const { card, story } = view;
  const scoreboard = scoreboardOf(useUpdates(broadcast));
  const race = raceAfterRemovals(scoreboard, view);
  const outcome = outcomeOf(scoreboard, view);
  const isFinal = scoreboard?.phase === "over";
  const hasChampion = isFinal && outcome.hasWinner && outcome.medallists[1]?.place !== 1;
  useEffect(() => announce(outcome.verdict), [outcome.verdict]);

  const score = scoreOf(card, race);
  const margin = winningMarginOf(race, story.at(race.at).lead);
  const { dropped } = view.status;
  const isDuel = race.racers.length === 2 && race.ended && !race.racers.some(({ isRemoved }) => isRemoved);
  const verdict = useMemo(
    () => isDuel && debriefOf(race.setup, view.replay.events, dropped).verdict,
    [view, isDuel, dropped?.join()],
  );
  const next = score?.isWins && { ...card, stakes: { ...card.stakes!, score: score.figures } };
  const isOpen = next && Math.max(...score.figures) < (card.stakes!.needed ?? 0);
  const matchPoint = isOpen && matchPointText(next);
  const hasScoreline = score?.isWins && card.entrants.length === 2;
  const hasStandings =
    scoreboard && (scoreboard.bracket || !hasScoreline) && (scoreboard.format !== "room" || scoreboard.played > 1);
  // Steps numbered 2 and 1 under a score of 1 – 2 would read as the other result.
  const medallists = outcome.medallists.filter(({ place }) => !hasScoreline || place === 1);

  return (
    <div class={styles.aftermath} data-part="results" data-final={isFinal} data-unattended={!afterwards} tabIndex={0}>
      {hasScoreline && (
        <Scoreline card={card} race={race}>
          –
        </Scoreline>
      )}
      <section>
        <div data-part="verdict" class={styles.verdict}>
          <h2>{t("results.title")}</h2>
          {hasChampion && <b class={styles.matchPoint}>{t("broadcast.champion")}</b>}
          <p class="highlight">{outcome.verdict}</p>
          {!isFinal && margin && <small>{t("broadcast.by", { margin })}</small>}
          {!isFinal && verdict && <span data-part="debrief">{debriefText(verdict, view)}</span>}
          {matchPoint && <b>{t("broadcast.next", { what: matchPoint })}</b>}
        </div>
        <Podium {...outcome} medallists={medallists} />
      </section>
      {afterwards}
      <section>
        {isFinal && <DecidingMoment recording={view.replay} card={card} />}
        {hasStandings && <Standings scoreboard={scoreboard} />}
        {(afterwards || !hasStandings) && <ResultsTable view={view} race={race} />}
      </section>
    </div>
  );
}
