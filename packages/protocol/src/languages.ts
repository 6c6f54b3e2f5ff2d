export const LANGUAGE_TAGS = ["en", "zh-Hans", "zh-Hant"] as const;

export type Language = (typeof LANGUAGE_TAGS)[number];

/** The first of a browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh|yue)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
}
