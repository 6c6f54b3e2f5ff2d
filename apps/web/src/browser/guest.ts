import { Api } from "@tilerace/client";
import { pick } from "@tilerace/engine";
import { nanoid } from "nanoid";
import { ANIMALS } from "../boards/link/animals.ts";
import { language, t } from "../language/index.ts";
import { SITE } from "./address.ts";
import { remembered, tabShelf } from "./storage.ts";

const TOKEN_LENGTH = 32;

export interface Guest {
  token: string;
  name: string;
}

const ofBrowser = remembered<Guest | undefined>("guest", undefined);
/** A second player in one browser, for this tab alone. */
const ofTab = remembered<Guest | undefined>("tab-guest", undefined, tabShelf);

function newGuest(): Guest {
  const mood = pick(t("guest.moods").split(" "), Math.random);
  const animal = pick(ANIMALS, Math.random)[language.value].replaceAll(/\b\w/g, (letter) => letter.toUpperCase());
  return { token: nanoid(TOKEN_LENGTH), name: t("guest.name", { mood, animal }) };
}

export function guest(): Guest {
  if (!ofBrowser.peek()) ofBrowser.value = newGuest();
  return ofTab.value ?? ofBrowser.value!;
}

export function changeGuest(change: Partial<Guest>): void {
  (ofTab.value ? ofTab : ofBrowser).value = { ...guest(), ...change };
}

export function becomeAnotherGuest(): void {
  ofTab.value = newGuest();
}

export function forgetGuest(): void {
  changeGuest(newGuest());
}

export function api(): Api {
  return new Api(SITE, guest().token);
}
