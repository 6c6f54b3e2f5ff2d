import { effect, signal, untracked } from "@preact/signals";
import { ApiError } from "@tilerace/client";
import type { Game, Millis } from "@tilerace/engine";
import { QUEUE_POLL_INTERVAL } from "@tilerace/protocol";
import { address, navigate } from "./address.ts";
import { isSignInNeeded } from "./admission.ts";
import { api } from "./guest.ts";
import { queuedFor } from "./lobby.ts";

/** A player goes on waiting on these screens. Going anywhere else leaves the queue. */
const WAITING_PATH = /^(quick|play)(\/|$)/;

export const wait = signal<{ waited: Millis; error?: unknown }>({ waited: 0 });

/** Polls the queue, and goes to the room once there is a rival. Gives the function that leaves the queue. */
function joinQueue(game: Game): () => void {
  let isWaiting = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function poll(): Promise<void> {
    try {
      const { code, waited } = await api().call("POST quick/:game", { game });
      if (!isWaiting) return;
      isWaiting = code === undefined;
      // Back then leads to the solo game, as it was left.
      if (code) return navigate(`r/${code}`, address.value.path.startsWith("quick") ? "replaceState" : "pushState");
      wait.value = { waited };
    } catch (error) {
      if (isWaiting) wait.value = { ...wait.value, error };
      // The waiting screen offers the sign-in itself.
      if (error instanceof ApiError && error.reason === "sign-in-needed") isWaiting = isSignInNeeded.value = false;
    }
    if (isWaiting) timer = setTimeout(poll, QUEUE_POLL_INTERVAL);
  }

  wait.value = { waited: 0 };
  void poll();
  return () => {
    clearTimeout(timer);
    // The queue also forgets a player who stops asking.
    if (isWaiting) api().call("DELETE quick/:game", { game }).catch(console.warn);
    isWaiting = false;
  };
}

effect(() => {
  if (!WAITING_PATH.test(address.value.path)) queuedFor.value = undefined;
});
effect(() => {
  const game = queuedFor.value;
  return game && untracked(() => joinQueue(game));
});
