import { STARTER_PREFIX } from "@tilerace/protocol";
import { t } from "../../../language/index.ts";

/** The starter decks that are the same in every language. */
const TRANSLATED = ["adding", "subtracting", "times-tables", "dividing", "fractions", "animals-en"] as const;

export function nameOfDeck({ id, name }: { id: string; name: string }): string {
  const starter = TRANSLATED.find((each) => id === STARTER_PREFIX + each);
  return starter ? t(`decks.starters.${starter}`) : name;
}
