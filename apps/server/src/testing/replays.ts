import { readContents, replayOf } from "../records/replay.ts";
import { localStore } from "../store/local.ts";

/** A whole replay as this viewer gets it, or the reason why they do not. */
export async function loadReplay(db, id, viewer) {
  const store = localStore(db);
  const found = await store.replays.findRace(id, viewer);
  if (!found.ok) return found;
  const replay = replayOf(found.value, await readContents(store, id));
  return { ok: true, value: { ...replay, events: [...replay.events] } };
}
