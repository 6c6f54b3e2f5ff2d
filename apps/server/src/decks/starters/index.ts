import { range, TILE_SETS, type Deck, type Pair } from "@tilerace/engine";
import { LANGUAGE_TAGS, LANGUAGES, type Language } from "@tilerace/locales";
import { readTexts, TRANSLATORS } from "@tilerace/locales/read";
import { animalPicture, DECK_LANGUAGES, STARTER_PREFIX } from "@tilerace/protocol";
import { SUMS } from "./sums.ts";

export interface Starter {
  deck: Deck;
  /** The page's languages in which it is offered. If absent, it is offered in all. */
  readers?: Language[];
}

const ENGLISH = readTexts("en");

const pairOf = ([a, b]: (string | undefined)[]): Pair => ({ a: { text: a! }, b: { text: b! } });

function starter(
  id: string,
  name: string,
  pairs: Pair[],
  languages?: Deck["languages"],
  readers?: Language[],
): Starter {
  return { deck: { id: STARTER_PREFIX + id.toLowerCase(), name, pairs, languages }, readers };
}

/** A pair for each entry of a list in `starter-decks.json`, in the English file's order. */
function pairsOf(list: string, sidesOf: (entry: string) => (string | undefined)[]): Pair[] {
  const prefix = `starterDecks.${list}.`;
  return Object.keys(ENGLISH)
    .filter((key) => key.startsWith(prefix))
    .map((key) => pairOf(sidesOf(key.slice(prefix.length))));
}

/** Voices are named by region and not by script: zh-CN for zh-Hans. */
function voiceOf(tag: Language): string | undefined {
  const { language, region } = new Intl.Locale(tag).maximize();
  return [`${language}-${region}`, language].find((voice) => DECK_LANGUAGES.includes(voice));
}

function firstWordsIn(language: Language): Starter {
  const texts = readTexts(language);
  const pairs = pairsOf("firstWords", (word) =>
    [ENGLISH, texts].map((each) => each[`starterDecks.firstWords.${word}`]),
  );
  const name = `${LANGUAGES.en.name} – ${LANGUAGES[language].name}`;
  return starter(`first-words-${language}`, name, pairs, { a: "en", b: voiceOf(language) }, ["en", language]);
}

function subjectsIn(language: Language): Starter[] {
  const [t, texts, voice] = [TRANSLATORS[language], readTexts(language), voiceOf(language)];
  const animals = range(TILE_SETS.animals).map((index) => ({
    a: { picture: animalPicture(index + 1) },
    b: { text: t(`tiles.animals.${index + 1}`) },
  }));
  const capitals = pairsOf("capitals", (country) => [
    texts[`starterDecks.countries.${country}`],
    texts[`starterDecks.capitals.${country}`],
  ]);
  const elements = pairsOf("elements", (symbol) => [symbol, texts[`starterDecks.elements.${symbol}`]]);
  // The animals' English names are a lesson for every reader.
  const animalReaders = language === "en" ? undefined : [language];
  return [
    starter(`animals-${language}`, t("starterDecks.names.animals"), animals, { b: voice }, animalReaders),
    starter(`capitals-${language}`, t("starterDecks.names.capitals"), capitals, { a: voice, b: voice }, [language]),
    starter(`elements-${language}`, t("starterDecks.names.elements"), elements, { b: voice }, [language]),
  ];
}

/** The decks that come with the game. They are model-written. Links and replays hold their ids, so none may go. */
export const STARTERS: Starter[] = [
  ...Object.entries(SUMS).map(([id, sums]) => starter(id, ENGLISH[`decks.starters.${id}`]!, sums.map(pairOf))),
  ...LANGUAGE_TAGS.filter((language) => language !== "en").map(firstWordsIn),
  ...LANGUAGE_TAGS.flatMap(subjectsIn),
];
