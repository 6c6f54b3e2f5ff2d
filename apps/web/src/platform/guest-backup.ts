import { effect } from "@preact/signals";
import { bestStars } from "@tilerace/protocol";
import { api, browserGuest, HAS_COOKIE, newGuest } from "./guest.ts";
import { IS_SHARED, isErasedSinceLoad, storedSignal } from "./storage.ts";

// Safari wipes a site's storage after seven days without a visit. So the guest is also kept in a cookie that the
// server sets, and the Journey's stars are also kept with the player.

/** The best stars of each Journey level that has been cleared, from the first. */
export const journeyStars = storedSignal<number[]>("journey", []);

/** The last backup, with its date. The date makes each day's first visit renew the cookie, and note the device's use. */
const lastSent = storedSignal("backed-up", "");
let sending = Promise.resolve();

/** Call before `guest()`. It rejects if the server is unreachable, as a new guest would overwrite the cookie. */
export async function restoreGuest(): Promise<void> {
  if (HAS_COOKIE && !browserGuest.value && document.querySelector("meta[name=returning]")) {
    // With a throwaway token, a class that returns together does not share one rate limit.
    const { guest: restored } = await api(newGuest().token).call("GET browser/guest");
    browserGuest.value ??= restored;
    syncJourney().catch(console.warn);
  }
  effect(() => {
    // Read here, so that a change in either runs this again.
    if (browserGuest.value && journeyStars.value) sending = sending.then(backUp).catch(console.warn);
  });
}

async function backUp(): Promise<void> {
  const { token, ...guest } = browserGuest.value!;
  const state = JSON.stringify([new Date().toDateString(), token, guest, journeyStars.value]);
  if (state === lastSent.value || isErasedSinceLoad()) return;

  if (guest.followsSignOut) return (await import("./sign-out.ts")).finishSignOut();
  if (HAS_COOKIE) await api(token).call("PUT browser/guest", { body: guest });
  if (guest.isLinked) await api(token).call("PUT me/device", { body: { isShared: IS_SHARED } });
  if (journeyStars.value.length > 0 || guest.isPupil) await syncJourney();
  lastSent.value = state;
}

/** Merges this browser's stars with the server's, keeping the best of each level. */
export async function syncJourney(): Promise<void> {
  const token = browserGuest.value?.token;
  if (!token) return;
  const merged = await api(token).call("PUT me/journey", { body: { stars: journeyStars.value } });
  const stars = bestStars(merged.stars, journeyStars.value);
  if (stars.join() !== journeyStars.value.join()) journeyStars.value = stars;
}
