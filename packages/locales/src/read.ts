import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGE_TAGS, type Language } from "./languages.ts";
import { flatten, translator, type Texts, type TextTree, type Translate } from "./translate.ts";

/** The server's build copies this folder beside its bundles, so the path holds there too. */
export const TEXTS_FOLDER = join(import.meta.dirname, "texts");

function readFolder(language: Language): Texts {
  const folder = join(TEXTS_FOLDER, language);
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const trees = files.toSorted().map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")) as TextTree);
  return Object.assign({}, ...trees.map((tree) => flatten(tree))) as Texts;
}

/** A language's texts, with English for any that it lacks. The page gets them through `apps/web/texts.ts`. */
export function readTexts(language: Language): Texts {
  const own = readFolder(language);
  const missing = Object.entries(readFolder("en")).filter(([key]) => !own[key.replace(/_one$/, "_other")]);
  return { ...own, ...Object.fromEntries(missing) };
}

export const TRANSLATORS = Object.fromEntries(
  LANGUAGE_TAGS.map((language) => [language, translator(language, readTexts(language))]),
) as Record<Language, Translate>;
