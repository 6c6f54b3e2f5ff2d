import type { Database } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";
import type { ContestUpdate } from "./contest.ts";

/** Call it once the contest is written. An erased pupil's mark is skipped. */
export async function writeAssignment(db: Database, { id, assignment }: ContestUpdate): Promise<void> {
  if (!assignment) return;
  const latest = { deck: assignment.deck ?? null, phase: assignment.phase };
  await db
    .insertInto("assignments")
    .values({ occasion: id, class: assignment.class, ...latest })
    .onConflict((conflict) => conflict.column("occasion").doUpdateSet(latest))
    .execute();
  if (assignment.marks.length === 0) return;

  const ids = assignment.marks.map(({ player }) => player);
  const players = db.selectFrom("players").select("id").where("id", "in", ids);
  const living = new Set((await (isPostgres(db) ? players.forKeyShare() : players).execute()).map((row) => row.id));
  const rows = assignment.marks.flatMap(({ player, mark }) =>
    mark && living.has(player)
      ? [{ ...mark, occasion: id, player, deadline: mark.deadline ?? null, tries: mark.tries ?? null }]
      : [],
  );
  await db.deleteFrom("marks").where("occasion", "=", id).where("player", "in", ids).execute();
  if (rows.length > 0) await db.insertInto("marks").values(rows).execute();
}
