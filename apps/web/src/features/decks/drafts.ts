import { normalizeText, type DeckContent, type Instant } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { SITE } from "../../platform/address.ts";
import { isOnlyInMemory, storedSignal, tabStorage } from "../../platform/storage.ts";

export const WAYS = ["list", "table"] as const;

/** The editor's whole state. */
export interface Draft extends DeckContent {
  /** The editor's address: `decks/new`, `deck/ID/edit` or `deck/ID/copy`. */
  place: string;
  way: (typeof WAYS)[number];
  pasted: string;
  /** Pasted text whose pairs have moved to the table. It may hold more than they do, such as skipped rows. */
  moved?: string;
  /** The saved deck's revision when the draft began. */
  revision?: string;
}

export interface StoredDraft extends Draft {
  /** New with each change. So if two tabs go on from one draft, neither overwrites the other. */
  id: string;
  changedAt: Instant;
}

const KEY = "deck.drafts";
const FIRST_WORDS_LENGTH = 40;

/** Every tab's unsaved work, last changed first. */
export const drafts = storedSignal<StoredDraft[]>(KEY, []);

/** The id of the draft that this tab has open, keyed by the editor's address. */
const openInTab = storedSignal<Record<string, string>>("deck.open-drafts", {}, tabStorage);

/** The browser's storage is off or full. */
export function areDraftsUnstored(): boolean {
  return isOnlyInMemory(KEY);
}

export function draftOpenAt(place: string): StoredDraft | undefined {
  return drafts.peek().find(({ id }) => id === openInTab.peek()[place]);
}

export function openDraft({ place, id }: StoredDraft): void {
  openInTab.value = { ...openInTab.peek(), [place]: id };
}

/** Stores the draft in place of the version that it was made from. */
export function storeDraft(draft: Draft & { id?: string }): StoredDraft {
  const stored = { ...draft, id: nanoid(), changedAt: Date.now() };
  drafts.value = [stored, ...drafts.peek().filter(({ id }) => id !== draft.id)];
  openDraft(stored);
  return stored;
}

/** The start of a text, for use as a draft's title. */
export function firstWordsOf(text: string): string {
  return Array.from(normalizeText(text.slice(0, 1000)))
    .slice(0, FIRST_WORDS_LENGTH)
    .join("");
}

export function removeDraft(id: string | undefined): void {
  drafts.value = drafts.peek().filter((draft) => draft.id !== id);
}

// Earlier releases kept one draft in each tab, under its whole path and with no revision.
const earlier = storedSignal<Draft | undefined>("deck.draft", undefined, tabStorage);
if (earlier.value) {
  storeDraft({ ...earlier.value, place: earlier.value.place.slice(new URL(SITE).pathname.length) });
  earlier.value = undefined;
}
