import type { Instant, Refund } from "@tilerace/protocol";
import { columns, prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";

const upsertRefund = prepared((db, refund: Tables["refunds"]) =>
  db
    .insertInto("refunds")
    .values(columns(refund, ["player", "game", "races", "points", "at"]))
    .onConflict((conflict) =>
      conflict.columns(["player", "game"]).doUpdateSet((eb) => ({
        races: eb("refunds.races", "+", eb.ref("excluded.races")),
        points: eb("refunds.points", "+", eb.ref("excluded.points")),
        at: eb.ref("excluded.at"),
      })),
    ),
);

/** It is added to any that the player has not seen yet. */
export async function addRefund(db: Database, refund: Tables["refunds"]): Promise<void> {
  await upsertRefund(db, refund);
}

/** What voided races have given back to the player since they last looked. */
export function listRefunds(db: Database, player: string): Promise<Refund[]> {
  const refunds = db.selectFrom("refunds").select(["game", "races", "points"]);
  return refunds.where("player", "=", player).orderBy("game").execute();
}

export async function markRefundsSeen(db: Database, player: string): Promise<void> {
  await db.deleteFrom("refunds").where("player", "=", player).execute();
}

/** The keys of the players who have not yet seen a refund that was made at this instant. */
export async function listRefundedAt(db: Database, at: Instant): Promise<string[]> {
  const rows = await db
    .selectFrom("refunds")
    .innerJoin("credentials", "credentials.player", "refunds.player")
    .where("kind", "=", "token")
    .select("hash")
    .distinct()
    .where("at", "=", at)
    .execute();
  return rows.map(({ hash }) => hash);
}
