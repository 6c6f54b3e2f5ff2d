import type { LiveRace } from "@tilerace/client";
import { awardsOf, debriefOf, winnersOf, type Award, type Race } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { loadTexts, t } from "../../platform/language/index.ts";
import {
  ChartLegend,
  pausesOf,
  pauseText,
  RaceChart,
  timelineOf,
  type Timeline,
} from "../../race/results/race-chart.tsx";
import { TextLink } from "../../ui/button.tsx";
import { Awards } from "./awards.tsx";
import { DebriefSentence, Quarters } from "./debrief.tsx";
import { KeepOffer } from "../../account/keep-offer.tsx";

const MAX_PROJECTED_AWARDS = 4;
const PAUSES_LINKED = 2;

/** `race` leaves out whoever has been removed since the end. */
type Render = (how: {
  race: Race;
  isProjected: boolean;
}) => Partial<Record<"debrief" | "offer" | "quarters" | "awards" | "chart", ComponentChildren>>;

/** The parts of the results that need the race's log. A page that joined late has none, so it comes from the replay. */
export async function loadAnalysis(view: LiveRace): Promise<Render> {
  const { card, confirmed, seat, dropped } = view;
  const [replay] = await Promise.all([api().replay(card.id), loadTexts("screens")]);
  const timeline = timelineOf(replay);
  const debrief = card.entrants.length === 2 ? debriefOf(confirmed.setup, replay.events, dropped) : undefined;
  const awards = card.entrants.length > 2 ? awardsOf(confirmed, replay.events, timeline.analysis) : [];

  return ({ race, isProjected }) => {
    // A dropped racer gets no award, because their time offline would count as thinking time.
    const isEarned = (award: Award): boolean => !race.racers[award.seat]!.isRemoved && !dropped.includes(award.seat);
    const isTold = debrief && !race.racers.some(({ isRemoved }) => isRemoved);
    const isRatedWin =
      seat !== undefined &&
      view.saved?.seats[seat]?.rating &&
      (winnersOf(race).includes(seat) || view.saved.seats[seat].hasOutlasted);
    return {
      debrief: isTold && <DebriefSentence view={view} debrief={debrief} hasLink={!isProjected} />,
      offer: isRatedWin && !isProjected && <KeepOffer moment="rating" subject={card.id} />,
      quarters: isTold && <Quarters view={view} debrief={debrief} />,
      awards: (
        <Awards view={view} awards={awards.filter(isEarned)} limit={isProjected ? MAX_PROJECTED_AWARDS : Infinity} />
      ),
      chart: <Chart id={card.id} seat={seat} timeline={timeline} />,
    };
  };
}

function Chart({ id, seat, timeline }: { id: string; seat: number | undefined; timeline: Timeline }): JSX.Element {
  const pauses = pausesOf(timeline, seat);
  return (
    <>
      <RaceChart timeline={timeline} pauses={pauses} />
      <ChartLegend timeline={timeline} />
      <ul class="link-list" aria-label={t("replay.pauses")}>
        {pauses.slice(0, PAUSES_LINKED).map((pause) => (
          <li key={`${pause.seat} ${pause.from}`}>
            <TextLink label={pauseText(timeline, pause)} href={`replay/${id}?pause=${pause.seat}-${pause.from}`} />
          </li>
        ))}
      </ul>
    </>
  );
}
