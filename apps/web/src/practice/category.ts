import type { SlideSettings } from "@tilerace/engine";
import { withoutSentence } from "../platform/link-text.ts";
import { settingsFrom } from "../games/board-link.ts";

const FEWEST = "mode=fewest";

/** Solves are compared within one category: a size, an event, and whether steps or time decide. */
export interface Category {
  settings: SlideSettings;
  isFewest: boolean;
}

/** The query that plays a category, such as `size=5x5&relay=square`. Solves are stored under it, so it must not change. */
export function keyOf({ settings: { width, height, relay, marathon, blindfold }, isFewest }: Category): string {
  return [
    `size=${width}x${height}`,
    relay && `relay=${relay}`,
    marathon && `marathon=${marathon}`,
    blindfold && "blindfold=true",
    isFewest && FEWEST,
  ]
    .filter(Boolean)
    .join("&");
}

export function categoryOf(key: string): Category | undefined {
  const query = new URLSearchParams(key);
  const read = settingsFrom("slide", query);
  return read.ok ? { settings: read.value, isFewest: isFewestQuery(query) } : undefined;
}

export function isFewestQuery(query: URLSearchParams): boolean {
  return withoutSentence(query.get("mode") ?? "").toLowerCase() === "fewest";
}

/** Adds this category's mode to a link to solo Slide. */
export function withMode(link: string, { isFewest }: Pick<Category, "isFewest">): string {
  return isFewest ? `${link}&${FEWEST}` : link;
}
