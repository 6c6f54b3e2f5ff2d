import { DECK_SIZES, GAMES, PUZZLES, type LinkSettings } from "@tilerace/engine";
import { deckIn } from "@tilerace/protocol";
import type { JSX } from "preact";
import { address } from "../../browser/address.ts";
import { Notice } from "../../controls/notice.tsx";
import { sizeText } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { WithDeck } from "../decks/with-deck.tsx";
import { settingsFrom } from "./board-link.ts";
import { DeckPlay } from "./deck-play.tsx";
import { FreeGame } from "./free-game.tsx";

export function FreePlay({ parts: [name] }: ScreenProps): JSX.Element {
  const game = GAMES.find((each) => each === name);
  if (!game) return <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />;

  const { query } = address.value;
  const settings = settingsFrom(game, query);
  if (settings.ok) {
    const [id, given] = [deckIn(settings.value), settings.given as Partial<LinkSettings>];
    if (id) return <WithDeck id={id}>{(deck) => <DeckPlay deck={deck} given={given} query={query} />}</WithDeck>;
    return <FreeGame game={game} settings={settings.value} chosenSeed={query.get("seed") ?? undefined} />;
  }

  const { reason, setting } = settings;
  const { min, max } = game === "link" && query.get("deck") ? DECK_SIZES : PUZZLES[game].sizes.solo;
  const text =
    reason === "bad-size"
      ? t("notice.badSize", { size: query.get("size"), min: sizeText(min), max: sizeText(max) })
      : setting
        ? t("solo.badSetting", { setting, value: query.get(setting) })
        : t(`refusal.${reason}`);
  return (
    <Notice title={t("notice.badBoard")} text={text}>
      <a class="button primary" href={`play/${game}`}>
        {t("notice.playUsual")}
      </a>
    </Notice>
  );
}
