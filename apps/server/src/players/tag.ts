import type { PlayerTag } from "@tilerace/protocol";

/** How a reply names the player of this row. */
export function tagOf({ id, name, isBotAccount }: { id: string; name: string; isBotAccount: number }): PlayerTag {
  return { id, name, ...(isBotAccount === 1 && { isBotAccount: true }) };
}
