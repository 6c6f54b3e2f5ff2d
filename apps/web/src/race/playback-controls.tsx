import type { Playback } from "@tilerace/client";
import type { Recording } from "@tilerace/protocol";
import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { usePolled } from "../ui/use-time.ts";
import { clockTime } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import styles from "./playback-controls.module.css";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

interface PlaybackControlsProps {
  playback: Playback<Recording>;
  /** Draws a chart over the whole time, with the slider that it is given on top. */
  chart: (slider: JSX.Element) => JSX.Element;
  children?: ComponentChildren;
}

/** Play, pause, speed and single steps. A chart is its timeline. */
export function PlaybackControls({ playback, chart, children }: PlaybackControlsProps): JSX.Element {
  const now = usePolled(() => playback.now());
  const toggle = (): void => (playback.isPlaying ? playback.pause() : playback.play());
  useKeys(({ code, target }) => {
    if (code === "ArrowLeft" || code === "ArrowRight") playback.step(code === "ArrowLeft" ? -1 : 1);
    else if (code === "Space" && target === document.body) toggle();
    else return false;
    return true;
  });

  return (
    <div class={`row grow ${styles.playback}`} data-part="playback">
      {chart(
        <input
          type="range"
          aria-label={t("replay.position")}
          aria-valuetext={clockTime(now)}
          min={0}
          max={playback.duration}
          step="any"
          value={now}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />,
      )}
      <div class="row">
        <IconButton icon={StepBack} label={t("replay.stepBack")} onClick={() => playback.step(-1)} />
        <IconButton
          icon={playback.isPlaying ? Pause : Play}
          label={t(playback.isPlaying ? "solo.pause" : "replay.play")}
          onClick={toggle}
        />
        <IconButton icon={StepForward} label={t("replay.stepForward")} onClick={() => playback.step(1)} />
        <select
          aria-label={t("replay.speed")}
          value={String(playback.speed)}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={String(speed)}>
              {speed}×
            </option>
          ))}
        </select>
        {children}
      </div>
    </div>
  );
}
