import type { Person } from "../person.ts";
import type { Database } from "../database/tables.ts";

/** A room leaves a report for each of its contests, and a former co-host can read none of them. */
export async function revokeCoHost(trx: Database, code: string, owner: Person, person: Person): Promise<void> {
  if (owner.id === undefined || person.id === undefined) return;
  const reports = trx.selectFrom("occasions").select("id").where("code", "=", code).where("owner", "=", owner.id);
  await trx
    .updateTable("entrants")
    .set({ coHost: 0 })
    .where("player", "=", person.id)
    .where("occasion", "in", reports)
    .execute();
}
