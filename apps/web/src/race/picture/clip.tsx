import { Playback } from "@tilerace/client";
import { storyOf, type Millis } from "@tilerace/engine";
import { setupOf, type RaceCard, type Recording } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { Picture } from "./picture.tsx";
import { Screen } from "./screen.tsx";
import { highlightText } from "./words.ts";
import styles from "./clip.module.css";

/** The last frame stays this long before the clip begins again. */
const REST: Millis = 2500;

/** The moment that decided a race, played over and over. */
export function DecidingMoment({ recording, card }: { recording: Recording; card: RaceCard }): JSX.Element | null {
  const { playback, story, moment } = useMemo(() => {
    const told = storyOf(setupOf(recording), recording.events);
    return {
      playback: new Playback(recording),
      story: told,
      moment: told.highlights().find((each) => each.isDeciding),
    };
  }, [recording]);
  playback.card = card;

  useEffect(() => {
    if (!moment) return undefined;
    let stop: ReturnType<typeof setTimeout>;
    function play(): void {
      playback.seek(moment!.from);
      playback.play();
      stop = setTimeout(() => playback.pause(), moment!.to - moment!.from);
    }
    play();
    const again = setInterval(play, moment.to - moment.from + REST);
    return () => {
      clearInterval(again);
      clearTimeout(stop);
      playback.pause();
    };
  }, [moment]);

  if (!moment) return null;
  return (
    <section class={styles.clip} aria-label={t("picture.deciding")}>
      <Screen label={t("picture.deciding")} title={highlightText(moment, card)} isInset>
        <Picture view={playback} card={card} story={story} showsPairs graph={null} />
      </Screen>
    </section>
  );
}
