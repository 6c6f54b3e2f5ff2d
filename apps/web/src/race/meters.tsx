import type { RaceView } from "@tilerace/client";
import { boardOf, COMBO_WINDOW, deadlineOf, MODES, type Millis, type Race, type Racer } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Statistic } from "../games/game-ui.ts";
import { uiOf } from "../games/games.ts";
import { Emoji } from "../ui/emoji.tsx";
import { usePolled } from "../ui/use-time.ts";
import { clockTime } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import { statisticOf } from "./statistics.ts";
import type { SeatProps } from "./use-race.ts";
import styles from "./meters.module.css";

const COUNTDOWN_FROM: Millis = 30_000;
const MOVES_PER_COMBO_LEVEL = 4;
const MAX_COMBO_LEVEL = 3;
const CLOCK_CHECK_INTERVAL: Millis = 100;

interface RaceClockProps {
  view: RaceView;
  race: Race;
  countsDown?: boolean;
}

/** Counts up, and turns to counting down when the end is near. */
export function RaceClock({ view, race, countsDown = false }: RaceClockProps): JSX.Element {
  const left = (): Millis => deadlineOf(race) - view.now();
  const isInGrace = race.firstFinishAt !== undefined && MODES[race.setup.rules.mode].decider !== "steps";
  const isRunningOut = usePolled(() => !race.ended && left() > 0 && (left() <= COUNTDOWN_FROM || isInGrace));
  const text = usePolled(() => {
    if (countsDown) return clockTime(race.setup.timeLimit - view.now() + 999);
    return isRunningOut ? t("race.timeLeft", { time: clockTime(left() + 999) }) : clockTime(view.now());
  });
  return (
    <span role="timer" aria-label={t("statistic.time")} class={styles.clock} data-urgent={isRunningOut}>
      {text}
    </span>
  );
}

/** A racer's live statistics, such as score and combo. */
export function Meters({ view, race, seat }: SeatProps): JSX.Element {
  const racer = race.racers[seat]!;
  const ui = uiOf(race.setup.game);
  const leg = ui.boardNumberOf?.(race.setup.board, boardOf(race, seat));
  return (
    <>
      {leg && <Meter name="leg" label={t("settings.board")} value={`${leg.number}/${leg.of}`} />}
      {ui.statistics.map((statistic) =>
        statistic === "combo" ? (
          <Combo key={statistic} view={view} racer={racer} />
        ) : (
          <StatisticMeter key={statistic} view={view} race={race} seat={seat} statistic={statistic} />
        ),
      )}
    </>
  );
}

function StatisticMeter({ view, race, seat, statistic }: SeatProps & { statistic: Statistic }): JSX.Element {
  const value = usePolled(() => statisticOf(statistic, race, seat, view.now()));
  return <Meter name={statistic} label={t(`statistic.${statistic}`)} value={value} />;
}

export function Meter({ name, label, value }: { name?: string; label: string; value: string }): JSX.Element {
  return (
    <span class={styles.meter} data-statistic={name}>
      <b key={name === "score" && value}>{value}</b>
      <small class="quiet">{label}</small>
    </span>
  );
}

/** The combo's level, from 0 to 3, which sets its colour. */
export function comboLevelOf(comboLength: number): number {
  return Math.min(MAX_COMBO_LEVEL, Math.floor(comboLength / MOVES_PER_COMBO_LEVEL));
}

/** The combo's length, and a fuse that burns down in the time that is left to extend it. */
function Combo({ view, racer: { combo } }: { view: RaceView; racer: Racer }): JSX.Element {
  const isAlive = usePolled(() => combo.length > 0 && !view.race.ended && view.now() - combo.lastAt < COMBO_WINDOW);
  const isStopped = useClockStopped(view, isAlive);
  const elapsed = useMemo(() => Math.max(0, view.now() - combo.lastAt), [combo.length, isAlive, isStopped]);
  return (
    <span class={styles.comboSlot} data-heat={comboLevelOf(combo.length)}>
      {isAlive && combo.length > 1 && (
        <span key={combo.length} class={styles.combo}>
          <Emoji name="fire" label={t("race.combo")} />
          <span>×{combo.length}</span>
        </span>
      )}
      {isAlive && (
        <span
          key={`fuse ${combo.length} ${isStopped}`}
          class={styles.comboTimer}
          data-part="fuse"
          data-stopped={isStopped}
          style={{ "--duration": `${COMBO_WINDOW}ms`, "--delay": `${-elapsed}ms` }}
        />
      )}
    </span>
  );
}

/** Whether the race's clock stands still: in a solo pause, a host's pause, an outage or a paused replay. */
function useClockStopped(view: RaceView, isEnabled: boolean): boolean {
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (!isEnabled) return setStopped(false);
    let last = view.now();
    const timer = setInterval(() => setStopped(last === (last = view.now())), CLOCK_CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, [view, isEnabled]);
  return isStopped;
}
