import { computed, effect, signal } from "@preact/signals";
import { LobbyConnection } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { Challenges, LobbyStatus, Refund } from "@tilerace/protocol";
import { address, SITE } from "./address.ts";
import { api, guest } from "./guest.ts";
import { isRacing, queueSizes } from "./lobby.ts";

/** While a challenge is pending, the page also asks by itself, as a cluster can lose a notification. */
const RECHECK_INTERVAL: Millis = 10_000;
const RETRY_DELAY: Millis = 3000;

export type Inbox = Challenges & { refunds: Refund[] };

export const inbox = signal<Inbox>({ incoming: [], outgoing: [], refunds: [] });

let recheck: ReturnType<typeof setTimeout> | undefined;
let latest: Promise<void> = Promise.resolve();
let isQueued = false;

/** One refresh runs at a time, and all that are asked for meanwhile become one. It never rejects. */
export function refreshInbox(): Promise<void> {
  if (!isQueued) latest = latest.then(loadInbox);
  isQueued = true;
  return latest;
}

/** After a failure the old lists stay, and it tries again. */
async function loadInbox(): Promise<void> {
  isQueued = false;
  clearTimeout(recheck);
  const lists = await Promise.all([api().call("GET challenges"), api().call("GET me/refunds")]).catch(console.warn);

  if (lists) inbox.value = { ...lists[0], refunds: lists[1] };
  const { incoming, outgoing } = inbox.value;
  const lifetimes = [...incoming, ...outgoing].map(({ expiresIn }) => expiresIn);
  if (!lists) recheck = setTimeout(refreshInbox, RETRY_DELAY);
  else if (lifetimes.length > 0) recheck = setTimeout(refreshInbox, Math.min(RECHECK_INTERVAL, ...lifetimes));
}

/** Keeps this tab connected to the lobby, and its inbox up to date. Gives the function that disconnects. */
export function connectToLobby(): () => void {
  const token = computed(() => guest().token);
  const isHome = computed(() => address.value.path === "");
  // An open socket would keep the page out of the browser's cache for Back.
  const isShown = signal(true);
  const listening = new AbortController();
  addEventListener("pagehide", () => (isShown.value = false), { signal: listening.signal });
  addEventListener("pageshow", () => (isShown.value = true), { signal: listening.signal });
  // A phone that has slept may hold a socket that the server has closed.
  document.addEventListener("visibilitychange", () => document.hidden || refreshInbox(), { signal: listening.signal });

  const status = computed<LobbyStatus>(() => ({
    token: token.value,
    isRacing: isRacing.value,
    watchesQueue: isHome.value,
  }));
  const stop = effect(() => {
    if (!isShown.value) return undefined;
    const connection = new LobbyConnection(
      SITE,
      // Only a new token needs a new socket. Other changes are sent on this one.
      { ...status.peek(), token: token.value },
      { changed: refreshInbox, queue: (sizes) => (queueSizes.value = sizes) },
    );
    const stopUpdating = status.subscribe((next) => connection.update(next));
    return () => {
      stopUpdating();
      connection.close();
    };
  });
  return () => {
    listening.abort();
    stop();
  };
}
