import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Request } from "express";
import type { Person } from "../person.ts";
import type { Guest } from "../room/members.ts";
import { keyOf, knownPlayerOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";

/** Rooms work while the database is down or slow. They then know people by their keys alone. */
const LOOKUP_TIMEOUT: Millis = 1000;

type Parts = Pick<Services, "store" | "calendar" | "ignoreFailure">;

export interface Identity {
  person: Person;
  /** Set for a player with several devices. Each keeps a name of its own, and only the server knows the newest. */
  name?: string;
  /** The same goes for their avatar. */
  avatar?: number;
}

/** Who is asking. A browser whose player was deleted from another is told so, before it brings the name back. */
export async function identify(request: Request, parts: Parts): Promise<Identity> {
  const key = keyOf(request);
  const { player, isDeleted } = (await withTimeout(parts.store.players.holderOfKey(key), parts)) ?? {};
  if (isDeleted) throw new Refused(410, "player-deleted");
  const shared = player && player.devices > 1 ? player : undefined;
  return { person: { id: player?.id, key }, name: shared?.name || undefined, avatar: shared?.avatar ?? undefined };
}

/** The asker's player, who is made if the token is new. */
export async function playerOf(request: Request, services: Pick<Services, "store" | "calendar">): Promise<string> {
  const { store, calendar } = services;
  return (await knownPlayerOf(request, services)) ?? store.players.ensurePlayer(keyOf(request), "", calendar.now());
}

/** Makes a player for a new racer, so that their seat has an id to be bound to. */
export async function enrol(guest: Guest, parts: Parts): Promise<Guest> {
  const { key } = guest.person;
  const making = parts.store.players.ensurePlayer(key, guest.name, parts.calendar.now());
  return { ...guest, person: { id: await withTimeout(making, parts), key } };
}

/** Undefined if the database fails, or is slow. */
export async function withTimeout<Answer>(
  query: Promise<Answer>,
  { ignoreFailure }: Parts,
): Promise<Answer | undefined> {
  const waiting = new AbortController();
  try {
    return await Promise.race([ignoreFailure(query), sleep(LOOKUP_TIMEOUT, undefined, waiting)]);
  } finally {
    waiting.abort();
  }
}
