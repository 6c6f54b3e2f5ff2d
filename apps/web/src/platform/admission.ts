import { signal } from "@preact/signals";
import { address } from "./address.ts";

/** Goes up when the site's settings, or what they allow this player, may have changed. */
export const siteChanges = signal(0);

/** The player has just tried something that is kept for members. */
export const isSignInNeeded = signal(false);

/** A card is about to take the place of this browser's player, and must not be lost to a reload on their account. */
export const isUsingCard = signal(address.peek().path === "card" && location.hash !== "");
