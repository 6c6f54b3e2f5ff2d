/**
 * Each language by its BCP 47 tag, which also names its folder in `texts/`. `name` is written in the language itself.
 * `alsoFor` is the tag of another language whose readers get this one.
 */
export const LANGUAGES = {
  en: { name: "English" },
  "zh-Hans": { name: "简体中文", alsoFor: "yue-Hans" },
  "zh-Hant": { name: "繁體中文", alsoFor: "yue-Hant" },
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

/** A tag's language, script and region. The rest is dropped, as it can make `Intl.Locale` throw. */
const TAG_START = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?(?=$|[-@]\w)/i;

/** Every tag that we have texts for, with its likely script and region filled in. */
export const SUPPORTED_LOCALES = LANGUAGE_TAGS.flatMap((language) => {
  const entry = LANGUAGES[language];
  const tags = "alsoFor" in entry ? [language, entry.alsoFor] : [language];
  return tags.map((tag) => [new Intl.Locale(tag).maximize(), language] as const);
});

/** The first of a browser's languages that we have. Among its variants the script decides, and then the region. */
export function preferredLanguage(tags: readonly string[]): Language {
  for (const tag of tags.flatMap((each) => TAG_START.exec(each)?.[0] ?? [])) {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    const variants = SUPPORTED_LOCALES.filter(([locale]) => locale.language === language);
    const sameScript = variants.filter(([locale]) => locale.script === script);
    const best = sameScript.find(([locale]) => locale.region === region) ?? sameScript[0] ?? variants[0];
    if (best) return best[1];
  }
  return "en";
}
