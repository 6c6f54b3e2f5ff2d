import type { Game, Millis, Size } from "@tilerace/engine";
import type { LiveRoom, RaceSummary } from "@tilerace/protocol";
import escapeHtml from "escape-html";
import type { Request } from "express";
import { sourceOf } from "../auth/requester.ts";
import { nextTurn } from "../limits/turns.ts";
import { RoomMoving } from "../room/directory.ts";
import { findRoom } from "../room/routes.ts";
import { KINDS } from "../room/state.ts";
import { parseParams } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

const MAX_NAMES = 3;

/** What a chat app shows for a link. The app sends no language and no token, so this is English and public. */
export interface Preview {
  title: string;
  description: string;
}

export const SITE_PREVIEW: Preview = { title: "Tilerace", description: "Race friends to clear the same board." };

/** It is the same for every code, so it does not reveal which codes exist. */
export const TOURNAMENT_PREVIEW: Preview = { ...SITE_PREVIEW, title: "Join a tournament" };

/** For a link to a room or a replay. Undefined if the link is private or dead: the page itself explains that. */
export async function findPreview(request: Request, services: Services): Promise<Preview | undefined> {
  const { settings, store, calendar, throttleRequests } = services;
  if (settings.accessCode !== undefined) return undefined;
  try {
    const source = sourceOf(request);
    throttleRequests(source);
    await nextTurn();
    const { code, id } = parseParams(request);
    if (code) {
      const { summary } = await findRoom(code, { address: source.address }, services);
      return KINDS[summary.kind].isPrivate ? undefined : previewOfRoom(summary, request.path.includes("/watch"));
    }
    const race = await store.replays.findRace(id!, { now: calendar.now() });
    return race.ok ? previewOfReplay(race.value) : undefined;
  } catch (error) {
    if (error instanceof Refused || error instanceof RoomMoving) return undefined;
    throw error;
  }
}

function previewOfRoom({ game, size, kind, racers }: LiveRoom, isWatching: boolean): Preview {
  const verb = isWatching || kind !== "friends" ? "Watch" : "Join";
  const company = racers.length > 0 ? ` with ${listOf(racers, ", ")}` : "";
  return { title: `${verb} a race${company}`, description: `${boardOf(game, size)}, live on Tilerace.` };
}

function previewOfReplay({ game, size, racers }: RaceSummary): Preview {
  const names = racers.toSorted((a, b) => a.place - b.place).map((racer) => racer.name);
  const best = Math.min(...racers.map((racer) => racer.time ?? Infinity));
  const finish = best < Infinity ? `, cleared in ${clockTime(best)}` : "";
  return { title: `Replay: ${listOf(names, " vs ")}`, description: `${boardOf(game, size)}${finish}, on Tilerace.` };
}

/** The Open Graph tags. `site` and `url` are absolute. */
export function tagsOf({ title, description }: Preview, site: string, url: string, name = "Tilerace"): string {
  const properties = {
    type: "website",
    site_name: name,
    title: title === SITE_PREVIEW.title ? name : title,
    description,
    url,
    image: `${site}assets/card.png`,
  };
  const tags = Object.entries(properties).map(
    ([property, content]) => `<meta property="og:${property}" content="${escapeHtml(content)}">`,
  );
  return [...tags, '<meta name="twitter:card" content="summary_large_image">', ""].join("\n");
}

function listOf(names: string[], separator: string): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => name || "Someone");
  return shown.join(separator) + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}

function boardOf(game: Game, { width, height }: Size): string {
  return `${game[0]!.toUpperCase()}${game.slice(1)} ${width} × ${height}`;
}

function clockTime(time: Millis): string {
  const tenths = Math.floor(time / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
