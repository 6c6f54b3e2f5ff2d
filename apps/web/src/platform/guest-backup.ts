import { effect } from "@preact/signals";
import { bestStars } from "@tilerace/protocol";
import { api, browserGuest, newGuest } from "./guest.ts";
import { earned } from "./journey.ts";
import { isErasedSinceLoad, storedSignal } from "./storage.ts";

// Safari wipes a site's storage after seven days without a visit. So the guest is also kept in a cookie that the
// server sets, and the Journey's stars are also kept with the player.

/** What the server was last sent, and on which day, so that the cookie is renewed as long as the player comes back. */
const lastSent = storedSignal("backed-up", "");
let sending = Promise.resolve();

/** Comes before anything asks who is playing. It rejects if the server is out of reach, as a new guest would take the cookie. */
export async function restoreGuest(): Promise<void> {
  if (!browserGuest.value && document.querySelector("meta[name=returning]")) {
    // A token of its own keeps a class that returns together from sharing one allowance.
    const { guest: kept } = await api(newGuest().token).call("GET browser/guest");
    browserGuest.value ??= kept;
    syncJourney().catch(console.warn);
  }
  effect(() => {
    // Read here, so that a change in either runs this again.
    if (browserGuest.value && earned.value) sending = sending.then(backUp).catch(console.warn);
  });
}

async function backUp(): Promise<void> {
  const { token, ...guest } = browserGuest.value!;
  const state = JSON.stringify([new Date().toDateString(), token, guest, earned.value]);
  if (state === lastSent.value || isErasedSinceLoad()) return;

  await api(token).call("PUT browser/guest", { body: guest });
  if (earned.value.length > 0) await syncJourney();
  lastSent.value = state;
}

/** Leaves this browser and the server each with the best stars of both. */
export async function syncJourney(): Promise<void> {
  const token = browserGuest.value?.token;
  if (!token) return;
  const merged = await api(token).call("PUT me/journey", { body: { stars: earned.value } });
  const stars = bestStars(merged.stars, earned.value);
  if (stars.join() !== earned.value.join()) earned.value = stars;
}
