import { storedSignal, tabStorage } from "../platform/storage.ts";

/** The site's access code was typed in this tab on the way to the card's page. */
export const isAccessForCard = storedSignal("access-for-card", false, tabStorage);
