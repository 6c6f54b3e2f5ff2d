import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "./support.ts";

/** A feature's entry in MDN's data, by a path such as `css.selectors.has`. */
export function entryAt(path: string): Identifier | undefined {
  let entry = data as unknown as Identifier | undefined;
  for (const key of path.split(".")) entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return entry;
}

export function namesIn(path: string): string[] {
  return Object.keys(entryAt(path) ?? {}).filter((name) => name !== "__compat");
}

/** The oldest browsers that lack a feature, even with one of these prefixes. What MDN does not list counts as supported. */
export function browsersLacking(path: string, prefixes: string[] = []): string[] {
  const support = entryAt(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, version]) => {
    const isSupported = [support[browser as keyof typeof OLDEST] ?? []].flat().some((span) => {
      const isPlain = !span.flags && !span.alternative_name && (!span.prefix || prefixes.includes(span.prefix));
      // `version_added` is false for a feature that was never added, which gives NaN.
      return isPlain && Number(String(span.version_added).replace("≤", "")) <= version;
    });
    return isSupported ? [] : `${browser} ${version}`;
  });
}

export function isTooNew(path: string, prefixes?: string[]): boolean {
  return browsersLacking(path, prefixes).length > 0;
}
