import type { JSX } from "preact";
import type { Tip } from "../games/game-ui.ts";
import { uiOf } from "../games/games.ts";
import { Emoji } from "../ui/emoji.tsx";
import { Problem } from "../ui/notice.tsx";
import { t } from "../platform/language/index.ts";
import { isPartyOver, roundText } from "./party.tsx";
import { describeSettings } from "./describe-settings.ts";
import type { Room } from "./use-room.ts";

/** Names the next race. */
export function NextUp({ room }: { room: Room }): JSX.Element {
  const { party, settings } = room;
  const text = party ? roundText(party) : t("results.nextRace", { summary: describeSettings(settings).join(" · ") });
  return (
    <>
      <p class="medium">{isPartyOver(room) ? t("party.over") : text}</p>
      <DeletedDeck room={room} />
    </>
  );
}

export function DeletedDeck({ room: { player, settings } }: { room: Room }): JSX.Element | null {
  const deck = settings.board.deck;
  return deck && deck === player.deletedDeck ? <Problem>{t("decks.deletedInRoom")}</Problem> : null;
}

/** What the next race has that a newcomer would not guess. */
export function Tips({ room: { settings } }: { room: Room }): JSX.Element {
  const { game, board, rules } = settings;
  const tips: Tip[] = [
    ...(rules.mode === "grab" ? [{ emoji: "bolt", text: t("game.grabRule") }] : []),
    ...(rules.mode === "fewest" ? [{ emoji: "think", text: t("game.fewestRule") }] : []),
    ...uiOf(game).tipsFor(board),
    ...(rules.items === "catch-up" ? [{ emoji: "rocket", text: t("game.catchUpRule") }] : []),
  ];
  return (
    <>
      {tips.map(({ emoji, text }) => (
        <p key={text} class="row tip">
          <Emoji name={emoji} />
          {text}
        </p>
      ))}
    </>
  );
}
