import { PUZZLES } from "@tilerace/engine";
import { type RoomSettings } from "@tilerace/protocol";
import type { Person } from "./person.ts";
import type { Policy } from "./room/state.ts";

/** What a player has done outside a room or a tournament, and what the operator has done about them. */
export type PlayerNotification =
  | { type: "renamed"; person: Person; name: string }
  /** The operator's rename, which holds for someone who is muted too. With `from`, it holds for those names alone. */
  | { type: "struck"; person: Person; name: string; from?: string[] }
  | { type: "deleted"; person: Person }
  /** Their last device is linked to another player, who takes their places over. */
  | { type: "replaced"; person: Person; by: Person }
  | { type: "banned"; person: Person };

/** What every room and tournament of every process may need to hear. */
export type Notification =
  | PlayerNotification
  | { type: "deck-changed"; id: string }
  /** Its name, its pupils or its teachers have changed, or it has been deleted. */
  | { type: "class-changed"; id: string }
  /** The operator has deleted these pictures and decks. */
  | { type: "taken-down"; ids: string[] }
  /** The browser with this key has been signed out. */
  | { type: "signed-out"; key: string }
  /** The operator has changed the site's settings. With `isStricter`, everyone must show again that they may be here. */
  | { type: "policy"; policy: Policy; isStricter: boolean }
  /** Only the one with this code is told. */
  | { type: "closed"; code: string };

/** What an action of the operator's leads to. A refund is for the lobby, and names its players by their keys. */
export type AuditNotification = Notification | { type: "refunded"; keys: string[] };

/** Whether a board of these settings shows any of these pictures or decks. */
export function showsAny({ game, board }: Pick<RoomSettings, "game" | "board">, ids: string[]): boolean {
  return [board.deck, ...PUZZLES[game].uploadsIn(board)].some((id) => id !== undefined && ids.includes(id));
}
