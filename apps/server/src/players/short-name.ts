import { charactersOf, isName } from "@tilerace/protocol";

/** As much of a register's name as makes a player's name, in whole words if it can. Undefined if none of it does. */
export function shortNameOf(fullName: string): string | undefined {
  const starts = (parts: string[], gap: string): string[] =>
    parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(gap));
  return starts(fullName.split(" "), " ").find(isName) ?? starts(charactersOf(fullName), "").find(isName);
}
