import { MAX_DELAY_SECONDS, type Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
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
  const teachers = db.selectFrom("assignments").innerJoin("teachers", "teachers.class", "assignments.class");
  return (
    (await exists(teachers.where("occasion", "=", tournament).where("player", "=", player))) ||
    (await exists(db.selectFrom("occasions").where("id", "=", tournament).where("owner", "=", player))) ||
    exists(coHosts.where("player", "=", player))
  );
}

/** A seat in a race that is still delayed. */
export type DelayedSeat = Pick<Tables["ledger"], "race" | "player" | "game" | "points" | "qualifying">;

/** Every player's seat in this player's delayed races, oldest first. */
export function readDelayedSeats(db: Database, player: string, now: Instant): Promise<DelayedSeat[]> {
  return db
    .selectFrom("seats as own")
    .innerJoin("races", "races.id", "own.race")
    .innerJoin("ledger", "ledger.race", "own.race")
    .select(["ledger.race", "ledger.player", "ledger.game", "points", "qualifying"])
    .where("isVoid", "=", 0)
    .where("own.player", "=", player)
    .where("own.endedAt", ">", now - MAX_DELAY_SECONDS * 1000)
    .where("delayedUntil", ">", now)
    .orderBy("own.endedAt")
    .orderBy("ledger.race")
    .orderBy("ledger.player")
    .execute();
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
