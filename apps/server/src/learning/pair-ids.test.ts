import { pick, randomInt, range, seeded, shuffled, thinkNow } from "@tilerace/engine";
import { MAX_PAIRS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { pairsOf } from "../testing/practice.ts";
import { hasHadPairs, historyAfter, lastingIdsIn, pairsById } from "./pair-ids.ts";

const deckOf = (pairs) => ({ id: "deck", pairs, history: [] });
const saved = (deck, pairs) => ({ ...deck, pairs, history: thinkNow(historyAfter(deck, pairs)) });
const idsOf = (deck) => deck.pairs.map(lastingIdsIn(deck));

function keepsId(before, after) {
  const deck = deckOf([before, ...pairsOf("sun=sol moon=luna")]);
  return idsOf(saved(deck, [...pairsOf("moon=luna star=estrella"), after])).at(-1) === idsOf(deck)[0];
}

test.each([
  "house=csa house=casa",
  "huose=casa house=casa",
  "hous=cassa house=casa",
  "neccesary=necesario necessary=necesario",
  "Tree=arbol tree=árbol",
  "cat=描 cat=猫",
  "6×7=24 6×7=42",
  "6×8=42 6×7=42",
  "house=casa casa=house",
])("%s is a mended pair", (edit) => expect(keepsId(...pairsOf(edit))).toBe(true));

test.each([
  "cat=gato dog=perro",
  "cat=gato cat=felino",
  "be=ser be=estar",
  "cat=gato cats=gatos",
  "Maus=mouse Haus=house",
  "grandfather=abuelo grandmother=abuela",
  "6×7=42 6×8=48",
  "2×6=12 3×4=12",
  "20+30=50 10+40=50",
  "大=big 太=too",
])("%s is another pair", (edit) => expect(keepsId(...pairsOf(edit))).toBe(false));

test("a picture may be added or replaced while the word stays", () => {
  const [cat, dog, one, two] = [{ text: "cat" }, { text: "dog" }, { picture: "animal-1" }, { picture: "animal-2" }];
  expect([
    keepsId({ a: one, b: cat }, { a: two, b: cat }),
    keepsId({ a: cat, b: dog }, { a: { ...cat, ...one }, b: dog }),
    keepsId({ a: one, b: cat }, { a: one, b: dog }),
    keepsId({ a: one, b: cat }, { a: two, b: dog }),
  ]).toEqual([true, true, false, false]);
});

test("an undo, of a mending or of a replacement, gives each pair its id back", () => {
  const first = deckOf(pairsOf("hous=casa dog=perro"));
  const mended = saved(first, pairsOf("house=casa dog=perro"));
  const replaced = saved(mended, pairsOf("cow=vaca"));
  for (const undone of [saved(mended, first.pairs), saved(replaced, mended.pairs)])
    expect(idsOf(undone)).toEqual(idsOf(first));
  expect(hasHadPairs(replaced, pairsOf("hous=casa house=casa dog=perro cow=vaca"))).toBe(true);
  expect(hasHadPairs(replaced, pairsOf("cow=vaca pig=cerdo"))).toBe(false);
});

test("an old spelling that is added beside its mended one is a new pair", () => {
  const first = deckOf(pairsOf("good=bueno"));
  const both = saved(saved(first, pairsOf("good=buena")), pairsOf("good=buena good=bueno"));
  expect(idsOf(both).map((id) => id === idsOf(first)[0])).toEqual([true, false]);
});

const LETTERS = "abcdefghijklmnopqrtuvwxyz".split("");
const wordFrom = (random) =>
  range(9 + randomInt(4, random))
    .map(() => pick(LETTERS, random))
    .join("");

function withTypo({ text }, random) {
  const at = 1 + randomInt(text.length - 2, random);
  const [start, letter] = [text.slice(0, at), pick(LETTERS, random)];
  const ends = [letter + text.slice(at), text.slice(at + 1), text[at + 1] + text[at] + text.slice(at + 2)];
  return { text: start + pick(ends, random) };
}

test("through any run of saves, ids follow the pairs that a teacher meant, in every spelling", () => {
  for (const trial of range(40)) {
    const random = seeded(`saves ${trial}`);
    const newEntry = () => ({ pair: { a: { text: wordFrom(random) }, b: { text: wordFrom(random) } } });
    let entries = range(30).map(newEntry);
    let deck = deckOf(entries.map(({ pair }) => pair));
    const [known, versions] = [new Map(), []];

    for (const _ of range(8)) {
      for (const entry of entries) {
        entry.id ??= lastingIdsIn(deck)(entry.pair);
        known.set(entry.pair, entry.id);
      }
      expect([...known.keys()].map(lastingIdsIn(deck))).toEqual([...known.values()]);
      expect(pairsById(deck).size).toBe(entries.length);
      versions.push(entries);

      const edited = entries.map((entry) => {
        const { a, b } = entry.pair;
        const typos = [
          { a: withTypo(a, random), b },
          { a, b: withTypo(b, random) },
          { a: withTypo(a, random), b: withTypo(b, random) },
        ];
        return pick([entry, entry, entry, newEntry(), { ...entry, pair: pick(typos, random) }], random);
      });
      entries = shuffled(random() < 0.2 ? pick(versions, random) : edited, random);
      deck = saved(
        deck,
        entries.map(({ pair }) => pair),
      );
    }
  }
});

test("the largest deck can have every pair mended at once, even if they all share a side", () => {
  const random = seeded("large");
  const pairs = range(MAX_PAIRS).map(() => ({ a: { text: "der" }, b: { text: wordFrom(random) } }));
  const first = deckOf(pairs);
  const mended = saved(
    first,
    pairs.map(({ a, b }) => ({ a, b: withTypo(b, random) })),
  );
  expect(new Set(idsOf(first)).size).toBe(MAX_PAIRS);
  expect(idsOf(mended)).toEqual(idsOf(first));
});

test("a deck's history does not grow with its saves", () => {
  let deck = deckOf([]);
  for (const save of range(60))
    deck = saved(
      deck,
      range(10).flatMap((index) => pairsOf(`${save}+${index}x${save}=${index}y${save}${save}`)),
    );
  expect(deck.history.length).toBeLessThanOrEqual(220);
  expect(deck.history.length).toBeGreaterThan(200);
});
