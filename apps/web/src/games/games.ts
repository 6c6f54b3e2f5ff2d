import type { Game } from "@tilerace/engine";
import type { GameUi } from "./game-ui.ts";
import { linkUi } from "./link/ui.ts";
import { slideUi } from "./slide/ui.ts";

export const GAME_UIS: { [G in Game]: GameUi<G> } = { link: linkUi, slide: slideUi };

/** A kit that takes the settings and boards of whichever game is named. */
export function uiOf<G extends Game>(game: G): GameUi<G> {
  return GAME_UIS[game];
}
