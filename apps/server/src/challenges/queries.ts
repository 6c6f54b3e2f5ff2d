import { refuse, type Parsed } from "@tilerace/engine";
import {
  CHALLENGE_LIFETIME,
  CHALLENGER_TIMEOUT,
  MAX_CHALLENGES_LISTED,
  type Challenge,
  type ChallengeRefusal,
  type Challenges,
  type Instant,
  type SettingsChange,
} from "@tilerace/protocol";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Database, Tables } from "../database/tables.ts";
import type { Person } from "../person.ts";
import { isPupil } from "../players/pupil-queries.ts";
import { existingPlayerId, keysOf } from "../players/queries.ts";
import { tagOf } from "../players/tag.ts";
import { secret } from "../secrets.ts";
import { hasBlocked } from "./block-queries.ts";

type Row = Tables["challenges"];
type Condition = (eb: ExpressionBuilder<Tables, "challenges">) => Expression<SqlBool>;
type Outcome<Value> = Parsed<Value, ChallengeRefusal | "no-such-player">;

export interface Offer {
  challenger: string;
  rival: string | undefined;
  settings: SettingsChange;
  isRated: boolean;
}

/** Gives the challenge's id. */
export async function addChallenge(db: Database, offer: Offer, now: Instant): Promise<Outcome<string>> {
  const { challenger, rival = null, settings, isRated } = offer;
  const refusal = rival === null ? undefined : await refusalBetween(db, challenger, rival, isRated);
  if (refusal) return refuse(refusal);

  await db
    .deleteFrom("challenges")
    .where("challenger", "=", challenger)
    .where("rival", rival === null ? "is" : "=", rival)
    .where("status", "<>", "accepted")
    .execute();
  const id = secret();
  const terms = { challenger, rival, settings: JSON.stringify(settings), isRated: Number(isRated) };
  const deck = db
    .selectFrom("decks")
    .select("id")
    .where("id", "=", settings.board?.deck ?? "");
  await db
    .insertInto("challenges")
    .values({ id, ...terms, deck, status: "pending", createdAt: now, expiresAt: now + CHALLENGE_LIFETIME })
    .execute();
  return { ok: true, value: id };
}

async function refusalBetween(
  db: Database,
  caller: string,
  other: string,
  isRated: boolean,
): Promise<ChallengeRefusal | "no-such-player" | undefined> {
  if (caller === other) return "own-challenge";
  if (!(await existingPlayerId(db, other)) || (await isPupil(db, other))) return "no-such-player";
  if (await hasBlocked(db, caller, other)) return "rival-blocked";

  const pair = await db.selectFrom("players").selectAll().where("id", "in", [caller, other]).execute();
  // A ban and a block get one answer, so that it tells of neither.
  if (pair.some(({ bannedAt }) => bannedAt !== null) || (await hasBlocked(db, other, caller)))
    return "rival-unavailable";
  return isRated && pair[0]!.isBotAccount !== pair[1]?.isBotAccount ? "rated-against-bot" : undefined;
}

export async function listChallenges(db: Database, player: string, now: Instant): Promise<Challenges> {
  return {
    incoming: await readChallenges(db, now, (eb) => eb("rival", "=", player).and("status", "<>", "declined")),
    outgoing: await readChallenges(db, now, (eb) => eb("challenger", "=", player)),
  };
}

/** Only its two players may see a challenge, or anyone while it is an open link. */
export async function findChallenge(
  db: Database,
  id: string,
  player: string | undefined,
  now: Instant,
): Promise<Challenge | undefined> {
  const [challenge] = await readChallenges(db, now, (eb) => eb("id", "=", id));
  const mayOpen = !challenge?.rival || player === challenge.rival.id || player === challenge.challenger.id;
  return mayOpen ? challenge : undefined;
}

async function readChallenges(db: Database, now: Instant, condition: Condition): Promise<Challenge[]> {
  const rows = await db
    .selectFrom("challenges")
    .selectAll()
    .where(condition)
    .where("expiresAt", ">", now)
    .orderBy("createdAt", "desc")
    .orderBy("id")
    .limit(MAX_CHALLENGES_LISTED)
    .execute();
  if (rows.length === 0) return [];

  const ids = rows.flatMap(({ challenger, rival }) => (rival === null ? [challenger] : [challenger, rival]));
  const players = await db.selectFrom("players").selectAll().where("id", "in", ids).execute();
  const tags = new Map(players.flatMap((player) => (player.bannedAt === null ? [[player.id, tagOf(player)]] : [])));
  return rows
    .filter(({ challenger, rival }) => tags.has(challenger) && (rival === null || tags.has(rival)))
    .map(({ id, challenger, rival, settings, isRated, status, code, expiresAt }) => ({
      id,
      challenger: tags.get(challenger)!,
      rival: rival === null ? undefined : tags.get(rival),
      settings: JSON.parse(settings) as SettingsChange,
      rated: isRated === 1,
      status,
      code: code ?? undefined,
      expiresIn: expiresAt - now,
    }));
}

/** The first step of accepting. It binds a link to this player, so that only one of those who open it gets a room. */
export async function claimChallenge(
  db: Database,
  id: string,
  player: string,
  now: Instant,
): Promise<Outcome<{ challenge: Challenge; challenger: Required<Person> }>> {
  const challenge = await findChallenge(db, id, player, now);
  if (!challenge || challenge.status === "declined") return refuse("no-such-challenge");
  const refusal = await refusalBetween(db, player, challenge.challenger.id, challenge.rated);
  if (refusal) return refuse(refusal);

  const { numUpdatedRows } = await db
    .updateTable("challenges")
    .set({ rival: player })
    .where("id", "=", id)
    .where((eb) => eb("rival", "is", null).or("rival", "=", player))
    .executeTakeFirst();
  const [key] = await keysOf(db, challenge.challenger.id);
  if (numUpdatedRows === 0n || key === undefined) return refuse("no-such-challenge");
  return { ok: true, value: { challenge, challenger: { id: challenge.challenger.id, key } } };
}

/** The second step. Gives the challenge's room, which is another if it was accepted twice at once, or none if it has gone. */
export async function markAccepted(db: Database, id: string, code: string, now: Instant): Promise<string | undefined> {
  await answer(db, id, { status: "accepted", code }, now);
  const row = await db.selectFrom("challenges").selectAll().where("id", "=", id).executeTakeFirst();
  if (row?.code) await deletePendingBetween(db, row.challenger, row.rival!);
  return row?.code ?? undefined;
}

/** Declines or withdraws, as the player is the rival or the challenger. Gives the players whose lists have changed. */
export async function dropChallenge(db: Database, id: string, player: string, now: Instant): Promise<string[]> {
  const row = await db.selectFrom("challenges").selectAll().where("id", "=", id).executeTakeFirst();
  if (row?.status !== "pending") return [];
  if (row.challenger === player)
    await db.deleteFrom("challenges").where("id", "=", id).where("status", "=", "pending").execute();
  else if (row.rival === player) await answer(db, id, { status: "declined", code: null }, now);
  else return [];
  return row.rival === null ? [row.challenger] : [row.challenger, row.rival];
}

async function answer(db: Database, id: string, given: Pick<Row, "status" | "code">, now: Instant): Promise<void> {
  await db
    .updateTable("challenges")
    .set({ ...given, expiresAt: now + CHALLENGER_TIMEOUT })
    .where("id", "=", id)
    .where("status", "=", "pending")
    .execute();
}

/** Gives whether there were any. */
export async function deletePendingBetween(db: Database, one: string, other: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom("challenges")
    .where("challenger", "in", [one, other])
    .where("rival", "in", [one, other])
    .where("status", "=", "pending")
    .executeTakeFirst();
  return numDeletedRows > 0n;
}

export async function deleteChallengesBefore(db: Database, instant: Instant): Promise<void> {
  await db.deleteFrom("challenges").where("expiresAt", "<", instant).execute();
}
