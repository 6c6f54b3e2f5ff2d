import { GAMES, type Game } from "@tilerace/engine";
import type { JSX } from "preact";
import { navigate } from "../../platform/address.ts";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";

/** The game that a route names, or else the first. */
export function gameNamed(name: string | undefined): Game {
  return GAMES.find((game) => game === name) ?? GAMES[0];
}

export function GameTabs({ page, game }: { page: string; game: Game }): JSX.Element {
  return (
    <Choice
      label={t("settings.game")}
      value={game}
      options={GAMES.map((value) => ({ value, label: t(`game.${value}`) }))}
      onChange={(next) => navigate(`${page}/${next}`, "replaceState")}
    />
  );
}
