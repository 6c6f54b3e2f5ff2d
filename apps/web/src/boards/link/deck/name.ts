import { ERASED_DECK, LONGEST_DECK_NAME, STARTER_PREFIX } from "@tilerace/protocol";
import { t } from "../../../language/index.ts";

/** The starter decks that are the same in every language. */
const TRANSLATED = ["adding", "subtracting", "times-tables", "dividing", "fractions", "animals-en"] as const;

export function nameOfDeck({ id, name }: { id: string; name: string }): string {
  if (id === ERASED_DECK) return t("decks.erased");
  const starter = TRANSLATED.find((each) => id === STARTER_PREFIX + each);
  return starter ? t(`decks.starters.${starter}`) : name;
}

export function nameOfCopy(name: string): string {
  const room = LONGEST_DECK_NAME - t("decks.copyName", { name: "" }).length;
  return t("decks.copyName", { name: Array.from(name).slice(0, room).join("") });
}
