import type { Player } from "@tilerace/client";
import { useEffect } from "preact/hooks";
import { storedSignal, tabStorage } from "../platform/storage.ts";

const reloadedIn = storedSignal("reloaded-in-room", "", tabStorage);

/**
 * A browser does not fetch a script again that a dropped connection cut off. So the page reloads, once in each room, as
 * soon as the server has answered all that it was sent. The seat is kept.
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
