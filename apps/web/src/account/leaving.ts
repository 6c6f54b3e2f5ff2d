import type { Millis } from "@tilerace/engine";
import { syncJourney } from "../platform/guest-backup.ts";
import { api, eraseGuest, guest, newGuest } from "../platform/guest.ts";
import { isUnreachable, revokeToken } from "../platform/sign-out.ts";
import { eraseBrowser } from "../platform/storage.ts";
import { sendAnswers } from "../practice/answers.ts";
import { backUpHistory } from "../practice/backup.ts";

/** On a network that hangs, nobody waits longer than this to leave. */
const LAST_SAVE_TIMEOUT: Millis = 5000;

/** Sends the server what it lacks of the player's solves, answers and stars, if it can. */
export async function saveBeforeLeaving(): Promise<void> {
  const saving = Promise.all([backUpHistory(), sendAnswers(), syncJourney().catch(console.warn)]);
  await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, LAST_SAVE_TIMEOUT))]);
}

/** Erases what this browser holds of its player even if the server cannot be reached, and loads `address`. */
export async function signOut(address: string): Promise<void> {
  const { token, isPupil, hasOwnAccess } = guest();
  const forgetAccess = (): Promise<unknown> => api(token).call("DELETE access");
  await saveBeforeLeaving();

  if (isPupil) {
    // Erased first, or another tab would take the server's refusal for a replaced card.
    eraseBrowser(undefined, "signed-out");
    await revokeToken(token).catch(console.warn);
    if (hasOwnAccess) await forgetAccess().catch(console.warn);
    history.replaceState(null, "", address);
    return location.reload();
  }

  const next = newGuest();
  try {
    await revokeToken(token);
    await forgetAccess();
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    next.followsSignOut = true;
  }
  await eraseGuest(token, "signed-out", address, next);
}
