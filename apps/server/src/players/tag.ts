import type { PlayerTag } from "@tilerace/protocol";

/** The columns that a tag is made from. */
export const TAG_COLUMNS = ["players.id", "players.name", "players.isBotAccount"] as const;

export type TagRow = { id: string; name: string; isBotAccount: number };

/** How a reply names the player of this row. */
export function tagOf({ id, name, isBotAccount }: TagRow): PlayerTag {
  return { id, name, ...(isBotAccount === 1 && { isBotAccount: true }) };
}
