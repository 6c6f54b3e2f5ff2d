import { idOfPair, refuse, type Answer, type Pair, type Parsed } from "@tilerace/engine";
import type { DeckKnowledge, DeckNeeds, Instant, PracticeRefusal } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { lockPlayer } from "../players/queries.ts";
import { readDeckWithHistory, pairsByLastingId } from "./deck-queries.ts";
import { countsOf, memoriesFrom } from "./memory.ts";
import { byNeed } from "./needs.ts";
import { hasHadPairs, lastingIdsIn, pairsById } from "./pair-ids.ts";
import { readAnswers, readMemories } from "./queries.ts";
import { dropOldestPractice, isLearner, writeBoard } from "./write-queries.ts";

/** Far more than a hand, since some pairs cannot share a board. */
const MAX_NEEDED = 200;

/** A board that has been replayed. The times of its answers are instants. */
export interface Practice {
  id: string;
  deck: string;
  pairs: Pair[];
  answers: Answer[];
  at: Instant;
}

export function keepsAnswers(db: Database, player: string): Promise<boolean> {
  return exists(db.selectFrom("players").where("id", "=", player).where(isLearner));
}

/** Undefined if there is no such deck. */
export async function readNeeds(
  db: Database,
  player: string,
  id: string,
  now: Instant,
): Promise<DeckNeeds | undefined> {
  const deck = await pairsByLastingId(db, id);
  if (!deck) return undefined;
  const [pairs, answers] = [[...deck.pairs.keys()], await readAnswers(db, player, id)];
  const mostNeeded = byNeed(pairs, answers, now).slice(0, MAX_NEEDED);
  const needed = mostNeeded.map((pair) => idOfPair(deck.pairs.get(pair)!));
  return { id, name: deck.name, ...countsOf(pairs, memoriesFrom(answers), now), player, needed };
}

export async function savePractice(
  db: Database,
  player: string,
  { id, deck: deckId, pairs, answers, at }: Practice,
  now: Instant,
): Promise<Parsed<DeckKnowledge, PracticeRefusal | "no-such-deck">> {
  await lockPlayer(db, player);
  if (!(await keepsAnswers(db, player))) return refuse("guest-practice");
  const deck = await readDeckWithHistory(db, deckId);
  if (!deck) return refuse("no-such-deck");
  if (!hasHadPairs(deck, pairs)) return refuse("pairs-not-in-deck");

  // The prefix keeps a chosen id from taking the place of a race's.
  const board = { player, id: `practice-${id}`, deck: deckId, source: "practice", at } as const;
  await writeBoard(db, board, answers, lastingIdsIn(deck));
  await dropOldestPractice(db, player);
  const counts = countsOf([...pairsById(deck).keys()], await readMemories(db, player, deckId), now);
  return { ok: true, value: { id: deckId, name: deck.name, ...counts } };
}
