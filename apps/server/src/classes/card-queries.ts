import { CARD_CODE_LENGTH, CARD_PROOF_LENGTH, type Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { lockPlayer } from "../players/queries.ts";
import { derivedCode, hashOf, secret } from "../secrets.ts";
import { addCredential, credentialsOf, revoke } from "../sign-in/credential-queries.ts";

/** Unlike a personal link, a card can be worked out again, so that a teacher can print it on any day. */
export function cardCodeOf(cardSeed: string): string {
  return derivedCode(cardSeed, "card", CARD_CODE_LENGTH);
}

/** What the card's link has after the code. */
export function cardProofOf(cardSeed: string): string {
  return derivedCode(cardSeed, "proof", CARD_PROOF_LENGTH);
}

/** The proof of the card whose code has this hash, if there is such a card. */
export async function findCardProof(db: Database, hash: string): Promise<string | undefined> {
  const card = await db
    .selectFrom("credentials")
    .innerJoin("pupils", "pupils.player", "credentials.player")
    .select("cardSeed")
    .where((eb) => eb.and({ hash, kind: "card" }))
    .executeTakeFirst();
  return card && cardProofOf(card.cardSeed);
}

/** Gives the new card's seed. */
export async function addCard(db: Database, player: string, now: Instant, cardSeed = secret()): Promise<string> {
  const isAdded = await addCredential(db, { hash: hashOf(cardCodeOf(cardSeed)), kind: "card", player }, now);
  return isAdded ? cardSeed : addCard(db, player, now);
}

/** Whoever found the old card may have signed in with it, so every device goes too. Gives those devices' keys. */
export async function replaceCard(db: Database, player: string, now: Instant): Promise<string[]> {
  await lockPlayer(db, player);
  const credentials = await credentialsOf(db, player);
  if (!credentials.some(({ kind }) => kind === "card")) return [];
  await revoke(db, credentials);
  await setCard(db, player, now);
  return credentials.filter(({ kind }) => kind === "token").map(({ hash }) => hash);
}

export async function setCard(db: Database, player: string, now: Instant, seed?: string): Promise<void> {
  const cardSeed = await addCard(db, player, now, seed);
  await db.updateTable("pupils").set({ cardSeed }).where("player", "=", player).execute();
}
