import { partyRounds } from "@tilerace/engine";
import type { PartyView, Twist } from "@tilerace/protocol";
import type { JSX } from "preact";
import type { TwistUi } from "../games/game-ui.ts";
import { GAME_UIS } from "../games/games.ts";
import { Emoji } from "../ui/emoji.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";
import styles from "./party.module.css";

const ROUNDS = partyRounds();

function twistUiOf(twist: Twist): TwistUi {
  return Object.values(GAME_UIS).flatMap(({ twists }) => twists?.[twist] ?? [])[0]!;
}

/** True after a Party's last race. The next race begins a new Party. */
export function isPartyOver({ party }: Room): boolean {
  return party?.played === ROUNDS.length;
}

/** The index of the current race, or else of the next one. */
function roundOf({ played }: PartyView): number {
  return played % ROUNDS.length;
}

export function roundText(party: PartyView): string {
  return t("party.round", {
    round: roundOf(party) + 1,
    all: ROUNDS.length,
    twist: t(twistUiOf(party.twist).label),
  });
}

/** The races in a row, with the next one marked. */
export function PartyTrack({ party }: { party: PartyView }): JSX.Element {
  return (
    <ol class={styles.track} aria-label={t("party.title")}>
      {ROUNDS.map(([planned], round) => {
        const isNext = round === roundOf(party);
        const { emoji, label } = twistUiOf(isNext ? party.twist : planned!.twist);
        return (
          <li key={round} aria-current={isNext ? "step" : undefined} data-done={round < roundOf(party)}>
            <Emoji name={emoji} />
            <small>{t(label)}</small>
          </li>
        );
      })}
    </ol>
  );
}
