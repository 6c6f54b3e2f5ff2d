import type { Millis, NumberedAction, Racer } from "@tilerace/engine";

/**
 * Resent actions arrive in a bunch, which may earn other items than they did at first. So a bomb that the server does
 * not know of goes as the plain move that it also is, and the board comes out the same.
 */
export function withoutUnearnedBombs(actions: NumberedAction[], racer: Racer): NumberedAction[] {
  let held = racer.items.filter((item) => item === "bomb").length;
  return actions.map((action) => (action.type === "bomb" && held-- <= 0 ? { ...action, type: "move" } : action));
}

/** Moves that were made outside a freeze would be refused if they were resent inside one. */
export function thawOf(racer: Racer): Millis {
  return Math.max(-Infinity, ...racer.troubles.filter(({ item }) => item === "freeze").map(({ endsAt }) => endsAt));
}
