import { derivedSecret } from "../secrets.ts";

/**
 * The id of a contest's match page. A listed room's viewers are strangers, so they get a second id, whose page has only
 * the public races.
 */
export function matchIdOf(contest: string, isListed: boolean): string {
  return derivedSecret(contest, isListed ? "public match" : "match");
}
