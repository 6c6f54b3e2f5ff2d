import { GAMES, type Game } from "@tilerace/engine";
import { parseRoomCode, Token, type RequestRefusal } from "@tilerace/protocol";
import type { Request } from "express";
import type * as z from "zod/mini";
import { addressOf } from "../limits/address.ts";
import type { RequestSource } from "../limits/share.ts";
import { hashOf } from "../secrets.ts";
import type { Viewer } from "../records/viewer.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

const REFUSAL_BY_FIELD: Record<PropertyKey, RequestRefusal> = {
  name: "bad-name",
  settings: "bad-settings",
  rounds: "bad-length",
  minutes: "bad-length",
};

export function isReading({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

export function bodyOf<Body>(request: Request, schema: z.ZodMiniType<Body>): Body {
  const parsed = schema.safeParse(request.body ?? {});
  if (parsed.success) return parsed.data;

  const field = parsed.error.issues[0]?.path[0];
  throw new Refused(400, (field && REFUSAL_BY_FIELD[field]) || "malformed");
}

function tokenIn(request: Request): string | undefined {
  return Token.safeParse(request.get("authorization")?.replace(/^Bearer /i, "")).data;
}

export function tokenOf(request: Request): string {
  const token = tokenIn(request);
  if (token === undefined) throw new Refused(401, "bad-token");
  return token;
}

/** The hash of the asker's token. */
export function keyOf(request: Request): string {
  return hashOf(tokenOf(request));
}

export function askerOf(request: Request): RequestSource {
  const token = tokenIn(request);
  return { address: addressOf(request), key: token && hashOf(token) };
}

/** The asker's player, if they have one. A browser whose player was erased from another is told so. */
export async function knownPlayerOf(request: Request, { store }: Pick<Services, "store">): Promise<string | undefined> {
  const key = keyOf(request);
  const player = await store.players.findPlayer(key);
  if (!player && (await store.players.isDeletedKey(key))) throw new Refused(410, "player-deleted");
  return player;
}

/** For the routes that anyone may read, with or without a token. */
export async function viewerOf(request: Request, { store, calendar }: Services): Promise<Viewer> {
  const player = request.get("authorization") === undefined ? undefined : await knownPlayerOf(request, { store });
  return { player, now: calendar.now() };
}

export function gameOf(request: Request): Game {
  const game = GAMES.find((name) => name === request.params.game);
  if (!game) throw new Refused(404, "not-found");
  return game;
}

/** Of a room or a tournament. */
export function codeOf(request: Request): string {
  const code = parseRoomCode(String(request.params.code));
  if (!code) throw new Refused(404, "bad-code");
  return code;
}

/** The id in the path, as it was made: a link may have been retyped, or have taken a sentence's full stop with it. */
export function idOf(request: Request, otherwise: RequestRefusal): string {
  const id = /^\s*([\w-]{1,40})[\s\p{P}]*$/u.exec(String(request.params.id))?.[1];
  if (!id) throw new Refused(404, otherwise);
  return id.toLowerCase();
}

/** Undefined if the parameter is missing, and a refusal if it does not parse. */
export function queryOf<Value>(
  request: Request,
  name: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const text = request.query[name];
  if (text === undefined) return undefined;
  const value = typeof text === "string" ? parse(text) : undefined;
  if (value === undefined) throw new Refused(400, "malformed");
  return value;
}
