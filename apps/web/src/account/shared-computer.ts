import { effect } from "@preact/signals";
import type { Millis } from "@tilerace/engine";
import { address, SITE } from "../platform/address.ts";
import { isUsingCard } from "../platform/admission.ts";
import { api, browserGuest, eraseGuest } from "../platform/guest.ts";
import { revokeToken } from "../platform/sign-out.ts";
import { CLOSED_AT, IS_COPY, ownTabStorage } from "../platform/storage.ts";
import { afterProvider } from "./after-provider.ts";

const HEARTBEAT_INTERVAL: Millis = 60_000;
/** A reload takes less than this. After longer, it may be the next person who has reopened the closed tab. */
const MAX_ABSENCE: Millis = 30_000;
const OPENER_CHECK_INTERVAL: Millis = 1000;

const noteClosing = (): void => ownTabStorage.setItem(CLOSED_AT, String(Date.now()));

/** For a tab on a shared computer. Call it before anything of the player's is shown. */
export async function watchSharedTab(): Promise<void> {
  addEventListener("pagehide", noteClosing);
  addEventListener("pageshow", (event) => event.persisted && void signOutIfReopened());
  await signOutIfReopened();

  effect(() => {
    const { token, isLinked } = browserGuest.value ?? {};
    if (!isLinked) return undefined;
    const beat = (): unknown =>
      api(token)
        .call("PUT me/device", { body: { isShared: true } })
        .catch(console.warn);
    const timer = setInterval(beat, HEARTBEAT_INTERVAL);
    beat();
    return () => clearInterval(timer);
  });

  // Only a tab that a script opens gets a copy of this one's storage, and with it the player. It ends with this one.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.target !== "_blank" || !link.href.startsWith(SITE)) return;
    event.preventDefault();
    noteClosing();
    const wasCopy = ownTabStorage.getItem(IS_COPY);
    ownTabStorage.setItem(IS_COPY, "true");
    open(link.href);
    if (!wasCopy) ownTabStorage.removeItem(IS_COPY);
  });

  if (!ownTabStorage.getItem(IS_COPY)) return;
  const check = setInterval(() => {
    if ((opener as Window | null)?.closed === false) return;
    clearInterval(check);
    void signOut();
  }, OPENER_CHECK_INTERVAL);
}

async function signOutIfReopened(): Promise<void> {
  const isAtProvider = address.peek().path === "signin/callback" && afterProvider.peek() !== undefined;
  if (!isAtProvider && Date.now() - Number(ownTabStorage.getItem(CLOSED_AT)) >= MAX_ABSENCE) await signOut();
}

/** A guest with no way to sign in is left alone, as they would lose everything. */
async function signOut(): Promise<void> {
  const { token, isLinked, isPupil } = browserGuest.peek() ?? {};
  if (!token || !isLinked) return;
  // If this fails, the token expires by itself.
  await revokeToken(token).catch(console.warn);
  // The next load then signs out whoever had the tab before the pupil.
  if (isPupil) removeEventListener("pagehide", noteClosing);
  await eraseGuest(token, "signed-out", isUsingCard.peek() ? location.href : SITE);
  // The page is loading again, and shows nothing meanwhile.
  await new Promise(() => {});
}
