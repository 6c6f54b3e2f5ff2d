import type { Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import type { Person } from "../person.ts";
import { existingPlayerFor } from "../players/queries.ts";

/** Records who was in charge of a delayed race's room. */
export async function writeHosts(db: Database, race: string, hosts: Person[], at: Instant): Promise<void> {
  for (const person of hosts) {
    const player = await existingPlayerFor(db, person, "", at);
    if (player === undefined) continue;
    await db
      .insertInto("raceHosts")
      .values({ race, player })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Whether the player ran the race's room when it ended, or runs its tournament now. */
export async function isInChargeOf(
  db: Database,
  { id, tournament }: { id: string; tournament: string | null },
  player: string | undefined,
): Promise<boolean> {
  if (player === undefined) return false;
  if (tournament === null)
    return exists(db.selectFrom("raceHosts").where("race", "=", id).where("player", "=", player));

  const coHosts = db.selectFrom("entrants").where("occasion", "=", tournament).where("coHost", "=", 1);
  return (
    (await exists(db.selectFrom("occasions").where("id", "=", tournament).where("owner", "=", player))) ||
    exists(coHosts.where("player", "=", player))
  );
}

/** Call it when two players are merged, before the former is deleted. */
export async function passOnHosting(db: Database, former: string, successor: string): Promise<void> {
  const own = db.selectFrom("raceHosts").select("race").where("player", "=", successor);
  await db
    .updateTable("raceHosts")
    .set({ player: successor })
    .where("player", "=", former)
    .where("race", "not in", own)
    .execute();
}

/** Who hosted a race is of no use once its delay is over. */
export async function forgetHostsBefore(db: Database, instant: Instant): Promise<void> {
  await db
    .deleteFrom("raceHosts")
    .where((eb) =>
      eb(eb.selectFrom("races").select("delayedUntil").whereRef("id", "=", "raceHosts.race"), "<", instant),
    )
    .execute();
}
