import { signal } from "@preact/signals";
import { preferredLanguage } from "@tilerace/protocol";
import type { TFunction } from "i18next";
import { orNewRelease } from "../release.ts";
import { remembered } from "../storage.ts";
import { LANGUAGES, type Language } from "./choice.ts";
import type { en } from "./en/index.ts";
import { translate, type Blanks, type Texts } from "./translation.ts";

// The texts are in i18next's format, and its types check each key and blank. Its code would be a fifth of the first script.
declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const LOADERS: Record<Language, () => Promise<Texts>> = {
  en: async () => (await import("./en/index.ts")).en,
  "zh-Hans": async () => (await import("./zh-Hans/index.ts")).zhHans,
  "zh-Hant": async () => (await import("./zh-Hant/index.ts")).zhHant,
};

const loaded: Partial<Record<Language, Texts>> = {};
const chosen = remembered<Language | undefined>("language", undefined);

export const language = signal<Language>("en");

/** Reads `language`, so a component that translates is drawn again when it changes. */
export const t = ((key: string, blanks?: Blanks) =>
  translate(loaded[language.value] ?? {}, key, blanks)) as unknown as TFunction;

async function showIn(next: Language): Promise<void> {
  loaded[next] = await LOADERS[next]();
  language.value = document.documentElement.lang = next;
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.value = next;
  return orNewRelease(showIn(next));
}

const first = chosen.value && chosen.value in LANGUAGES ? chosen.value : preferredLanguage(navigator.languages);

export const languageReady = orNewRelease(showIn(first));

/** For when the language itself did not arrive. */
export const NOT_LOADED = {
  en: "The page did not load. Check your connection, then reload it.",
  "zh-Hans": "页面未能加载。请检查网络，然后刷新。",
  "zh-Hant": "頁面未能載入。請檢查網路，然後重新整理。",
}[first];
