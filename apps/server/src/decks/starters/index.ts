import { range, TILE_SETS, type Deck, type Pair } from "@tilerace/engine";
import { LANGUAGE_TAGS, LANGUAGES, type Language } from "@tilerace/locales";
import { readTexts } from "@tilerace/locales/read";
import { animalPicture, DECK_LANGUAGES, STARTER_PREFIX } from "@tilerace/protocol";
import { SUMS } from "./sums.ts";

export interface Starter {
  deck: Deck;
  /** The page's languages in which it is offered. If absent, it is offered in all. */
  readers?: Language[];
}

const ENGLISH = readTexts("en");

const pairOf = ([a, b]: (string | undefined)[]): Pair => ({ a: { text: a! }, b: { text: b! } });

function starter(id: string, content: Omit<Deck, "id">, readers?: Language[]): Starter {
  return { deck: { id: STARTER_PREFIX + id.toLowerCase(), ...content }, readers };
}

/** The entries of a list in `starter-decks.json`, in the English file's order. */
function entriesOf(list: string): string[] {
  const prefix = `starterDecks.${list}.`;
  return Object.keys(ENGLISH).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** Voices are named by region and not by script: zh-CN for zh-Hans. */
function voiceOf(tag: Language): string | undefined {
  const { language, region } = new Intl.Locale(tag).maximize();
  return [`${language}-${region}`, language].find((voice) => DECK_LANGUAGES.includes(voice));
}

function firstWordsIn(language: Language): Starter {
  const texts = readTexts(language);
  const keys = entriesOf("firstWords").map((word) => `starterDecks.firstWords.${word}`);
  const pairs = keys.map((key) => pairOf([ENGLISH[key], texts[key]]));
  const name = `${LANGUAGES.en.name} – ${LANGUAGES[language].name}`;
  const languages = { a: "en", b: voiceOf(language) };
  return starter(`first-words-${language}`, { name, pairs, languages }, ["en", language]);
}

function subjectsIn(language: Language): Starter[] {
  const [texts, voice] = [readTexts(language), voiceOf(language)];
  const textOf = (list: string, entry: string): string => texts[`starterDecks.${list}.${entry}`]!;
  const subject = (id: string, pairs: Pair[], languages: Deck["languages"], readers?: Language[]): Starter =>
    starter(`${id}-${language}`, { name: textOf("names", id), pairs, languages }, readers);

  const animals = range(TILE_SETS.animals).map((index) => ({
    a: { picture: animalPicture(index + 1) },
    b: { text: texts[`tiles.animals.${index + 1}`]! },
  }));
  const capitals = entriesOf("capitals").map((id) => pairOf([textOf("countries", id), textOf("capitals", id)]));
  const elements = entriesOf("elements").map((symbol) => pairOf([symbol, textOf("elements", symbol)]));
  return [
    // The English animals are offered in every language, as an English lesson.
    subject("animals", animals, { b: voice }, language === "en" ? undefined : [language]),
    subject("capitals", capitals, { a: voice, b: voice }, [language]),
    subject("elements", elements, { b: voice }, [language]),
  ];
}

/** The decks that come with the game. They are model-written. Links and replays hold their ids, so never remove one. */
export const STARTERS: Starter[] = [
  ...Object.entries(SUMS).map(([id, sums]) =>
    starter(id, { name: ENGLISH[`decks.starters.${id}`]!, pairs: sums.map(pairOf) }),
  ),
  ...LANGUAGE_TAGS.filter((language) => language !== "en").map(firstWordsIn),
  ...LANGUAGE_TAGS.flatMap(subjectsIn),
];
