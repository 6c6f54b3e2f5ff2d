import { storedSignal } from "./platform/storage.ts";

const historyKeys = ["records", "deck.progress", "practice.changed"].map((key) =>
  storedSignal<unknown>(key, undefined),
);
const unsentBoards = storedSignal<unknown[]>("deck.unsent", []);

/** Background work that waits until the player has stayed on a screen for a while. */
export async function runIdleTasks(): Promise<void> {
  // Browsers allow a service worker only over https and at localhost, and may refuse one even there.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  // Back up games that were played offline, even if the player opens no solo screen.
  if (unsentBoards.peek().length > 0) await (await import("./practice/answers.ts")).sendAnswers();
  if (historyKeys.some((stored) => stored.peek())) await (await import("./practice/backup.ts")).backUpHistory();
}
