import type { Side } from "@tilerace/engine";
import { animalIn, ERASED_DECK, MAX_DECK_NAME_LENGTH, STARTER_PREFIX } from "@tilerace/protocol";
import { t } from "../../platform/language/index.ts";

/** The starter decks that are the same in every language. */
const TRANSLATED = ["adding", "subtracting", "times-tables", "dividing", "fractions", "animals-en"] as const;

export function nameOfDeck({ id, name }: { id: string; name: string }): string {
  if (id === ERASED_DECK) return t("decks.erased");
  const starter = TRANSLATED.find((each) => id === STARTER_PREFIX + each);
  return starter ? t(`decks.starters.${starter}`) : name;
}

export function nameOfCopy(name: string): string {
  const room = MAX_DECK_NAME_LENGTH - t("decks.copyName", { name: "" }).length;
  return t("decks.copyName", { name: Array.from(name).slice(0, room).join("") });
}

export function nameOfSide({ text, picture = "" }: Side): string {
  const animal = animalIn(picture);
  return text ?? t(animal ? `tiles.animals.${animal}` : "decks.picture");
}
