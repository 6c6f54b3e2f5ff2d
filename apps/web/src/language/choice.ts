import type { Language } from "@tilerace/protocol";

export type { Language };

/** Each in its own words. */
export const LANGUAGES: Record<Language, string> = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

/** The first of a browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh|yue)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
}
