import type { Millis } from "@tilerace/engine";
import { changeSettings, type BodyOf, type Challenge, type PlayerTag } from "@tilerace/protocol";
import { navigate } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { refreshInbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { storedSignal, tabStorage } from "../../platform/storage.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { describeSettings } from "../describe-settings.ts";

const MAX_REMEMBERED = 40;
const AWAY_AFTER: Millis = 60_000;

/** The challenges that this tab sent. It goes to their rooms by itself. */
export const sentHere = storedSignal<string[]>("sent-challenges", [], tabStorage);
/** The answered challenges that any tab of this browser has dealt with. */
export const handled = storedSignal<string[]>("handled-challenges", []);

let lastInputAt = Date.now();
for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"])
  document.addEventListener(type, () => (lastInputAt = Date.now()), { capture: true, passive: true });

/** Whether someone is probably looking at this tab. */
export function isAttended(): boolean {
  return !document.hidden && Date.now() - lastInputAt < AWAY_AFTER;
}

export function markHandled(id: string): void {
  if (!handled.peek().includes(id)) handled.value = [...handled.peek(), id].slice(-MAX_REMEMBERED);
}

/** Gives the challenge's id, or shows why it was refused. */
export async function sendChallenge(body: BodyOf<"POST challenges">): Promise<string | undefined> {
  try {
    // The server learns a new guest's name from this.
    await loadMe();
    const { id } = await api().call("POST challenges", { body });
    sentHere.value = [...sentHere.value, id].slice(-MAX_REMEMBERED);
    await refreshInbox();
    return id;
  } catch (error) {
    toastFailure(error);
    return undefined;
  }
}

export async function acceptChallenge(id: string, how?: "replaceState"): Promise<void> {
  try {
    await loadMe();
    enterRoom({ id, ...(await api().call("POST challenges/:id/accept", { id })) }, how);
  } catch (error) {
    toastFailure(error);
    await refreshInbox();
  }
}

export function enterRoom({ id, code }: Pick<Challenge, "id" | "code">, how?: "replaceState"): void {
  markHandled(id);
  navigate(`r/${code}`, how);
}

/** Declines, or withdraws. */
export async function dropChallenge(id: string): Promise<void> {
  await api().call("DELETE challenges/:id", { id }).catch(toastFailure);
  await refreshInbox();
}

export function describeChallenge({ settings, rated }: Pick<Challenge, "settings" | "rated">): string {
  const whole = changeSettings(undefined, settings);
  const words = !whole.ok ? [] : whole.value.party ? [t("party.title")] : describeSettings(whole.value);
  return [t(rated ? "challenge.rated" : "challenge.unrated"), ...words].join(" · ");
}

/** For a sentence. A bot is labelled in words. */
export function sentenceNameOf({ name, isBotAccount }: PlayerTag): string {
  const shown = name || t("guest.nameless");
  return isBotAccount ? t("challenge.botName", { name: shown }) : shown;
}
