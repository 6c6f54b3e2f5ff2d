import { signal } from "@preact/signals";
import { createInstance, type TFunction } from "i18next";
import { orNewRelease } from "../browser/release.ts";
import { remembered } from "../browser/storage.ts";
import { LANGUAGES, preferredLanguage, type Language } from "./choice.ts";
import type { en } from "./en/index.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const LOADERS: Record<Language, () => Promise<object>> = {
  en: async () => (await import("./en/index.ts")).en,
  "zh-Hans": async () => (await import("./zh-Hans/index.ts")).zhHans,
  "zh-Hant": async () => (await import("./zh-Hant/index.ts")).zhHant,
};

const i18next = createInstance();
const chosen = remembered<Language | undefined>("language", undefined);

export const language = signal<Language>("en");

/** Reads `language`, so a component that translates is drawn again when it changes. */
export const t = ((key: never, options?: object) =>
  i18next.t(key, { ...options, lng: language.value })) as unknown as TFunction;

async function showIn(next: Language): Promise<void> {
  i18next.addResourceBundle(next, "translation", await LOADERS[next]());
  language.value = document.documentElement.lang = next;
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.value = next;
  return orNewRelease(showIn(next));
}

const first = chosen.value && chosen.value in LANGUAGES ? chosen.value : preferredLanguage(navigator.languages);

export const languageReady = i18next
  // Preact writes text as text, so nothing needs escaping here.
  .init({ resources: {}, fallbackLng: false, load: "currentOnly", interpolation: { escapeValue: false } })
  .then(() => orNewRelease(showIn(first)));

/** For when the language itself did not arrive. */
export const NOT_LOADED = {
  en: "The page did not load. Check your connection, then reload it.",
  "zh-Hans": "页面未能加载。请检查网络，然后刷新。",
  "zh-Hant": "頁面未能載入。請檢查網路，然後重新整理。",
}[first];
