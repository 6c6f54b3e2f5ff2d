import type { Route } from "@tilerace/protocol";
import { Refused } from "../http/refusal.ts";
import type { Requester } from "./requester.ts";

/** Throws unless the route's declaration lets the requester call it. A handler checks `ownerOnly`, on what it loads. */
export function authorize(requester: Requester, { access, despite = [] }: Pick<Route, "access" | "despite">): void {
  const { kind } = requester;
  if (!despite.includes("access-code") && !hasAccessCode(requester)) throw new Refused(403, "access-needed");
  if (access === "anyone" || (access === "optional-token" && kind === "stranger")) return;
  if (access === "operator" && kind !== "operator") throw new Refused(401, "bad-secret");
  if (kind === "stranger" || kind === "bad-token") throw new Refused(401, "bad-token");
  if (kind === "banned" && !despite.includes("ban")) throw new Refused(403, "banned");
  if (kind === "deleted" && !despite.includes("deletion")) throw new Refused(410, "player-deleted");
}

export function hasAccessCode({ accessCode }: Requester): boolean {
  if (accessCode === "withheld") throw new Refused(429, "too-many-guesses");
  return accessCode === "right";
}
