import type { Hand, Pair } from "@tilerace/engine";
import type { Database } from "../database/tables.ts";
import { STARTERS } from "../decks/starters/index.ts";
import { pairsById, type DeckWithHistory, type PairHistory } from "./pair-ids.ts";

/** A starter deck too. */
export async function readDeckWithHistory(
  db: Database,
  id: string,
): Promise<(DeckWithHistory & { name: string }) | undefined> {
  const starter = STARTERS.find(({ deck }) => deck.id === id);
  if (starter) return { ...starter.deck, history: [] };
  const row = await db.selectFrom("decks").select(["name", "hand", "pairIds"]).where("id", "=", id).executeTakeFirst();
  if (!row) return undefined;
  const { pairs } = JSON.parse(row.hand) as Hand;
  return { id, name: row.name, pairs, history: JSON.parse(row.pairIds) as PairHistory };
}

/** It is empty for a starter deck, and for one that has been deleted. */
export async function readPairHistory(db: Database, id: string): Promise<PairHistory> {
  const row = await db.selectFrom("decks").select("pairIds").where("id", "=", id).executeTakeFirst();
  return JSON.parse(row?.pairIds ?? "[]") as PairHistory;
}

/** A deck's pairs as they are now, by the ids that answers give them. Undefined if the deck has been deleted. */
export async function pairsByLastingId(
  db: Database,
  id: string,
): Promise<{ name: string; pairs: Map<string, Pair> } | undefined> {
  const deck = await readDeckWithHistory(db, id);
  return deck && { name: deck.name, pairs: pairsById(deck) };
}
