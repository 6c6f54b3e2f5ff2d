import type { SignInRefusal } from "@tilerace/protocol";
import { Refused } from "../http/refusal.ts";

/** A query can also find that the caller was banned or signed out after their request was let in. */
export type QueryRefusal = SignInRefusal | "banned" | "signed-out" | "not-found" | "not-for-pupils";

const STATUSES: Partial<Record<QueryRefusal, number>> = {
  banned: 403,
  "not-for-pupils": 403,
  "sign-in-expired": 403,
  "not-found": 404,
  "signed-out": 410,
};

export function refusalOf(reason: QueryRefusal): Refused {
  return new Refused(STATUSES[reason] ?? 409, reason);
}
