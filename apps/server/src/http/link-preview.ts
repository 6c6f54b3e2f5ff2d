import type { LiveRoom, MatchPage, RaceSummary } from "@tilerace/protocol";
import escapeHtml from "escape-html";
import type { Request } from "express";
import { sourceOf } from "../auth/requester.ts";
import { nextTurn } from "../limits/turns.ts";
import { matchSubject, replaySubject, roomSubject, type Subject } from "../previews/subject.ts";
import { boardText, clockTime, PICTURE_SIZE } from "../previews/wording.ts";
import { RoomMoving } from "../room/directory.ts";
import { findRoom } from "../room/routes.ts";
import { KINDS } from "../room/state.ts";
import { parseParams } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

const MAX_NAMES = 3;
const NAMELESS = "Someone";

/** What a chat app shows for a link. The app sends no language and no token, so this is English and public. */
export interface Preview {
  title: string;
  description: string;
  /** Without one, the site's own card is shown. `path` is below `previews/`. */
  picture?: { path: string; subject: Subject };
}

/** A room has a link to join it, and others to watch it. */
export type LinkKind = "join" | "watch" | "replay" | "match";

export const SITE_PREVIEW: Preview = { title: "Tilerace", description: "Race friends to clear the same board." };

/** These are the same for every code, so they do not reveal which codes exist. The first suits homework too. */
export const TOURNAMENT_PREVIEW: Preview = {
  title: "You are invited",
  description: "Open the link to play its boards.",
};
export const WATCHED_TOURNAMENT_PREVIEW: Preview = { ...SITE_PREVIEW, title: "Watch a tournament" };

/** Undefined if the link is private, hidden or dead: the page itself explains that. */
export async function findPreview(kind: LinkKind, request: Request, services: Services): Promise<Preview | undefined> {
  const { site, store, calendar, throttleRequests } = services;
  if (site.isPrivate) return undefined;
  try {
    const source = sourceOf(request);
    throttleRequests(source);
    await nextTurn();
    const { code, id } = parseParams(request);
    if (code) {
      const { summary } = await findRoom(code, { address: source.address }, services);
      return KINDS[summary.kind].isPrivate ? undefined : previewOfRoom(summary, kind === "watch");
    }
    if (kind === "match") {
      const match = await services.findMatch(id!);
      return match && previewOfMatch(id!, match);
    }
    const race = await store.replays.findRace(id!, { now: calendar.now() });
    return race.ok ? previewOfReplay(race.value) : undefined;
  } catch (error) {
    if (error instanceof Refused || error instanceof RoomMoving) return undefined;
    throw error;
  }
}

function previewOfRoom(room: LiveRoom, isWatching: boolean): Preview {
  const { code, game, size, kind, racers } = room;
  const verb = isWatching || kind !== "friends" ? "Watch" : "Join";
  const company = racers.length > 0 ? ` with ${listOf(racers, ", ")}` : "";
  return {
    title: `${verb} a race${company}`,
    description: `${boardText(game, size)}, live on Tilerace.`,
    picture: verb === "Watch" ? { path: `r/${code}.png`, subject: roomSubject(room) } : undefined,
  };
}

function previewOfReplay(race: RaceSummary): Preview {
  const { id, game, size, racers } = race;
  const names = racers.toSorted((a, b) => a.place - b.place).map((racer) => racer.name);
  const best = Math.min(...racers.map((racer) => racer.time ?? Infinity));
  const finish = best < Infinity ? `, cleared in ${clockTime(best)}` : "";
  return {
    title: `Replay: ${listOf(names, " vs ")}`,
    description: `${boardText(game, size)}${finish}, on Tilerace.`,
    picture: { path: `replay/${id}.png`, subject: replaySubject(race) },
  };
}

function previewOfMatch(id: string, match: MatchPage): Preview {
  const { title, phase, standings, entrantCount, gameCount } = match;
  if (gameCount === 0) return { title: title || "A match", description: "No game has finished yet." };

  const shown = entrantCount === 2 ? standings.toSorted((a, b) => a.entrant - b.entrant) : standings;
  const names = shown.map(({ name }) => name);
  const scores = shown.map(({ name, points }) => `${name || NAMELESS} ${points}`);
  return {
    title: `${title || "Match"}: ${listOf(names, " vs ", entrantCount)}`,
    description: `${phase === "over" ? "Final score" : "Score"}: ${listOf(scores, ", ", entrantCount)}, on Tilerace.`,
    // Chat apps keep a picture by its address, so each score has its own.
    picture: { path: `match/${id}.png?games=${gameCount}`, subject: matchSubject(match) },
  };
}

/** The Open Graph tags. `site` and `url` are absolute. */
export function tagsOf({ title, description, picture }: Preview, site: string, url: string, name = "Tilerace"): string {
  const properties = {
    type: "website",
    site_name: name,
    title: title === SITE_PREVIEW.title ? name : title,
    description,
    url,
    image: site + (picture ? `previews/${picture.path}` : "assets/card.png"),
    "image:width": String(PICTURE_SIZE.width),
    "image:height": String(PICTURE_SIZE.height),
  };
  const tags = Object.entries(properties).map(
    ([property, content]) => `<meta property="og:${property}" content="${escapeHtml(content)}">`,
  );
  return [...tags, '<meta name="twitter:card" content="summary_large_image">', ""].join("\n");
}

function listOf(names: string[], separator: string, count = names.length): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => name || NAMELESS);
  return shown.join(separator) + (count > MAX_NAMES ? ` and ${count - MAX_NAMES} more` : "");
}
