import { signal } from "@preact/signals";
import type { Game } from "@tilerace/engine";
import type { Instant, QueueSizes } from "@tilerace/protocol";
import { storedSignal, tabStorage } from "./storage.ts";

// What the first script knows of the lobby. `inbox.ts` and `queue.ts` are loaded later, and keep it up to date.

/** From a countdown to its race's end. Nothing from the lobby is shown meanwhile. */
export const isRacing = signal(false);
/** A rated race that this tab has left while it was on. */
export const leftRace = signal<{ code: string; at: Instant } | undefined>(undefined);
/** Known on the home page, while the server can be reached. */
export const queueSizes = signal<QueueSizes | undefined>(undefined);
/** The game in which this tab is waiting for a quick match. */
export const queuedFor = storedSignal<Game | undefined>("queued-for", undefined, tabStorage);
