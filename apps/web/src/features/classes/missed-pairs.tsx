import { idOfPair } from "@tilerace/engine";
import type { ConfusedPair } from "@tilerace/protocol";
import type { JSX } from "preact";
import { nameOfDeck } from "../../games/decks/name.ts";
import { PairTiles } from "../../games/decks/sides.tsx";
import { t } from "../../platform/language/index.ts";
import { Panel } from "../../ui/site-page.tsx";
import { accuracyText } from "./figures.tsx";
import { Shortened } from "./shortened.tsx";
import mistakeStyles from "../../games/decks/mistakes.module.css";

const MAX_MIX_UPS = 2;

/** Absent until a pair has been missed. */
export function MissedPairs({ missed, of }: { missed: ConfusedPair[]; of: "class" | "pupil" }): JSX.Element | null {
  if (missed.length === 0) return null;
  const title = t(`classes.missed.${of}`);
  return (
    <Panel title={title}>
      <Shortened items={missed}>
        {(shown) => (
          <ul class={`columns ${mistakeStyles.confusions}`} aria-label={title}>
            {shown.map((each) => (
              <li key={`${each.deck.id} ${idOfPair(each.pair)}`}>
                <PairTiles pair={each.pair} />
                <small class="quiet">
                  {[
                    t("classes.missed.mistakes", { count: each.mistakes }),
                    ...(of === "class" ? [t("classes.pupilCount", { count: each.pupils })] : []),
                    t("classes.right", { percent: accuracyText(each) }),
                  ].join(" · ")}
                  {" · "}
                  <bdi>{nameOfDeck(each.deck)}</bdi>
                </small>
                {each.mixUps.slice(0, MAX_MIX_UPS).map(({ pair, count }) => (
                  <p key={idOfPair(pair)} class={`row wrap ${mistakeStyles.wrongAnswer}`}>
                    <span class="quiet">{t("decks.confusedWith")}</span>
                    <PairTiles pair={pair} />
                    <b>×{count}</b>
                  </p>
                ))}
              </li>
            ))}
          </ul>
        )}
      </Shortened>
    </Panel>
  );
}
