import { Refused } from "../http/refusal.ts";
import type { Person } from "../person.ts";
import type { Store } from "../store/store.ts";

/** Turns someone away from what is a class's own. While the database is down or slow, a pupil looks like a stranger. */
export async function refuseOutsider(store: Store, person: Person | undefined): Promise<never> {
  const wasMissed = person && person.id === undefined && (await store.players.findPlayer(person.key)) !== undefined;
  throw wasMissed ? new Refused(503, "database-down") : new Refused(403, "class-only");
}
