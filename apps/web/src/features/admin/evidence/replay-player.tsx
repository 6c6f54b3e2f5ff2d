import type { Playback } from "@tilerace/client";
import { storyOf } from "@tilerace/engine";
import { setupOf } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../platform/language/index.ts";
import { Picture } from "../../../race/picture/picture.tsx";
import { Screen } from "../../../race/picture/screen.tsx";
import { PlaybackControls } from "../../../race/playback-controls.tsx";
import { RaceChart, timelineOf } from "../../../race/results/race-chart.tsx";
import styles from "./evidence.module.css";

/** A replay and its controls. It opens on the board of `seat`. */
export function ReplayPlayer({ playback, seat }: { playback: Playback; seat?: number }): JSX.Element {
  const { replay } = playback;
  const story = useMemo(() => storyOf(setupOf(replay), replay.events), [replay]);
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const [seats, setSeats] = useState(seat === undefined ? [] : [seat]);
  const controls = (
    <PlaybackControls
      playback={playback}
      chart={(slider) => (
        <RaceChart timeline={timeline} pauses={[]}>
          {slider}
        </RaceChart>
      )}
    />
  );
  return (
    <section class={styles.player} aria-label="Replay">
      <Screen isInset label={t("watch.rerun")} footer={controls}>
        <Picture view={playback} story={story} seats={seats} onChoose={setSeats} showsPairs graph={null} />
      </Screen>
    </section>
  );
}
