import type { Tile } from "@tilerace/engine";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import styles from "./review.module.css";

interface StepsProps {
  /** The tile that each step moved. */
  tiles: Tile[];
  /** The distance from solved, at the start and after each step. */
  distances: number[];
  /** How many steps have been made on the board that is shown. */
  stepsMade: number;
  onSeek: (stepsMade: number) => void;
}

/** The whole solve, as the tile of each step. A mistake is red, and links to the position before it. */
export function Steps({ tiles, distances, stepsMade, onSeek }: StepsProps): JSX.Element {
  return (
    <ol class={`columns quiet text-center ${styles.steps}`} aria-label={t("statistic.steps")}>
      {tiles.map((tile, step) => (
        <li key={step} aria-current={step === stepsMade ? "step" : undefined}>
          {distances[step + 1]! > distances[step]! ? (
            <button aria-label={t("review.lostGround", { step: step + 1, tile })} onClick={() => onSeek(step)}>
              {tile}
            </button>
          ) : (
            tile
          )}
        </li>
      ))}
    </ol>
  );
}

interface AdviceProps {
  distance: number;
  /** The tile that was slid next, if any was. */
  played: Tile | undefined;
  /** A better tile to slide, if the played one was a mistake. */
  better: Tile | undefined;
}

/** The coach's comment on the position that is shown. */
export function Advice({ distance, played, better }: AdviceProps): JSX.Element {
  if (distance === 0)
    return (
      <p class={styles.advice} data-part="advice">
        {t("review.solved")}
      </p>
    );
  const next = played === undefined ? "best" : better === undefined ? "good" : "bad";
  return (
    <p class={styles.advice} data-part="advice" data-next={next}>
      <b>{t("review.distance", { count: distance })}</b> {t(`review.next.${next}`, { played, better })}
    </p>
  );
}
