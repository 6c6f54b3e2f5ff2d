import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { GAMES } from "@tilerace/engine";
import { parseRoomCode, type PathParams, type RequestRefusal, type Route, type Upload } from "@tilerace/protocol";
import express, { type Request, type Response } from "express";
import type * as z from "zod/mini";
import { found, Refused } from "./refusal.ts";

const REFUSAL_BY_FIELD: Record<PropertyKey, RequestRefusal> = {
  name: "bad-name",
  settings: "bad-settings",
  rounds: "bad-length",
  minutes: "bad-length",
  class: "no-such-class",
};
const NOT_FOUND_BY_FOLDER: Record<string, RequestRefusal> = {
  classes: "no-such-class",
  decks: "no-such-deck",
  matches: "no-such-match",
  players: "no-such-player",
  pupils: "no-such-pupil",
  replays: "no-such-replay",
};

export function parseParams({ params, path }: Request): Partial<PathParams> {
  const { id, player, code, game, format } = params as Record<string, string | undefined>;
  const notFound = NOT_FOUND_BY_FOLDER[path.split("/")[1]!];
  return {
    id: parseId(id, notFound),
    player: parseId(player, "no-such-player"),
    code: code === undefined ? code : found(parseRoomCode(code), "bad-code"),
    game: game === undefined ? game : found(GAMES.find((each) => each === game)),
    format: format === undefined || format === "csv" || format === "xlsx" ? format : found<never>(undefined),
  };
}

/** An id may have capitals or trailing punctuation, since links get retyped, or copied with a full stop. */
function parseId(id: string | undefined, notFound?: RequestRefusal): string | undefined {
  return id === undefined ? id : found(/^\s*([\w-]{1,40})[\s\p{P}]*$/u.exec(id)?.[1], notFound).toLowerCase();
}

export function parseInput(
  schema: z.ZodMiniType | undefined,
  input: unknown,
  refusals?: Route["refusalByField"],
): unknown {
  const parsed = schema?.safeParse(input ?? {});
  if (!parsed?.error) return parsed?.data;
  const field = String(parsed.error.issues[0]?.path[0]);
  throw new Refused(400, refusals?.[field] ?? REFUSAL_BY_FIELD[field] ?? "malformed");
}

/** Call it before reading a body, so that one that is too long is refused before it is received. */
export function checkLength(request: Request, maxBytes: number, tooLarge: RequestRefusal = "too-large"): void {
  if (Number(request.get("content-length")) > maxBytes) throw new Refused(413, tooLarge);
}

/** Fills `request.body`. A compressed body is refused, as a decompressor can take megabytes. */
export async function readJson(request: Request, response: Response, maxBytes: number): Promise<void> {
  checkLength(request, maxBytes);
  await promisify(express.json({ limit: maxBytes, inflate: false }))(request, response);
}

/** On disk, a slow upload holds no memory and blocks no subprocess. */
export async function saveUpload(request: Request, { maxBytes, tooLarge }: Upload, file: string): Promise<void> {
  async function* chunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      // A body need not state its length beforehand.
      if (bytes > maxBytes) throw new Refused(413, tooLarge);
      yield chunk;
    }
  }
  // The rest of a refused body is discarded, so that the client gets to read the refusal.
  await writeFile(file, chunks()).finally(() => request.resume());
}
