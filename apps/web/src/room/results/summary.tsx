import type { LiveRace } from "@tilerace/client";
import { awardsOf, type Award } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { api } from "../../platform/guest.ts";
import { announce, clearToasts } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { DroppedRacers } from "../../race/dropped-racers.tsx";
import { ResultsTable } from "../../race/results/results-table.tsx";
import { timelineOf, type Timeline } from "../../race/results/race-chart.tsx";
import { ReviewLink } from "../../race/results/review-link.tsx";
import { SeriesStandings } from "../wins.tsx";
import type { Room } from "../use-room.ts";
import { Awards } from "./awards.tsx";
import { ContestTable } from "./contest-table.tsx";
import { outcomeOf, raceAfterRemovals } from "../../race/results/outcome.ts";
import { Podium } from "../../race/results/podium.tsx";
import { ReplayPreview, SavedRace } from "./saved-race.tsx";
import { ShareButton } from "../../race/results/share-button.tsx";
import { posterOf } from "./poster.ts";
import styles from "./summary.module.css";

/** A large race shows only some awards, but each racer sees their own first. */
const MAX_AWARDS = 12;
const MAX_PROJECTED = 4;
/** With more racers than this, a projector lists them in smaller type. */
const MAX_UNCROWDED = 12;

export interface SummaryProps {
  room: Room;
  view: LiveRace;
  isProjected: boolean;
  /** Points that were shown, and that the server did not give. */
  lostPoints: number;
}

/** How a race went: the podium, the awards, and then the figures. It reads the room's contest, and none of its settings. */
export function Summary({ room, view, isProjected, lostPoints }: SummaryProps): JSX.Element {
  const { seat, seed, saved } = view;
  const { contest, me } = room;
  const race = raceAfterRemovals(contest, view);
  const ui = uiOf(race.setup.game);
  const { Review, Mistakes } = ui;
  const racer = race.racers[seat ?? -1];
  const outcome = outcomeOf(contest, view, me?.id);
  const party = contest?.format === "party" && contest.played > 0 ? contest : undefined;
  const hasReplay = saved !== undefined && !saved.daily;
  const analysis = useLoaded(async () => (hasReplay ? analyseRace(view) : undefined), [hasReplay]);

  // A dropped racer gets no award, because their time offline would count as thinking time.
  const isEarned = (award: Award): boolean => !race.racers[award.seat]!.isRemoved && !view.dropped.includes(award.seat);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current!.focus({ preventScroll: true });
    clearToasts();
    announce(outcome.verdict);
  }, []);

  return (
    <section
      class={`panel stack ${styles.summary}`}
      data-part="results"
      data-crowded={(party?.standings ?? race.racers).length > MAX_UNCROWDED}
    >
      <div class={`row ${styles.verdict}`} data-part="verdict">
        <div class="grow">
          <h2 class="quiet" ref={heading} tabIndex={-1}>
            {t("results.title")}
          </h2>
          <p class="highlight">{outcome.verdict}</p>
        </div>
        {!isProjected && outcome.medallists.length > 0 && <ShareButton poster={() => posterOf(contest, view)} />}
      </div>
      <DroppedRacers view={view} />
      <Podium {...outcome} />
      {contest?.format === "series" && <SeriesStandings {...contest} />}
      {party && <ContestTable contest={party} me={me?.id} isProjected={isProjected} />}
      {Mistakes && (
        <Mistakes
          card={view.card}
          race={race}
          seat={seat}
          room={isProjected ? "projected" : room.isHost ? "named" : undefined}
        />
      )}
      {analysis.value && (
        <Awards
          view={view}
          awards={analysis.value.awards.filter(isEarned)}
          limit={isProjected ? MAX_PROJECTED : MAX_AWARDS}
        />
      )}
      {/* A projector has room for one table. */}
      {!(isProjected && party) && <ResultsTable view={view} race={race} />}
      {lostPoints > 0 && <p class="quiet">{t("race.rescored", { count: lostPoints })}</p>}
      {Review && racer?.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {ui.reviewOf && saved && racer && racer.steps > 0 && <ReviewLink href={ui.reviewOf(view.card.id, seat!)} />}
      {!isProjected && <SavedRace seat={seat} saved={saved} />}
      {!isProjected && hasReplay && (
        <ReplayPreview id={view.card.id} seat={seat} timeline={analysis.value?.timeline} error={analysis.error} />
      )}
      {seed && !isProjected && !view.card.board.deck && <p class="quiet small">{t("results.seed", { seed })}</p>}
    </section>
  );
}

/** A page that joined late has only a snapshot, so the log comes from the replay. */
async function analyseRace({ card, confirmed }: LiveRace): Promise<{ timeline: Timeline; awards: Award[] }> {
  const replay = await api().replay(card.id);
  const timeline = timelineOf(replay);
  return { timeline, awards: card.entrants.length > 1 ? awardsOf(confirmed, replay.events, timeline.analysis) : [] };
}
