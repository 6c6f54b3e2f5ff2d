import { refuse, thinkSlowly, uploadsInPairs, type Deck, type Hand, type Parsed } from "@tilerace/engine";
import {
  MAX_DECKS,
  type DeckContent,
  type DeckRefusal,
  type DeckSummary,
  type EditableDeck,
  type Instant,
} from "@tilerace/protocol";
import { hashOf, secret } from "../secrets.ts";
import type { Quota } from "../settings.ts";
import { recordDeckMaker } from "../erasure/deck-queries.ts";
import { readDeckWithHistory } from "../learning/deck-queries.ts";
import { historyAfter } from "../learning/pair-ids.ts";
import { nextTurn } from "../limits/turns.ts";
import { exceededQuota } from "../players/quota-queries.ts";
import type { Database } from "../database/tables.ts";

export async function readDeck(db: Database, id: string): Promise<Deck | undefined> {
  const row = await db.selectFrom("decks").select(["name", "hand"]).where("id", "=", id).executeTakeFirst();
  return row && { id, name: row.name, ...(JSON.parse(row.hand) as Hand) };
}

export async function findOwnDeck(db: Database, id: string, owner: string): Promise<EditableDeck | undefined> {
  const row = await ownRow(db, id, owner);
  return row && { id, name: row.name, ...(JSON.parse(row.hand) as Hand), revision: revisionOf(row) };
}

export function listDecks(db: Database, owner: string): Promise<DeckSummary[]> {
  const decks = db.selectFrom("decks").select(["id", "name", "count"]).where("owner", "=", owner);
  return decks.orderBy("changedAt", "desc").orderBy("id").execute();
}

/** Makes a deck, or with an id replaces one of the owner's: with a `revision`, only if that is still the saved one. */
export async function saveDeck(
  db: Database,
  { name, pairs, languages }: DeckContent,
  { id: known, revision, owner, changedAt }: { id?: string; revision?: string; owner: string; changedAt: Instant },
  quota: Quota,
): Promise<Parsed<Deck, DeckRefusal>> {
  const id = known ?? secret();
  const hand = JSON.stringify({ pairs, languages });
  const row = { name, count: pairs.length, bytes: Buffer.byteLength(hand), changedAt, hand };

  const own = await db.selectFrom("decks").select(["id", "bytes"]).where("owner", "=", owner).execute();
  const before = own.find((deck) => deck.id === id);
  if (known && !before) return refuse("no-such-deck");
  if (!before && own.length >= MAX_DECKS) return refuse("player-deck-quota");
  const passed = await exceededQuota(db, "decks", owner, row.bytes - (before?.bytes ?? 0), quota);
  if (passed) return refuse(`${passed}-deck-quota` as const);

  if (known && revision !== undefined) {
    // Read after the quota's check, which locks the owner's row.
    const saved = await ownRow(db, id, owner);
    if (!saved) return refuse("no-such-deck");
    // A save whose reply was lost can be sent again.
    if (![revision, revisionOf(row)].includes(revisionOf(saved))) return refuse("deck-changed");
  }

  const former = known === undefined ? undefined : await readDeckWithHistory(db, id);
  // In slices, since on PostgreSQL this runs on the races' thread.
  const pairIds = JSON.stringify(former ? await thinkSlowly(historyAfter(former, pairs), nextTurn) : []);
  await removeDeck(db, id);
  await db
    .insertInto("decks")
    .values({ id, owner, ...row, pairIds })
    .execute();
  await recordDeckMaker(db, id, owner);
  await keepPictures(db, id, uploadsInPairs(pairs));
  return { ok: true, value: { id, name, pairs, languages } };
}

/** Returns the deck's owner, or undefined if there was no such deck. Without `owner`, it may be anyone's. */
export async function removeDeck(db: Database, id: string, owner?: string): Promise<string | undefined> {
  let removal = db.deleteFrom("decks").where("id", "=", id);
  if (owner !== undefined) removal = removal.where("owner", "=", owner);
  return (await removal.returning("owner").executeTakeFirst())?.owner;
}

/** From now on the deck keeps them, and no draft does. */
async function keepPictures(db: Database, deck: string, pictures: string[]): Promise<void> {
  if (pictures.length === 0) return;
  await db
    .insertInto("deckPictures")
    .values(pictures.map((picture) => ({ deck, picture })))
    .execute();
  await db
    .updateTable("pictures")
    .set({ keptUntil: null })
    .where("id", "in", pictures)
    .where("keptUntil", "is not", null)
    .execute();
}

function ownRow(db: Database, id: string, owner: string): Promise<{ name: string; hand: string } | undefined> {
  const deck = db.selectFrom("decks").select(["name", "hand"]).where("id", "=", id);
  return deck.where("owner", "=", owner).executeTakeFirst();
}

/** A hash of the content, so it stays valid after a restore. */
function revisionOf({ name, hand }: { name: string; hand: string }): string {
  return hashOf(`${name}\n${hand}`);
}
