import { Token, type Route } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { isReadOnly } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { addressOf } from "../limits/address.ts";
import type { RequestSource } from "../limits/share.ts";
import type { Sanction } from "../moderation/sanction-queries.ts";
import type { Person } from "../person.ts";
import { hashOf } from "../secrets.ts";

/** Who sent a request. */
export interface Requester extends RequestSource {
  kind: "stranger" | "bad-token" | "token-holder" | "operator";
  /** Always true on a public server. It is checked only on demand, because a wrong cookie counts as a guess. */
  hasAccessCode(): boolean;
  person?: Person;
  /** Set for a player with several devices. Each stores its own name and avatar, and only the server has the newest. */
  storedProfile?: { name?: string; avatar?: number };
  /** Looked up only for a write, because a banned player may still read. */
  sanction?: Sanction;
  isBotAccount?: boolean;
  isDeleted?: boolean;
}

/** A requester with a token, whose hash is `key`. */
export type TokenHolder = Requester & { key: string; person: Person };
export type KnownPlayer = TokenHolder & { person: { id: string } };

export function bearerOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer /i, "");
}

export function sourceOf(request: Request): RequestSource {
  const token = Token.safeParse(bearerOf(request)).data;
  return { address: addressOf(request), key: token && hashOf(token) };
}

/** Checks the credentials that the route takes, with at most one look-up of the player. */
export async function authenticate(
  request: Request,
  response: Response,
  { access, despite = [] }: Pick<Route, "access" | "despite">,
  { accessCode, operators, findSanction, store, unlessSlow }: Services,
): Promise<Requester> {
  const { address, key } = sourceOf(request);
  const hasAccessCode = (): boolean => accessCode.check(request, response);
  const stranger: Requester = { kind: "stranger", address, key, hasAccessCode };
  // Without the access code, nobody can try another credential or cause a look-up.
  if (access === "anyone" || (!despite.includes("access-code") && !hasAccessCode())) return stranger;
  const worksInOutage = despite.includes("outage");
  if (access === "operator")
    return (await operators.isSignedIn(request, worksInOutage)) ? { ...stranger, kind: "operator" } : stranger;
  if (key === undefined) return bearerOf(request) === undefined ? stranger : { ...stranger, kind: "bad-token" };

  const sanction = isReadOnly(request) || despite.includes("ban") ? undefined : await findSanction(key);
  // A route that serves deleted players during an outage can depend on nothing but the key.
  const lookUp = worksInOutage && despite.includes("deletion") ? undefined : store.players.findKeyHolder(key);
  const { player, isDeleted } = (await (lookUp && worksInOutage ? unlessSlow(lookUp) : lookUp)) ?? {};
  const hasOtherDevices = player !== undefined && player.devices > 1;
  const storedProfile = hasOtherDevices
    ? { name: player.name || undefined, avatar: player.avatar ?? undefined }
    : undefined;
  const isBotAccount = player ? player.isBotAccount === 1 : sanction?.isBotAccount;
  const person = { id: player?.id, key };
  return { ...stranger, kind: "token-holder", person, storedProfile, sanction, isBotAccount, isDeleted };
}
