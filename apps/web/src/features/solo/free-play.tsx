import { GAMES, type Game } from "@tilerace/engine";
import type { JSX } from "preact";
import { Notice } from "../../ui/notice.tsx";
import { t } from "../../platform/language/index.ts";
import { BadLink, settingsFaultText } from "./bad-link.tsx";
import { DeckPlay } from "./deck-play.tsx";
import { FreeGame } from "./free-game.tsx";
import { useLinkedBoard } from "../../practice/last-board.ts";
import { newDeal } from "./solo-game.ts";

export default function FreePlay({ name }: { name?: string }): JSX.Element {
  const game = GAMES.find((each) => each === name);
  return game ? (
    <LinkedGame game={game} />
  ) : (
    <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />
  );
}

function LinkedGame({ game }: { game: Game }): JSX.Element {
  const { query, read } = useLinkedBoard(game);
  if (!read.ok) return <BadLink game={game} text={settingsFaultText(game, query, read)} />;

  const id = read.value.deck;
  if (id) return <DeckPlay game={game} id={id} given={read.given} query={query} />;
  return (
    <FreeGame game={game} first={() => newDeal(game, read.value, query.get("seed") ?? undefined)} next={read.value} />
  );
}
