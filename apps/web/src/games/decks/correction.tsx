import { arrivalIn, type RaceView } from "@tilerace/client";
import { pauseAfter, sideOfTile, type Racer } from "@tilerace/engine";
import { EqualNot } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { PairTiles, SideTile } from "./sides.tsx";
import styles from "./correction.module.css";
import sidesStyles from "./sides.module.css";

/** Covers the board for the pause after a wrong pair, and shows the right one. */
export function Correction({ view, racer }: { view: RaceView; racer: Racer }): JSX.Element {
  const { hand } = view.card.board;
  const { mistakes = [], pausedUntil = 0 } = racer;
  const [asked, given] = mistakes.at(-1)!.map((tile) => sideOfTile(view.race, hand!, tile));
  const length = pauseAfter(mistakes.length);
  const [spent] = useState(() => length - (pausedUntil - arrivalIn(view)));

  return (
    <div class={`stack cover ${styles.correction}`} role="alert">
      <h2>{t("decks.notAPair")}</h2>
      <p class={`${sidesStyles.pair} ${styles.wrong}`}>
        <SideTile side={asked!.pair[asked!.side]} name={asked!.side} />
        <EqualNot aria-hidden />
        <SideTile side={given!.pair[given!.side]} name={given!.side} />
      </p>
      <p class="quiet">{t("decks.rightPair")}</p>
      <PairTiles pair={asked!.pair} />
      <i class={styles.timer} style={{ animationDuration: `${length}ms`, animationDelay: `${-spent}ms` }} />
      <small class="quiet">{t("decks.wait", { seconds: length / 1000 })}</small>
    </div>
  );
}
