import { SoloRace } from "@tilerace/client";
import { CLASSIC_RULES, link, settingsOrThrow, type LinkBoard, type LinkKind, type Millis } from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { Board } from "../../race/board.tsx";
import { RaceClock } from "../../race/meters.tsx";
import { RaceTools } from "../../race/tools.tsx";
import { useControls } from "../../race/use-controls.ts";
import { useRace } from "../../race/use-race.ts";
import { announce } from "../../ui/toasts.tsx";
import { HomeLink, MuteButton } from "../../ui/top-bar.tsx";
import { useListener } from "../../ui/use-listener.ts";
import { useTimeout } from "../../ui/use-time.ts";
import { secondsText } from "./texts.ts";
import screenStyles from "../../race/screen.module.css";
import styles from "./drill.module.css";

/** Time to see the link's path before the next position. */
const NEXT_DELAY: Millis = 450;

export interface Attempt {
  time: Millis;
  isHinted: boolean;
}

interface DrillBoardProps {
  kind: LinkKind;
  positions: LinkBoard[];
  /** One for each position that is done. */
  attempts: Attempt[];
  onDone: (attempt: Attempt) => void;
}

/** The next position of a drill, which is a solo race that ends at its first link. */
export function DrillBoard({ kind, positions, attempts, onDone }: DrillBoardProps): JSX.Element {
  const index = attempts.length;
  const solo = useMemo(() => raceOn(positions[index]!, String(index)), [positions, index]);
  const race = useRace(solo);
  const { controls, marks, shakeRef, takeHint } = useControls(solo, race, 0);
  const [isShown, setShown] = useState(false);
  const [isHidden, setHidden] = useState(document.hidden);
  useListener(document, ["visibilitychange"], () => setHidden(document.hidden));

  const { steps, hintsUsed } = race.racers[0]!;
  const isLinked = steps > 0;
  const isRunning = isShown && !isHidden && !isLinked;
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    solo.resume();
    return () => solo.pause();
  }, [solo, isRunning]);

  function finish(): void {
    announce(t("coach.progress", { done: index + 1, of: positions.length, time: secondsText(race.at) }));
    onDone({ time: race.at, isHinted: hintsUsed > 0 });
  }
  useTimeout(finish, isLinked && NEXT_DELAY, [solo]);

  const times = [...attempts.map(({ time }) => time), ...(isLinked ? [race.at] : [])];
  return (
    <main class={screenStyles.screen} data-screen="play">
      <div class="top-bar">
        <HomeLink />
        <h1 class="grow">{t(`coach.kinds.${kind}`)}</h1>
        <b class={styles.count}>
          {index + 1}/{positions.length}
        </b>
        <span>
          <RaceClock view={solo} race={race} />
        </span>
        <MuteButton />
      </div>
      <Board
        view={solo}
        race={race}
        seat={0}
        label={t("board.yours")}
        marks={marks}
        controls={isLinked ? undefined : controls}
        shakeRef={shakeRef}
        onShown={setShown}
      />
      <div class={screenStyles.tools} data-part="tools">
        <RaceTools view={solo} race={race} seat={0} isLocked={!isRunning} takeHint={takeHint} />
      </div>
      <div class={`${screenStyles.footnote} ${styles.progress}`}>
        <p class="quiet text-center">{t(`coach.lookFor.${kind}`)}</p>
        <ol aria-label={t("coach.times")}>
          {positions.map((_, each) => (
            <li key={each} aria-current={each === times.length} data-done={each < times.length}>
              {each < times.length && (times[each]! / 1000).toFixed(1)}
            </li>
          ))}
        </ol>
      </div>
    </main>
  );
}

function raceOn(board: LinkBoard, id: string): SoloRace {
  const settings = settingsOrThrow(link.parseSettings({}, "solo"), {});
  const rules = { ...CLASSIC_RULES, hints: Infinity };
  return new SoloRace(
    { id, board: settings, entrants: [{ member: "", name: "", colour: 0 }] },
    { game: "link", rules, seats: [{ team: 0, startsAt: 0 }], board, timeLimit: Infinity },
    systemClock,
  );
}
