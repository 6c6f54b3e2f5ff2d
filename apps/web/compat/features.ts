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

/** Those of the oldest browsers that lack a feature, even under one of these prefixes. None lacks what MDN does not list. */
export function browsersLacking(path: string, prefixes: string[] = []): string[] {
  const support = entryAt(path)?.__compat?.support;
  if (!support) return [];
  return (Object.keys(OLDEST) as (keyof typeof OLDEST)[])
    .filter(
      (browser) =>
        ![support[browser] ?? []].flat().some((span) => {
          const isPlain = !span.flags && !span.alternative_name && (!span.prefix || prefixes.includes(span.prefix));
          // A version that was never added is no number.
          return isPlain && Number(String(span.version_added).replace("≤", "")) <= OLDEST[browser];
        }),
    )
    .map((browser) => `${browser} ${OLDEST[browser]}`);
}

export function isTooNew(path: string, prefixes?: string[]): boolean {
  return browsersLacking(path, prefixes).length > 0;
}
