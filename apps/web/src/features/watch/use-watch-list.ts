import type { Millis } from "@tilerace/engine";
import type { WatchList } from "@tilerace/protocol";
import { api } from "../../platform/guest.ts";
import { useRefreshed, type Loaded } from "../../ui/use-loaded.ts";

/** About as long as a countdown, so that a live race is seen from its start. */
const REFRESH_INTERVAL: Millis = 3000;
const NOTHING: WatchList = { rooms: [], tournaments: [], replays: [] };

/** `list` is empty while the server is out of reach, so that the bots still play. */
export function useWatchList(): { loaded: Loaded<WatchList>; list: WatchList | undefined } {
  const loaded = useRefreshed(() => api().call("GET watch"), REFRESH_INTERVAL);
  return { loaded, list: loaded.error ? NOTHING : loaded.value };
}
