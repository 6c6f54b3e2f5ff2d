import { signal } from "@preact/signals";

/** Goes up when the site's settings, or what they allow this player, may have changed. */
export const siteChanges = signal(0);

/** The player has just tried something that is kept for members. */
export const isSignInNeeded = signal(false);
