import type { Game } from "@tilerace/engine";
import type { Kit } from "./kit.ts";
import { linkKit } from "./link/kit.ts";
import { slideKit } from "./slide/kit.ts";

export const KITS: { [G in Game]: Kit<G> } = { link: linkKit, slide: slideKit };

/** A kit that takes the settings and boards of whichever game is named. */
export function kitOf<G extends Game>(game: G): Kit<G> {
  return KITS[game];
}
