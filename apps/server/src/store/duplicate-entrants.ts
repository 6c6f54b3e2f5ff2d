import { FORMAT_NAMES } from "@tilerace/engine";
import { NAMELESS_ENTRANT, readContest } from "../contests/queries.ts";
import type { Database } from "../database/tables.ts";

/**
 * Two players turn out to be one. In each closed tournament that both entered, the row that has raced more stays, so
 * that no board is played again if it is reopened. An open tournament does the same by itself.
 */
export async function dropDuplicateEntrants(trx: Database, former: string, successor: string): Promise<void> {
  const shared = await trx
    .selectFrom("occasions")
    .innerJoin("entrants as one", "one.occasion", "id")
    .innerJoin("entrants as other", "other.occasion", "id")
    .select(["id", "one.entrant as one", "other.entrant as other"])
    .where("one.player", "=", former)
    .where("other.player", "=", successor)
    .where("format", "in", FORMAT_NAMES)
    .where("code", "not in", trx.selectFrom("rooms").select("code"))
    .execute();

  for (const { id, one, other } of shared) {
    const { results, entrants } = (await readContest(trx, id))!;
    const runs = results.flatMap((result) => result.runs).filter(({ outcome }) => outcome !== "absent");
    const weightOf = (entrant: number): number =>
      entrants.some((each) => each.entrant === entrant && each.isRemoved)
        ? -1
        : runs.filter((run) => run.entrant === entrant).length;
    await trx
      .updateTable("entrants")
      .set({ ...NAMELESS_ENTRANT, isRemoved: 1 })
      .where("occasion", "=", id)
      .where("entrant", "=", weightOf(one) >= weightOf(other) ? other : one)
      .execute();
  }
}
