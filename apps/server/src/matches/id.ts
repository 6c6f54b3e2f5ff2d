import { derivedSecret } from "../secrets.ts";

/**
 * The id of a contest's match page. A listed room's viewers are strangers, so they get a second id, whose page links
 * to no private race.
 */
export function matchIdOf(contest: string, isListed: boolean): string {
  return derivedSecret(contest, isListed ? "public match" : "match");
}
