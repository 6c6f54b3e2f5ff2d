import type { Game, Millis, Size } from "@tilerace/engine";
import type { LiveRoom, RaceSummary } from "@tilerace/protocol";
import escapeHtml from "escape-html";

const NAMES_TOLD = 3;

/** What a chat app shows for a link. It asks with no language and no token, so this is English and public. */
export interface Preview {
  title: string;
  description: string;
}

export const SITE_PREVIEW: Preview = { title: "Tilerace", description: "Race friends to clear the same board." };

/** It names nothing, so it gives away no code. */
export const TOURNAMENT_PREVIEW: Preview = { ...SITE_PREVIEW, title: "Join a tournament" };

export function previewOfRoom({ game, size, kind, racers }: LiveRoom, isWatching: boolean): Preview {
  const verb = isWatching || kind !== "friends" ? "Watch" : "Join";
  const company = racers.length > 0 ? ` with ${listOf(racers, ", ")}` : "";
  return { title: `${verb} a race${company}`, description: `${boardOf(game, size)}, live on Tilerace.` };
}

export function previewOfReplay({ game, size, racers }: RaceSummary): Preview {
  const names = racers.toSorted((a, b) => a.place - b.place).map((racer) => racer.name);
  const best = Math.min(...racers.map((racer) => racer.time ?? Infinity));
  const finish = best < Infinity ? `, cleared in ${clockTime(best)}` : "";
  return { title: `Replay: ${listOf(names, " vs ")}`, description: `${boardOf(game, size)}${finish}, on Tilerace.` };
}

/** `site` and `url` are absolute. */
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
  const told = names.slice(0, NAMES_TOLD).map((name) => name || "Someone");
  return told.join(separator) + (names.length > NAMES_TOLD ? ` and ${names.length - NAMES_TOLD} more` : "");
}

function boardOf(game: Game, { width, height }: Size): string {
  return `${game[0]!.toUpperCase()}${game.slice(1)} ${width} × ${height}`;
}

function clockTime(time: Millis): string {
  const tenths = Math.floor(time / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
