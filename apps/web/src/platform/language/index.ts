import { signal } from "@preact/signals";
import {
  flatten,
  LANGUAGES,
  preferredLanguage,
  translator,
  type Language,
  type Texts,
  type Translate,
} from "@tilerace/locales";
import { CHUNKS, loadAllNames, NOT_LOADED, type TextChunk } from "virtual:texts";
import { reloadIfOutdated } from "../release.ts";
import { storedSignal } from "../storage.ts";

const chosen = storedSignal<Language | undefined>("language", undefined);

export const language = signal(
  chosen.value && chosen.value in LANGUAGES ? chosen.value : preferredLanguage(navigator.languages),
);

/** The languages of which some texts have arrived. */
export const loadedLanguages = new Map<Language, { texts: Texts; t: Translate }>();
/** The chunks that a change of language must load before it shows. */
const chunksInUse = new Set<TextChunk>(["home"]);

/** Reads `language`, so a component that translates renders again when it changes. */
export const t: Translate = (key, placeholders) => loadedLanguages.get(language.value)?.t(key, placeholders) ?? key;

function addTexts(tag: Language, added: Texts): void {
  const texts = { ...loadedLanguages.get(tag)?.texts, ...added };
  loadedLanguages.set(tag, { texts, t: translator(tag, texts) });
}

async function loadChunk(tag: Language, chunk: TextChunk): Promise<void> {
  addTexts(tag, flatten((await CHUNKS[tag][chunk]()).default));
}

/** Await this before showing anything whose texts are not in the home page's chunk. */
export function loadTexts(chunk: TextChunk): Promise<void> {
  chunksInUse.add(chunk);
  return loadChunk(language.peek(), chunk);
}

/** Loads the words of generated names in every language. */
export async function loadNameTexts(): Promise<void> {
  for (const [tag, tree] of (await reloadIfOutdated(loadAllNames())).default) addTexts(tag, flatten(tree));
}

async function switchTo(next: Language): Promise<void> {
  const chunks = [...chunksInUse];
  await Promise.all(chunks.map((chunk) => loadChunk(next, chunk)));
  // A screen that opened meanwhile needs its chunk too.
  if (chunksInUse.size > chunks.length) return switchTo(next);
  language.value = document.documentElement.lang = next;
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.value = next;
  return reloadIfOutdated(switchTo(next));
}

export const languageReady = reloadIfOutdated(switchTo(language.peek()));

/** Shown if `languageReady` rejects, so it is part of the first script. */
export const notLoadedText = NOT_LOADED[language.peek()];
