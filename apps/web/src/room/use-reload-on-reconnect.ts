import type { Player } from "@tilerace/client";
import { useEffect } from "preact/hooks";
import { storedSignal, tabStorage } from "../platform/storage.ts";

const reloadedIn = storedSignal("reloaded-in-room", "", tabStorage);

/**
 * Browsers do not retry a script import that failed. So after such a failure the page reloads, at most once per room,
 * as soon as the server has answered every pending message. The player keeps their seat.
 */
export function useReloadOnReconnect(player: Player, code: string | undefined, hasLoadFailed: boolean): void {
  const isDue = hasLoadFailed && player.status === "online" && code !== undefined && reloadedIn.value !== code;
  useEffect(() => {
    if (!isDue) return;
    player.request({ type: "nudge" }).then(() => {
      reloadedIn.value = code;
      location.reload();
    }, console.warn);
  }, [isDue]);
}
