import { winnersOf, type Race } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { racerColour } from "../../ui/colours.ts";
import { colourIn, RacerName } from "../../ui/racer-name.tsx";
import styles from "./scoreline.module.css";

interface ScorelineProps {
  card: RaceCard;
  /** Absent before the start. */
  race?: Race;
  /** Goes in the middle. */
  children?: ComponentChildren;
}

/** By seat: the wins or the points so far. Undefined if there is no score to tell. */
export function scoreOf({ stakes }: RaceCard, race?: Race): { figures: number[]; isWins: boolean } | undefined {
  if (!stakes) return undefined;
  const { format, score, needed = 0 } = stakes;
  const isWins = needed > 0 || format === "room";
  const winners = isWins && race?.ended ? winnersOf(race) : [];
  const figures = score.map((each, seat) => each + Number(winners.includes(seat)));
  return needed > 1 || score.some(Boolean) ? { figures, isWins } : undefined;
}

/** A duel's two names and its score, on fixed sides. */
export function Scoreline({ card, race, children }: ScorelineProps): JSX.Element {
  const score = scoreOf(card, race);
  const sides = card.entrants.length === 2 ? card.entrants : [];
  return (
    <div class={styles.scoreline} data-part="scoreline">
      {sides.map((entrant, seat) => (
        <div
          key={seat}
          class={styles.side}
          style={{ "--colour": race ? colourIn(race, card.entrants, seat) : racerColour(entrant.colour) }}
        >
          <RacerName entrant={entrant} />
          {score && (
            <span class={styles.score}>
              <b data-part="score">{score.figures[seat]}</b>
              <small>{t(score.isWins ? "picture.wins" : "picture.points", { count: score.figures[seat]! })}</small>
            </span>
          )}
        </div>
      ))}
      <div class={styles.middle}>{children}</div>
    </div>
  );
}
