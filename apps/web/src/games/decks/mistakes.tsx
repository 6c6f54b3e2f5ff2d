import {
  confusionsIn,
  idOfPair,
  MODES,
  pairsConfused,
  pairsLeftFor,
  range,
  type Confusion,
  type Hand,
  type Pair,
  type Race,
} from "@tilerace/engine";
import { ERASED_DECK, type RaceCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { nameOf } from "../../ui/racer-name.tsx";
import type { MistakesProps } from "../game-ui.ts";
import { noteMissed } from "./progress.ts";
import { PairTiles, SideTile } from "./sides.tsx";
import styles from "./mistakes.module.css";
import sidesStyles from "./sides.module.css";

/** Nobody scrolls a projector. */
const MAX_PROJECTED = 4;

/** What a racer missed and, for whoever may see it, what the room confused. */
export function DeckMistakes({ card, race, seat, room }: MistakesProps): JSX.Element | null {
  const { hand, deck } = card.board;
  if (!hand || !deck || deck === ERASED_DECK) return null;
  const confusions = confusionsIn(race, hand, range(race.racers.length));
  const firstFew = confusions.slice(0, MAX_PROJECTED).map((each) => ({ ...each, mixUps: each.mixUps.slice(0, 1) }));
  const shown = room === "named" ? confusions : firstFew;
  return (
    <>
      {seat !== undefined && <Missed deck={deck} hand={hand} race={race} seat={seat} />}
      {room && (
        <section class={`stack ${styles.report}`} aria-label={t("decks.roomReport")}>
          <h3>{t("decks.roomReport")}</h3>
          {confusions.length === 0 && <p class="quiet">{t("decks.noRoomMistakes")}</p>}
          <Confusions confusions={shown} entrants={room === "named" ? card.entrants : []} />
          {room === "named" && seat === undefined && (
            <Practise race={race} deck={deck} pairs={pairsConfused(confusions)} />
          )}
        </section>
      )}
    </>
  );
}

function Missed({ deck, hand, race, seat }: { deck: string; hand: Hand; race: Race; seat: number }): JSX.Element {
  const confusions = confusionsIn(race, hand, [seat]);
  const wrong = confusions.map(({ pair }) => pair);
  // On a shared board, what is left is nobody's in particular.
  const left = MODES[race.setup.rules.mode].sharesBoard
    ? []
    : pairsLeftFor(race, hand, seat).filter((pair) => !wrong.includes(pair));
  useEffect(() => noteMissed(deck, wrong), []);

  if (wrong.length + left.length === 0) return <p class={styles.noMistakes}>{t("decks.noMistakes")}</p>;
  return (
    <section class={`stack ${styles.report}`} aria-label={t("decks.missed")}>
      <h3>{t("decks.missed")}</h3>
      <Confusions confusions={confusions} entrants={[]} />
      {left.length > 0 && (
        <>
          <p class="quiet">{t("decks.notReached")}</p>
          <ul class={`columns ${sidesStyles.pairs}`}>
            {left.map((pair) => (
              <li key={idOfPair(pair)}>
                <PairTiles pair={pair} />
              </li>
            ))}
          </ul>
        </>
      )}
      <Practise race={race} deck={deck} pairs={[...new Set([...pairsConfused(confusions), ...left])]} />
    </section>
  );
}

/** Those of `entrants` who made a mistake are named with it. */
function Confusions({
  confusions,
  entrants,
}: {
  confusions: Confusion[];
  entrants: RaceCard["entrants"];
}): JSX.Element | null {
  if (confusions.length === 0) return null;
  return (
    <ul class={`columns ${styles.confusions}`} data-part="confusions">
      {confusions.map(({ pair, mixUps }) => (
        <li key={idOfPair(pair)}>
          <PairTiles pair={pair} />
          {mixUps.map(({ side, of, count, seats }, index) => (
            <p key={index} class={`row wrap ${styles.wrongAnswer}`}>
              <span class="quiet">{t("decks.confusedWith")}</span>
              <SideTile side={side} name={side === of.a ? "a" : "b"} />
              {count > 1 && <b>×{count}</b>}
              {seats.map((seat) => entrants[seat] && <bdi key={seat}>{nameOf(entrants[seat])}</bdi>)}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Practise({ race, deck, pairs }: { race: Race; deck: string; pairs: Pair[] }): JSX.Element | null {
  if (pairs.length === 0) return null;
  return (
    <a class="button" href={`play/${race.setup.game}?deck=${deck}&only=${pairs.map(idOfPair).join("-")}`}>
      {t("decks.practiseThese")}
    </a>
  );
}
