import type { Deck, Pair } from "@tilerace/engine";
import { animalPicture, ANIMALS, STARTER_PREFIX } from "@tilerace/protocol";
import { SUMS } from "./sums.ts";
import { CAPITALS, ELEMENTS, FIRST_WORDS } from "./words.ts";

export interface Starter {
  deck: Deck;
  /** The page's languages that it is offered in. Without them, all. */
  readers?: string[];
}

/** `column` is the language's place in the lists of words. */
const READERS = [
  { reader: "en", speech: "en", column: 0, names: ["Animals", "Capitals", "Chemical symbols"] },
  { reader: "zh-Hans", speech: "zh-CN", column: 1, names: ["动物", "首都", "元素符号"] },
  { reader: "zh-Hant", speech: "zh-TW", column: 2, names: ["動物", "首都", "元素符號"] },
] as const;

const pairOf = ([a, b]: (string | undefined)[]): Pair => ({ a: { text: a! }, b: { text: b! } });

function starter(id: string, name: string, pairs: Pair[], languages?: Deck["languages"], readers?: string[]): Starter {
  return { deck: { id: STARTER_PREFIX + id.toLowerCase(), name, pairs, languages }, readers };
}

/** The decks that come with the game. They are model-written. Links and replays hold their ids, so none may go. */
export const STARTERS: Starter[] = [
  ...Object.entries(SUMS).map(([id, { name, sums }]) => starter(id, name, sums.map(pairOf))),

  ...READERS.slice(1).map(({ reader, speech, column }) => {
    const pairs = FIRST_WORDS.map((words) => pairOf([words[0], words[column]]));
    const name = `English – ${reader === "zh-Hans" ? "简体中文" : "繁體中文"}`;
    return starter(`first-words-${reader}`, name, pairs, { a: "en", b: speech }, ["en", reader]);
  }),

  ...READERS.flatMap(({ reader, speech, column, names: [animals, capitals, elements] }) => [
    starter(
      `animals-${reader}`,
      animals,
      ANIMALS.map((names, index) => ({ a: { picture: animalPicture(index + 1) }, b: { text: names[reader] } })),
      { b: speech },
      // English names are a lesson for every reader.
      reader === "en" ? undefined : [reader],
    ),
    starter(
      `capitals-${reader}`,
      capitals,
      CAPITALS.map((row) => pairOf(row[column]!.split(":"))),
      { a: speech, b: speech },
      [reader],
    ),
    starter(
      `elements-${reader}`,
      elements,
      ELEMENTS.map(([symbol, ...names]) => pairOf([symbol, names[column]])),
      { b: speech },
      [reader],
    ),
  ]),
];
