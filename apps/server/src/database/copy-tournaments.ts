import { isJournalled } from "../journal/queries.ts";
import type { Database } from "./tables.ts";

/** A tournament on a deck holds the pairs of all its boards. */
const BATCH_SIZE = 50;

/**
 * Copies the open tournaments, as stopped ones for the next server to claim, and returns their number. One that `to` has
 * already is left as it is. Rooms are not copied: a tournament opens its heats' rooms again.
 */
export async function copyTournaments(from: Database, to: Database): Promise<number> {
  const rooms = from
    .selectFrom("rooms")
    .leftJoin("processes", "processes.id", "rooms.process")
    .selectAll("rooms")
    .select("processes.clock")
    .orderBy("code")
    .limit(BATCH_SIZE);

  let count = 0;
  let page = await rooms.execute();
  while (page.length > 0) {
    for (const { clock, ...room } of page.filter(({ state }) => "tournament" in JSON.parse(state))) {
      count++;
      if (await isJournalled(to, room.code)) continue;
      await to
        .insertInto("rooms")
        .values({ ...room, process: null, owner: room.owner + 1, stoppedAt: room.stoppedAt ?? clock })
        .execute();
      const log = await from.selectFrom("batches").selectAll().where("room", "=", room.code).execute();
      for (const batch of log) await to.insertInto("batches").values(batch).execute();
    }
    page = await rooms.where("code", ">", page.at(-1)!.code).execute();
  }
  return count;
}
