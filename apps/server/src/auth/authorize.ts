import type { Access, Route } from "@tilerace/protocol";
import { Refused } from "../http/refusal.ts";
import type { Requester } from "./requester.ts";

/** Who gets through each kind of access. No credential is read on a route for `anyone`, so all are strangers there. */
const ALLOWED: Record<Access, Requester["kind"][]> = {
  anyone: ["stranger"],
  "optional-token": ["stranger", "token-holder"],
  token: ["token-holder"],
  player: ["token-holder"],
  operator: ["operator"],
};

/** Throws unless the route's declaration lets the requester call it. A handler checks `ownerOnly`, on what it loads. */
export function authorize(requester: Requester, route: Pick<Route, "access" | "despite" | "notForPupils">): void {
  const { access, despite = [], notForPupils } = route;
  if (!despite.includes("access-code") && !requester.hasAccessCode()) throw new Refused(403, "access-needed");
  if (!ALLOWED[access].includes(requester.kind))
    throw new Refused(401, access === "operator" ? "bad-secret" : "bad-token");
  if (requester.isBanned && !despite.includes("ban")) throw new Refused(403, "banned");
  const { ending } = requester;
  // A token that was signed out may be in a stranger's hands, so nothing brings it back.
  if (ending === "signed-out" || (ending && !despite.includes("deletion"))) throw new Refused(410, ending);
  if (requester.needsSignIn) throw new Refused(403, "sign-in-needed");
  if (notForPupils && requester.pupil) throw new Refused(403, "not-for-pupils");
}
