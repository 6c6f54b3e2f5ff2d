import { Token, type Route } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { isReadOnly } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { addressOf } from "../limits/address.ts";
import type { RequestSource } from "../limits/share.ts";
import type { Sanction } from "../moderation/sanction-queries.ts";
import type { Person } from "../person.ts";
import { hashOf } from "../secrets.ts";
import type { Actor } from "../moderation/audit-queries.ts";
import type { KeyHolder } from "../players/queries.ts";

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
  /** Set only for a write, too. */
  isBanned?: boolean;
  isBotAccount?: boolean;
  /** Set for a pupil, with the generated name by which anyone outside their class knows them. */
  pupil?: { publicName: string };
  /** The database has answered, and they teach a class. */
  isTeacher?: boolean;
  ending?: KeyHolder["ending"];
  /** The route is kept for members, and they are none. */
  needsSignIn?: boolean;
}

/** A requester with a token, whose hash is `key`. */
export type TokenHolder = Requester & { key: string; person: Person };
export type KnownPlayer = TokenHolder & { person: { id: string } };

export type Operator = Requester & { actor: Actor };

export function bearerOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer /i, "");
}

export function sourceOf(request: Request): RequestSource {
  const token = Token.safeParse(bearerOf(request)).data;
  return { address: addressOf(request), key: token && hashOf(token) };
}

/** Checks the credentials that the route takes. */
export async function authenticate(
  request: Request,
  response: Response,
  route: Pick<Route, "access"> & Partial<Route>,
  services: Services,
): Promise<Requester | Operator> {
  const { accessCode, operators, siteMembers } = services;
  const { access, despite = [], scope } = route;
  const { address, key } = sourceOf(request);
  const hasAccessCode = (): boolean => accessCode.check(request, response);
  const stranger: Requester = { kind: "stranger", address, key, hasAccessCode };
  // Without the access code, nobody can try another credential or cause a look-up.
  if (!despite.includes("access-code") && !hasAccessCode()) return stranger;
  if (access === "operator") {
    const actor = await operators.find(request, route);
    return actor ? { ...stranger, kind: "operator", actor } : stranger;
  }

  const isAllowed =
    despite.includes("sign-in") ||
    ((await siteMembers.admits(request, response)) && (!scope || (await siteMembers.allows(scope, key))));
  const visitor = { ...stranger, needsSignIn: !isAllowed };
  if (access === "anyone" || bearerOf(request) === undefined) return visitor;
  if (key === undefined) return { ...visitor, kind: "bad-token" };
  return { ...visitor, kind: "token-holder", ...(await holderOf(key, isReadOnly(request), route, services)) };
}

/** With at most one look-up of the player. */
async function holderOf(
  key: string,
  isRead: boolean,
  { despite = [] }: Partial<Route>,
  { findSanction, roles, store, calendar, unlessSlow }: Services,
): Promise<Partial<Requester>> {
  const worksInOutage = despite.includes("outage");
  const sanction = isRead || despite.includes("ban") ? undefined : await findSanction(key);
  // A route that serves deleted players during an outage can depend on nothing but the key.
  const needsLookUp = !(worksInOutage && despite.includes("deletion"));
  const lookUp = needsLookUp ? store.players.findKeyHolder(key, calendar.now()) : undefined;
  const holder = await (lookUp && worksInOutage ? unlessSlow(lookUp) : lookUp);
  const { player, ending } = holder ?? {};
  // A class knows its members by their ids alone, and its lesson must go on while the database is slow or down.
  const { id = player?.id, pupil } = roles.classMemberOf(key, holder) ?? {};
  const storedProfile =
    player && player.devices > 1 ? { name: player.name || undefined, avatar: player.avatar ?? undefined } : undefined;
  const isBotAccount = player ? player.isBotAccount === 1 : sanction?.isBotAccount;
  // The cached list goes by key, so it does not know a browser that has only just signed in.
  const isBanned = !isRead && Boolean((player ?? sanction)?.bannedAt);
  const isTeacher = Boolean(player?.isTeacher);
  return { person: { id, key }, storedProfile, sanction, isBanned, isBotAccount, pupil, isTeacher, ending };
}
