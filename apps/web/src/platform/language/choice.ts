import type { Language } from "@tilerace/protocol";

export type { Language };

/** Each in its own words. */
export const LANGUAGES: Record<Language, string> = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
