import { matchesOf, type BoardSettings } from "@tilerace/engine";
import { ERASED_DECK, STARTER_PREFIX } from "@tilerace/protocol";
import type { HeatResult } from "../contests/contest.ts";
import { exists } from "../database/exists.ts";
import { pack, unpack } from "../records/packing.ts";
import type { Database } from "../database/tables.ts";

// Replays and reports keep their own copy of a deck's words, which outlives the deck. A deck is erased when its maker
// is, or when the operator removes it. Its row in `deckMakers` then has no player, and the copies must go too.

export async function recordDeckMaker(db: Database, deck: string, player: string | null): Promise<void> {
  await db
    .insertInto("deckMakers")
    .values({ deck, player })
    .onConflict((conflict) => conflict.column("deck").doUpdateSet({ player }))
    .execute();
}

/** Includes the decks that they have deleted. */
export async function decksMadeBy(db: Database, player: string): Promise<string[]> {
  const rows = await db.selectFrom("deckMakers").select("deck").where("player", "=", player).execute();
  return rows.map(({ deck }) => deck);
}

/** The deck's words are removed later, by `scrubErasedDeck`. Until then, whoever reads a copy leaves them out. */
export function markDeckErased(db: Database, deck: string): Promise<void> {
  return recordDeckMaker(db, deck, null);
}

export function isDeckInReplays(db: Database, deck: string): Promise<boolean> {
  return exists(db.selectFrom("raceDecks").where("deck", "=", deck));
}

/** Notes that a saved race has a copy of its deck's words. */
export async function linkRaceToDeck(db: Database, race: string, settings: BoardSettings): Promise<void> {
  const deck = settings.deck;
  if (!isErasable(deck)) return;
  // A race whose racers have all been erased is not kept.
  const saved = db.selectFrom("races").select((eb) => ["id", eb.val(deck).as("deck")]);
  await db
    .insertInto("raceDecks")
    .columns(["race", "deck"])
    .expression(saved.where("id", "=", race))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The same, for a contest's report. */
export async function linkContestToDecks(db: Database, contest: string, results: HeatResult[]): Promise<void> {
  for (const deck of decksOf(results)) {
    const saved = db.selectFrom("occasions").select((eb) => ["id", eb.val(deck).as("deck")]);
    await db
      .insertInto("contestDecks")
      .columns(["occasion", "deck"])
      .expression(saved.where("id", "=", contest))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** If the board's deck is erased, its tiles show numbers, and those that match have the same one. */
export async function withoutErasedDeck(db: Database, settings: BoardSettings): Promise<BoardSettings> {
  if (!(await isDeckErased(db, settings.deck))) return settings;
  const { deckName: _name, hand, ...rest } = settings;
  const groups = matchesOf(hand!).filter((group) => group > 0);
  const pairs = groups.map((group) => ({ a: { text: String(group) }, b: { text: String(group) } }));
  return { ...rest, deck: ERASED_DECK, hand: { pairs } };
}

export async function withoutErasedWords(db: Database, results: HeatResult[]): Promise<HeatResult[]> {
  let kept = results;
  for (const deck of decksOf(results)) {
    if (await isDeckErased(db, deck))
      kept = kept.map((result) => (result.deck === deck ? withoutWords(result) : result));
  }
  return kept;
}

/** Takes an erased deck out of one report or one replay, or deletes one archive. Returns false once there is none left. */
export async function scrubErasedDeck(db: Database): Promise<boolean> {
  const erased = db.selectFrom("deckMakers").select("deck").where("player", "is", null);
  const [archive] = await db.selectFrom("archives").select("occasion").where("deck", "in", erased).limit(1).execute();
  if (archive) {
    await db.deleteFrom("archives").where("occasion", "=", archive.occasion).execute();
    return true;
  }

  const [contest] = await db.selectFrom("contestDecks").selectAll().where("deck", "in", erased).limit(1).execute();
  if (contest) return scrubContest(db, contest.occasion, contest.deck).then(() => true);

  const [race] = await db.selectFrom("raceDecks").select("race").where("deck", "in", erased).limit(1).execute();
  if (race) await scrubRace(db, race.race);
  return race !== undefined;
}

async function scrubRace(db: Database, id: string): Promise<void> {
  const row = await db.selectFrom("races").select("packed").where("id", "=", id).executeTakeFirst();
  const contents = row && (await unpack(row.packed));
  const packed =
    contents &&
    (await pack({ ...contents, settings: await withoutErasedDeck(db, contents.settings), log: [...contents.log] }));

  if (packed) await db.updateTable("races").set({ packed }).where("id", "=", id).execute();
  await db.deleteFrom("racePictures").where("race", "=", id).execute();
  await db.deleteFrom("raceDecks").where("race", "=", id).execute();
}

async function scrubContest(db: Database, id: string, deck: string): Promise<void> {
  // Results from before migration 010 do not name their deck.
  const isOnDeck = (result: HeatResult): boolean => (result.deck ?? deck) === deck;

  await db.deleteFrom("contestDecks").where("occasion", "=", id).where("deck", "=", deck).execute();
  let last: HeatResult | undefined;
  for (const row of await db.selectFrom("heats").selectAll().where("occasion", "=", id).orderBy("start").execute()) {
    const results = JSON.parse(row.results) as HeatResult[];
    last = results.at(-1);
    await db
      .updateTable("heats")
      .set({ results: JSON.stringify(results.map((result) => (isOnDeck(result) ? withoutWords(result) : result))) })
      .where("occasion", "=", id)
      .where("start", "=", row.start)
      .execute();
  }
  // A room's report is named after the deck of its last race.
  if (last && isOnDeck(last))
    await db
      .updateTable("occasions")
      .set({ title: "" })
      .where("id", "=", id)
      .where("format", "in", ["room", "series"])
      .execute();
}

function withoutWords({ missed: _missed, ...result }: HeatResult): HeatResult {
  return { ...result, deck: ERASED_DECK };
}

function decksOf(results: HeatResult[]): Set<string> {
  return new Set(results.map(({ deck }) => deck).filter(isErasable));
}

function isErasable(deck: string | undefined): deck is string {
  return deck !== undefined && deck !== ERASED_DECK && !deck.startsWith(STARTER_PREFIX);
}

export async function isDeckErased(db: Database, deck: string | undefined): Promise<boolean> {
  return isErasable(deck) && exists(db.selectFrom("deckMakers").where("deck", "=", deck).where("player", "is", null));
}
