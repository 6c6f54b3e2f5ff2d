import type { Millis } from "@tilerace/engine";
import type { ConfusedPair } from "@tilerace/protocol";
import { nextTurn } from "../limits/turns.ts";
import type { Store } from "../store/store.ts";

/** Older mistakes are left out, so that a pair leaves the list once it has been learnt. */
const PERIOD: Millis = 28 * 24 * 60 * 60_000;
const MAX_PAIRS_LISTED = 20;

interface PairCounts {
  deck: string;
  pair: string;
  correct: number;
  mistakes: number;
  pupils: Set<string>;
  mixUps: Map<string, number>;
}

/** What these pupils missed most in their last four weeks of work. A pair that has left its deck is not listed. */
export async function readMissedPairs(store: Store, pupils: string[]): Promise<ConfusedPair[]> {
  const worstFirst = (await countByPair(store, pupils))
    .filter(({ mistakes }) => mistakes > 0)
    .toSorted((a, b) => b.mistakes - a.mistakes || a.correct - b.correct || a.pair.localeCompare(b.pair));

  const decks = new Map<string, Awaited<ReturnType<Store["learningDecks"]["pairsByLastingId"]>>>();
  const missed: ConfusedPair[] = [];
  for (const { deck: id, pair: pairId, correct, mistakes, ...counts } of worstFirst) {
    if (missed.length === MAX_PAIRS_LISTED) break;
    if (!decks.has(id)) decks.set(id, await store.learningDecks.pairsByLastingId(id));
    const deck = decks.get(id);
    const pair = deck?.pairs.get(pairId);
    if (!deck || !pair) continue;
    const mixUps = [...counts.mixUps]
      .toSorted(([oneId, one], [otherId, other]) => other - one || oneId.localeCompare(otherId))
      .flatMap(([other, count]) => (deck.pairs.has(other) ? [{ pair: deck.pairs.get(other)!, count }] : []));
    missed.push({ deck: { id, name: deck.name }, pair, correct, mistakes, pupils: counts.pupils.size, mixUps });
  }
  return missed;
}

async function countByPair(store: Store, pupils: string[]): Promise<PairCounts[]> {
  const latest = await store.progress.findLatestBoard(pupils);
  if (latest === undefined) return [];

  const byPair = new Map<string, PairCounts>();
  for (const pupil of pupils) {
    for (const { deck, pair, outcome, confusedWith, count } of await store.progress.countAnswers(
      pupil,
      latest - PERIOD,
    )) {
      const key = `${deck} ${pair}`;
      if (!byPair.has(key))
        byPair.set(key, { deck, pair, correct: 0, mistakes: 0, pupils: new Set(), mixUps: new Map() });
      const counts = byPair.get(key)!;
      counts[outcome === "correct" ? "correct" : "mistakes"] += count;
      if (outcome === "mistake") counts.pupils.add(pupil);
      if (confusedWith !== null) counts.mixUps.set(confusedWith, (counts.mixUps.get(confusedWith) ?? 0) + count);
    }
    await nextTurn();
  }
  return [...byPair.values()];
}
