import type { Place } from "../database/connection.ts";
import { visitDatabase } from "../database/visit.ts";
import { localStore } from "../store/local.ts";
import type { Store } from "../store/store.ts";

/** A command has no races to keep smooth, so its queries run on its own thread. */
export function visitStore<Result>(place: Place, work: (store: Store) => Promise<Result>): Promise<Result> {
  return visitDatabase(place, (db) => work(localStore(db)));
}
