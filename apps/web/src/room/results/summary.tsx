import type { LiveRace } from "@tilerace/client";
import { MODES, winnersOf } from "@tilerace/engine";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { reloadIfOutdated } from "../../platform/release.ts";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { Button } from "../../ui/button.tsx";
import { announce, clearToasts, failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { DroppedRacers } from "../../race/dropped-racers.tsx";
import { ResultsTable } from "../../race/results/results-table.tsx";
import { ReviewLink } from "../../race/results/review-link.tsx";
import { SeriesStandings } from "../wins.tsx";
import type { Room } from "../use-room.ts";
import { ContestTable } from "./contest-table.tsx";
import { outcomeOf, raceAfterRemovals } from "../../race/results/outcome.ts";
import { Podium } from "../../race/results/podium.tsx";
import { SavedRace } from "./saved-race.tsx";
import { ShareButton } from "../../race/results/share-button.tsx";
import { nameOf } from "../../ui/racer-name.tsx";
import { profileOf } from "./profile.ts";
import { posterOf } from "./poster.ts";
import styles from "./summary.module.css";

/** With more racers than this, a projector lists them in smaller type. */
const MAX_UNCROWDED = 12;

export interface SummaryProps {
  room: Room;
  view: LiveRace;
  isProjected: boolean;
  /** Points that were shown, and that the server did not give. */
  lostPoints: number;
}

/** How a race went: the podium, a duel's debrief or a larger race's awards, and then the figures. */
export function Summary({ room, view, isProjected, lostPoints }: SummaryProps): JSX.Element {
  const { seat, saved } = view;
  const { contest, me } = room;
  const race = raceAfterRemovals(contest, view);
  const ui = uiOf(race.setup.game);
  const { Review, Mistakes } = ui;
  const racer = race.racers[seat ?? -1];
  const outcome = { ...outcomeOf(contest, view, me?.id), ...concessionIn(view) };
  const party = contest?.format === "party" && contest.played > 0 ? contest : undefined;
  const hasReplay = saved !== undefined && !saved.daily;
  const isDuel = race.racers.length === 2;
  const hasLost = race.racers.length > 1 && !winnersOf(race).includes(seat ?? -1);
  // It needs the replay from the server, so its code may as well come then. The rest shows without a connection.
  const { value: analysis, error } = useLoaded(
    async () => (hasReplay ? (await reloadIfOutdated(import("./analysis.tsx"))).loadAnalysis(view) : undefined),
    [hasReplay],
  );
  const rival = isDuel && seat !== undefined ? view.card.entrants[1 - seat] : undefined;
  const isRivalAPerson = rival !== undefined && !rival.bot && !rival.isBotAccount && !rival.ghost;
  const savedRace = !isProjected && <SavedRace seat={seat} saved={saved} hasLost={hasLost} />;
  // The picture would take pupils' real names out of their class.
  const mayShare = !isProjected && outcome.medallists.length > 0 && room.tournament?.lesson === undefined;
  const parts = analysis?.({ race, isProjected });

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current!.focus({ preventScroll: true });
    clearToasts();
  }, []);
  useEffect(() => announce(outcome.verdict), [outcome.verdict]);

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
        {mayShare && <ShareButton poster={() => posterOf(contest, view)} />}
      </div>
      {isDuel && (
        <div class={styles.debrief} data-part="debrief">
          {parts?.debrief}
        </div>
      )}
      <DroppedRacers view={view} />
      <Podium {...outcome} isQuiet={isDuel && hasLost && seat !== undefined && contest?.phase !== "over"} />
      {contest?.format === "series" && <SeriesStandings {...contest} />}
      {isDuel && savedRace}
      {parts?.offer}
      {party && <ContestTable contest={party} me={me?.id} isProjected={isProjected} />}
      {Mistakes && (
        <Mistakes
          card={view.card}
          race={race}
          seat={seat}
          room={isProjected ? "projected" : room.isHost ? "named" : undefined}
        />
      )}
      {parts?.awards}
      {/* A projector has room for one table. */}
      {!(isProjected && party) && (
        <ResultsTable
          view={view}
          race={race}
          profiles={isDuel && !isProjected ? [0, 1].map((each) => profileOf(room, view, each)) : undefined}
        />
      )}
      {!isProjected && parts?.quarters}
      {lostPoints > 0 && MODES[race.setup.rules.mode].decider === "score" && (
        <p class="quiet">{t("race.rescored", { count: lostPoints })}</p>
      )}
      {Review && racer?.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {ui.reviewOf && saved && racer && racer.steps > 0 && <ReviewLink href={ui.reviewOf(view.card.id, seat!)} />}
      {!isDuel && savedRace}
      {!isProjected && error !== undefined && <p class="quiet">{failureText(error)}</p>}
      {!isProjected && parts?.chart}
      {!isProjected && hasReplay && (
        <div class="row spread wrap">
          <Button icon={Play} label={t("results.watchReplay")} href={`replay/${view.card.id}`} />
          {isRivalAPerson && <AbuseReportButton report={{ kind: "race", id: view.card.id, seat: 1 - seat! }} />}
        </div>
      )}
    </section>
  );
}

/** A race in which both gave up has no winner, but the rating goes to whoever stayed longer. */
function concessionIn({ card, seat, saved }: LiveRace): { verdict: string } | undefined {
  const stayer = card.isRated ? (saved?.seats.findIndex(({ hasOutlasted }) => hasOutlasted) ?? -1) : -1;
  if (stayer < 0) return undefined;
  const name = nameOf(card.entrants[1 - stayer]!);
  return { verdict: t(seat === stayer ? "duel.winByConcession" : "duel.concededFirst", { name }) };
}
