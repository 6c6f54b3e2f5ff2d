import type { SoloRace } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import type { JSX } from "preact";
import { usePolled } from "../../../ui/use-time.ts";
import { clockTime } from "../../../platform/language/formats.ts";
import { t } from "../../../platform/language/index.ts";
import { timeText } from "../../../practice/texts.ts";
import metersStyles from "../../../race/meters.module.css";
import timerStyles from "./timer.module.css";

/** Counts the inspection down, and then the solve up. */
export function TimerClock({ solo, startsAt }: { solo: SoloRace; startsAt: Millis }): JSX.Element {
  const isInspecting = (): boolean => !solo.hasStarted && startsAt < Infinity;
  const text = usePolled(() => {
    if (solo.race.ended) return timeText(solo.now());
    if (!isInspecting()) return clockTime(solo.now(), 1);
    return t("timer.inspecting", { seconds: Math.max(0, Math.ceil((startsAt - systemClock.now()) / 1000)) });
  });
  return (
    <span
      role="timer"
      aria-label={t("statistic.time")}
      class={`${metersStyles.clock} ${timerStyles.clock}`}
      data-urgent={isInspecting()}
    >
      {text}
    </span>
  );
}
