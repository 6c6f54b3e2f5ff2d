import { MODES, standingsOf, winnersOf } from "@tilerace/engine";
import type { JSX } from "preact";
import { uiOf } from "../games/games.ts";
import { Confetti } from "../ui/confetti.tsx";
import { Emoji } from "../ui/emoji.tsx";
import { t } from "../platform/language/index.ts";
import { placeToShow, resultText } from "./place.tsx";
import type { SeatProps } from "./use-race.ts";
import styles from "./finish-banner.module.css";

/** Shown between a racer's last move and the results. It moves aside so as not to hide a solved picture. */
export function FinishBanner({ view, race, seat }: SeatProps): JSX.Element | null {
  const { finishedAt, gaveUp } = race.racers[seat]!;
  if (gaveUp || (finishedAt === undefined && !race.ended)) return null;

  const { game, rules } = race.setup;
  const isAlone = race.racers.length === 1;
  const own = standingsOf(race).find((standing) => standing.seat === seat)!;
  const isDecided = placeToShow(view, race, own) !== undefined;
  const isFirst = isDecided && winnersOf(race).includes(seat) && !rules.teams;
  const kind =
    finishedAt === undefined ? "late" : isAlone || MODES[rules.mode].sharesBoard ? "clear" : isFirst ? "first" : "home";
  const hasWon = kind !== "late" && isFirst;
  return (
    <>
      <p class={`row nowrap ${styles.finish}`} data-aside={uiOf(game).showsSolved} aria-hidden>
        <Emoji name={kind === "late" ? "steady" : hasWon ? "party" : "sprint"} />
        {kind === "home" && !isDecided ? <small>{resultText(view, race, own)}</small> : t(`race.finish.${kind}`)}
      </p>
      {hasWon && <Confetti />}
    </>
  );
}
