import type { Person } from "../person.ts";

export const KEY_PREFIX = "key:";

/** What an action on this person names. Someone who has only watched has no player yet, and is given one by the action. */
export function targetOf({ id, key }: Person): string {
  return id ?? KEY_PREFIX + key;
}
