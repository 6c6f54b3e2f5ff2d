import { analyse, openRace, type Analysis, type Millis, type Pause, type Race } from "@tilerace/engine";
import { cardOf, setupOf, type Entrant, type Replay } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Emoji } from "../../ui/emoji.tsx";
import { LineChart, LineSample } from "../../ui/line-chart.tsx";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { colourIn, nameOf } from "../../ui/racer-name.tsx";
import styles from "./race-chart.module.css";

const PAUSES_SHOWN = 4;
const MAX_LEADS_SHOWN = 10;
const MAX_IN_LEGEND = 8;

export interface Timeline {
  analysis: Analysis;
  race: Race;
  entrants: Entrant[];
  duration: Millis;
}

export function timelineOf(replay: Replay): Timeline {
  const setup = setupOf(replay);
  return {
    analysis: analyse(setup, replay.events),
    race: openRace(setup),
    entrants: cardOf(replay).entrants,
    duration: replay.events.at(-1)?.at ?? 0,
  };
}

/** The pauses to point out: the given seat's own, or else those of people rather than bots. */
export function pausesOf({ analysis, entrants }: Timeline, seat?: number): Pause[] {
  const ofPeople = analysis.pauses.filter((pause) =>
    seat === undefined ? !entrants[pause.seat]!.bot : pause.seat === seat,
  );
  return (ofPeople.length > 0 ? ofPeople : analysis.pauses).slice(0, PAUSES_SHOWN);
}

export function pauseText({ entrants }: Timeline, { seat, from, to }: Pause): string {
  return t("replay.pause", {
    name: nameOf(entrants[seat]!),
    seconds: ((to - from) / 1000).toFixed(1),
    time: clockTime(from),
  });
}

interface RaceChartProps {
  timeline: Timeline;
  pauses: Pause[];
  children?: ComponentChildren;
}

/** Each racer's progress over time. A crown marks a change of lead, and a thick stretch a long pause. */
export function RaceChart({ timeline, pauses, children }: RaceChartProps): JSX.Element {
  const { analysis, race, entrants } = timeline;
  const across = (at: Millis): number => at / Math.max(1, timeline.duration);
  const progressAt = (seat: number, at: Millis): number =>
    analysis.progress[seat]!.findLast((point) => point.at <= at)?.progress ?? 0;

  const lines = useMemo(
    () =>
      analysis.progress.map((points, seat) => ({
        colour: colourIn(race, entrants, seat),
        points: points.flatMap(({ at, progress }, index) =>
          [points[index - 1]?.progress ?? 0, progress].map((y) => ({ x: across(at), y })),
        ),
      })),
    [analysis],
  );

  return (
    <LineChart label={t("replay.chart", { count: Math.max(0, analysis.leads.length - 1) })} lines={lines}>
      {pauses.map(({ seat, from, to }) => (
        <i
          key={`${seat} ${from}`}
          class={styles.pause}
          style={{
            "--x": across(from),
            "--y": progressAt(seat, from),
            "--width": across(to - from),
            color: colourIn(race, entrants, seat),
          }}
        />
      ))}
      {analysis.leads
        .slice(1)
        .slice(-MAX_LEADS_SHOWN)
        .map(({ at, seat }) => (
          <i
            key={at}
            class={styles.lead}
            title={t("race.leads", { name: nameOf(entrants[seat]!) })}
            style={{ "--x": across(at), "--y": progressAt(seat, at) }}
          >
            <Emoji name="crown" />
          </i>
        ))}
      {children}
    </LineChart>
  );
}

export function ChartLegend({ timeline: { race, entrants, duration } }: { timeline: Timeline }): JSX.Element {
  return (
    <div class="row spread quiet small">
      <ul class="row wrap">
        {entrants.slice(0, entrants.length > MAX_IN_LEGEND ? 0 : undefined).map((entrant, seat) => (
          <li key={seat}>
            <LineSample colour={colourIn(race, entrants, seat)} index={seat} /> <bdi>{nameOf(entrant)}</bdi>
          </li>
        ))}
      </ul>
      <span class={styles.duration}>{clockTime(duration)}</span>
    </div>
  );
}
