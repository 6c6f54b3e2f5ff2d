import { range } from "@tilerace/engine";
import { PARTY_TWISTS, type PartyView, type Twist } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Emoji } from "../ui/emoji.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";
import styles from "./party.module.css";

const EMOJI: Record<Twist, string> = {
  shape: "heart",
  gravity: "falls",
  slide: "puzzle",
  grab: "bolt",
  stones: "stones",
  ice: "freeze",
};

/** The room's next race begins another Party. */
export function isPartyOver({ party }: Room): boolean {
  return party?.played === PARTY_TWISTS.length;
}

/** Of the race that is on, or else the next, from 0. */
function roundOf({ played }: PartyView): number {
  return played % PARTY_TWISTS.length;
}

export function roundText(party: PartyView): string {
  return t("party.round", {
    round: roundOf(party) + 1,
    all: PARTY_TWISTS.length,
    twist: t(`party.twists.${party.twist}`),
  });
}

/** The five races in a row, with the next one marked. */
export function PartyTrack({ party }: { party: PartyView }): JSX.Element {
  return (
    <ol class={styles.track} aria-label={t("party.title")}>
      {range(PARTY_TWISTS.length).map((round) => {
        const isNext = round === roundOf(party);
        const twist = isNext ? party.twist : PARTY_TWISTS[round]!;
        return (
          <li key={round} aria-current={isNext ? "step" : undefined} data-done={round < roundOf(party)}>
            <Emoji name={EMOJI[twist]} />
            <small>{t(`party.twists.${twist}`)}</small>
          </li>
        );
      })}
    </ol>
  );
}
