import type { Game } from "@tilerace/engine";
import * as z from "zod/mini";
import { Token } from "./guest.ts";
import { CurrentRating, PlayerTag } from "./records.ts";
import { doc, game } from "./schema-parts.ts";

export const OpenPlayer = z.object({ player: PlayerTag, ratings: z.partialRecord(game, CurrentRating) });
export type OpenPlayer = z.infer<typeof OpenPlayer>;

export const LobbyView = z.object({
  open: doc("The others who are open to a challenge, online and not racing. People come first.", z.array(OpenPlayer)),
  isOpen: doc("The caller has chosen to be on that list.", z.boolean()),
});
export type LobbyView = z.infer<typeof LobbyView>;

/** All that a client sends on the lobby's socket: at the start, at each change, and in answer to a `ping`. */
export const LobbyStatus = z.object({
  token: Token,
  isRacing: z.optional(z.boolean()),
  watchesQueue: z.optional(z.boolean()),
});
export type LobbyStatus = z.infer<typeof LobbyStatus>;

/** How many people are waiting for a quick match. */
export type QueueSizes = Record<Game, number>;

/** The socket carries nothing private. After `changed`, a client asks the routes what is new. */
export type LobbyMessage = { type: "changed" } | { type: "queue"; sizes: QueueSizes } | { type: "ping" };
