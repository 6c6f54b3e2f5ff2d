import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../platform/media.ts";
import { playSound } from "../../platform/sound.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import type { Outcome } from "./outcome.ts";
import { Portrait } from "../portrait.tsx";
import { stepsOf } from "./medallists.ts";
import { useListener } from "../../ui/use-listener.ts";
import { useTimeout } from "../../ui/use-time.ts";
import styles from "./podium.module.css";

const FIRST_STEP_DELAY: Millis = 250;
const NEXT_STEP_DELAY: Millis = 750;
const MAX_PORTRAITS = 3;

/** Fills from the lowest step up, or at once on any press. The table below it says the same to a screen reader. */
export function Podium({ medallists, hasWinner, isQuiet }: Outcome & { isQuiet?: boolean }): JSX.Element | null {
  const steps = stepsOf(medallists);
  const [hiddenSteps, setHiddenSteps] = useState(prefersReducedMotion.value ? 0 : steps.length);
  const celebrates = hiddenSteps === 0 && hasWinner && !isQuiet;
  useEffect(() => {
    if (celebrates) playSound("fanfare");
    if (hiddenSteps > 0 && hiddenSteps < steps.length) playSound("podium", 4 * (steps.length - hiddenSteps));
  }, [hiddenSteps]);
  const delay = hiddenSteps === steps.length ? FIRST_STEP_DELAY : NEXT_STEP_DELAY;
  useTimeout(() => setHiddenSteps(hiddenSteps - 1), hiddenSteps > 0 && delay, [hiddenSteps]);
  useListener(window, ["pointerdown", "keydown"], () => setHiddenSteps(0));
  if (steps.length === 0) return null;

  return (
    <>
      <ol class={styles.podium} data-part="podium" aria-hidden>
        {steps.map(({ place, names, figure, colour, racers }, index) => (
          <li
            key={index}
            data-place={place}
            data-shared={names.length > 1}
            data-shown={index >= hiddenSteps}
            style={{ "--colour": colour }}
          >
            <div class={styles.entrant}>
              {place === 1 && hasWinner && <Emoji name="crown" />}
              <span class={styles.portraits}>
                {racers.slice(0, MAX_PORTRAITS).map((racer, each) => (
                  <Portrait key={each} racer={racer} />
                ))}
              </span>
              <span class={styles.names}>
                {names.map((name, each) => (
                  <bdi key={each}>{name}</bdi>
                ))}
              </span>
            </div>
            <div class={styles.step}>
              {medallists.length > 1 && <b>{place}</b>}
              <small>{figure}</small>
            </div>
          </li>
        ))}
      </ol>
      {celebrates && <Confetti />}
    </>
  );
}
