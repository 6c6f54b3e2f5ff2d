import type { Game } from "@tilerace/engine";
import type { GameUi } from "./game-ui.ts";
import { linkUi } from "./link/ui.ts";
import { slideUi } from "./slide/ui.ts";

/** The page's list of games. The type checker asks for an entry for each game in the engine's list. */
export const GAME_UIS: { [G in Game]: GameUi<G> } = { link: linkUi, slide: slideUi };

/** A game's entry, typed for that game's settings and boards. */
export function uiOf<G extends Game>(game: G): GameUi<G> {
  return GAME_UIS[game];
}
