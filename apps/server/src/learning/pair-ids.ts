import { hash } from "node:crypto";
import { keyOfPair, type Computation, type Pair } from "@tilerace/engine";
import { secret } from "../secrets.ts";
import { mendedPairs } from "./typos.ts";

// Answers name a pair by a lasting id, which holds none of its words. It is the hash of the pair's first content.

/** 72 bits. */
const ID_LENGTH = 12;
/** A deck remembers as many former contents as it has pairs, and this many more. */
const SPARE_CONTENTS = 200;

/** By the hash of a content, oldest first: the id of each that has been mended, or has left the deck. */
export type PairHistory = [content: string, id: string][];

export interface DeckWithHistory {
  id: string;
  pairs: Pair[];
  history: PairHistory;
}

/** Gives the lasting id of any pair, also in a spelling that has since been mended. */
export function lastingIdsIn({ id, history }: Omit<DeckWithHistory, "pairs">): (pair: Pair) => string {
  const ids = new Map(history);
  return (pair) => {
    const content = contentOf(id, pair);
    return ids.get(content) ?? content;
  };
}

/** In the deck's order. */
export function pairsById(deck: DeckWithHistory): Map<string, Pair> {
  const idOf = lastingIdsIn(deck);
  return new Map(deck.pairs.map((pair) => [idOf(pair), pair]));
}

/** Whether each of these pairs is in the deck, or was. */
export function hasHadPairs({ id, pairs, history }: DeckWithHistory, wanted: Pair[]): boolean {
  const [present, former] = [new Set(pairs.map(keyOfPair)), new Map(history)];
  return wanted.every((pair) => present.has(keyOfPair(pair)) || former.has(contentOf(id, pair)));
}

/** The deck's history once these pairs have replaced its own. No two of them share an id. */
export function* historyAfter(deck: DeckWithHistory, pairs: Pair[]): Computation<PairHistory> {
  const byContent = (list: Pair[]): Map<string, Pair> => new Map(list.map((pair) => [contentOf(deck.id, pair), pair]));
  const [before, after, ids] = [byContent(deck.pairs), byContent(pairs), new Map(deck.history)];
  const idOf = (content: string): string => ids.get(content) ?? content;
  const remember = (content: string, id: string): void => {
    ids.delete(content);
    ids.set(content, id);
  };

  const inUse = new Set([...before.keys()].filter((content) => after.has(content)).map(idOf));
  const freed = new Map([...before].filter(([content]) => !after.has(content)).map(([old, pair]) => [idOf(old), pair]));
  for (const content of before.keys()) if (!after.has(content)) remember(content, idOf(content));

  // A content that comes back, as after an undo, is the pair that it was. It is no mending of another.
  const added = new Map<Pair, string>();
  for (const [content, pair] of after) {
    if (before.has(content)) continue;
    if (!ids.has(content) || inUse.has(idOf(content))) added.set(pair, content);
    else {
      inUse.add(idOf(content));
      freed.delete(idOf(content));
    }
  }

  const freedIds = new Map([...freed].map(([id, pair]) => [pair, id]));
  const mended = yield* mendedPairs([...freed.values()], [...added.keys()]);
  for (const [pair, old] of mended) {
    remember(added.get(pair)!, freedIds.get(old)!);
    inUse.add(freedIds.get(old)!);
  }
  for (const [pair, content] of added) {
    if (mended.has(pair)) continue;
    // Its id has gone to the pair that it was mended into, which is still there.
    if (inUse.has(idOf(content))) remember(content, secret().slice(0, ID_LENGTH));
    inUse.add(idOf(content));
  }

  const former = [...ids].filter(([content]) => !after.has(content)).slice(-(after.size + SPARE_CONTENTS));
  return [...former, ...[...ids].filter(([content, id]) => after.has(content) && content !== id)];
}

function contentOf(deck: string, pair: Pair): string {
  return hash("sha256", `${deck}\n${keyOfPair(pair)}`, "base64url").slice(0, ID_LENGTH);
}
