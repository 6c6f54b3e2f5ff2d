import type { Computation, Pair, Side } from "@tilerace/engine";

/** A new pair is compared with this many old ones on either side of it in each sort order, which keeps the time near linear. */
const NEIGHBOURS = 6;
const PAIRS_PER_SLICE = 100;
/** The most edits that mend one side while the other stays, by the length that a side needs for so many. */
const LENGTH_FOR_EDITS = [0, 0, 5, 14];

/** A side without what never makes it another word: case, accents and spaces. */
interface Form {
  text: string;
  picture: string | undefined;
}

interface Entry {
  pair: Pair;
  a: Form;
  b: Form;
  /** A typo leaves the start or the end of a side whole, so the two spellings are close in one of these orders. */
  sortKeys: string[];
}

/** Gives each added pair that is a removed one with its typos mended, and that one. In doubt, it is another pair. */
export function* mendedPairs(removed: Pair[], added: Pair[]): Computation<Map<Pair, Pair>> {
  const mended = new Map<Pair, Pair>();
  if (removed.length === 0 || added.length === 0) return mended;

  const [olds, news] = [yield* entriesOf(removed), yield* entriesOf(added)];
  const candidates: { now: Pair; before: Pair; edits: number }[] = [];
  for (const order of olds[0]!.sortKeys.keys()) {
    const compare = (x: Entry, y: Entry): number => compareText(x.sortKeys[order]!, y.sortKeys[order]!);
    const sorted = olds.toSorted(compare);
    let place = 0;
    for (const [index, entry] of news.toSorted(compare).entries()) {
      if (index % PAIRS_PER_SLICE === 0) yield;
      while (place < sorted.length && compare(sorted[place]!, entry) < 0) place++;
      for (const old of sorted.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS)) {
        const edits = editsToMend(old, entry);
        if (edits < Infinity) candidates.push({ now: entry.pair, before: old.pair, edits });
      }
    }
  }

  const taken = new Set<Pair>();
  for (const { now, before } of candidates.toSorted((x, y) => x.edits - y.edits)) {
    if (mended.has(now) || taken.has(before)) continue;
    mended.set(now, before);
    taken.add(before);
  }
  return mended;
}

function* entriesOf(pairs: Pair[]): Computation<Entry[]> {
  const entries: Entry[] = [];
  for (const pair of pairs) if (entries.push(entryOf(pair)) % PAIRS_PER_SLICE === 0) yield;
  return entries;
}

function entryOf(pair: Pair): Entry {
  const [a, b] = [formOf(pair.a), formOf(pair.b)];
  const [one, other] = [a.text || a.picture!, b.text || b.picture!];
  const [backOne, backOther] = [one, other].map((text) => text.split("").toReversed().join(""));
  // The last is the same if the sides are swapped.
  const sortKeys = [
    `${one} ${other}`,
    `${other} ${one}`,
    `${backOne} ${backOther}`,
    `${backOther} ${backOne}`,
    [one, other].toSorted().join(" "),
  ];
  return { pair, a, b, sortKeys };
}

function formOf({ text = "", picture }: Side): Form {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\p{M}\s]/gu, "");
  return { text: bare || text, picture };
}

function compareText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

/** Infinity if they are different pairs. */
function editsToMend(old: Entry, now: Entry): number {
  if (isSame(old.a, now.a)) return editsInSide(old.b, now.b);
  if (isSame(old.b, now.b)) return editsInSide(old.a, now.a);
  if (isSame(old.a, now.b) && isSame(old.b, now.a)) return 0;
  const isPlural = (side: "a" | "b"): boolean =>
    `${old[side].text}s` === now[side].text || old[side].text === `${now[side].text}s`;
  const hasTwoSlips = isSlip(old.a.text, now.a.text) && isSlip(old.b.text, now.b.text);
  return hasTwoSlips && !(isPlural("a") && isPlural("b")) ? 2 : Infinity;
}

/** Beside a text, a picture only illustrates it. */
function isSame(one: Form, other: Form): boolean {
  return one.text && other.text ? one.text === other.text : one.picture === other.picture;
}

function editsInSide(old: Form, now: Form): number {
  if (isSame(old, now)) return 0;
  // A better picture of the same word.
  if (!old.text || !now.text) return old.text === now.text ? 1 : Infinity;
  const length = Math.max(old.text.length, now.text.length);
  // Two edits make 20 + 30 into 10 + 40.
  const most =
    /\d/.test(now.text) && !/\p{L}{3}/u.test(now.text) ? 1 : LENGTH_FOR_EDITS.findLastIndex((each) => length >= each);
  return editsBetween(old.text, now.text, most);
}

/** With both sides changed, the rule is stricter: 6 × 7 = 42 is near 6 × 8 = 48, and Maus = mouse near Haus = house. */
function isSlip(old: string, now: string): boolean {
  if (old[0] !== now[0] || Math.max(old.length, now.length) < 3 || editsBetween(old, now, 1) > 1) return false;
  return old.replaceAll(/\D/g, "") === now.replaceAll(/\D/g, "");
}

/** Counts letters added, dropped, changed or swapped with the next. Infinity if it takes more than `most`. */
function editsBetween(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  if (one === other) return 0;
  if (most === 0) return Infinity;
  let same = 0;
  while (one[same] === other[same]) same++;
  const after = (inOne: number, inOther: number): number =>
    editsBetween(one.slice(same + inOne), other.slice(same + inOther), most - 1);
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : Infinity);
}
