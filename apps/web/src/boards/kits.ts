import type { Game } from "@tilerace/engine";
import type { Kit } from "./kit.ts";
import { linkKit } from "./link/kit.ts";
import { slideKit } from "./slide/kit.ts";

// A race hands each kit only its own game's boards and settings, which the types cannot follow.
export const KITS = { link: linkKit, slide: slideKit } satisfies Record<Game, object> as unknown as Record<Game, Kit>;
