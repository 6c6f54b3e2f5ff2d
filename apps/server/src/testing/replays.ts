import { readContents, replayOf } from "../records/replay.ts";
import { localStore } from "../store/local.ts";
import type { Store } from "../store/store.ts";

/** A whole replay as this viewer gets it, or the reason why they do not. */
export async function loadReplay(
  db: Parameters<typeof localStore>[0],
  id: string,
  viewer: Parameters<Store["replays"]["findRace"]>[1],
) {
  const store = localStore(db);
  const found = await store.replays.findRace(id, viewer);
  if (!found.ok) return found;
  const contents = await readContents(store, id);
  if (!contents) throw new Error(`Race ${id} has no stored replay.`);
  const replay = replayOf(found.value, contents);
  return { ok: true, value: { ...replay, events: [...replay.events] } };
}
