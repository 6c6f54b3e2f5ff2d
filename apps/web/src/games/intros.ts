import type { BoardSettings, Game } from "@tilerace/engine";
import type { ComponentType } from "preact";

/** The part of a game's entry that the home page and the help show. */
export interface GameIntro<G extends Game = Game> {
  game: G;
  emoji: string;
  /** Shows the rule in a few pictures. */
  Lesson: ComponentType<{ settings?: BoardSettings<G> }>;
}

/** Read from each game's `intro.tsx`, because `games.ts` would pull every game into the home page's script. */
export const GAME_INTROS = Object.values(
  import.meta.glob<GameIntro>("./*/intro.tsx", { eager: true, import: "intro" }),
);
