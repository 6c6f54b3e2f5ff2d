import { randomInt, range, TILE_SETS, type Random } from "@tilerace/engine";
import type { Translate } from "@tilerace/locales";

/** The number of texts in `generatedName.moods`. */
const MOOD_COUNT = 20;

/** The name of a guest who has chosen none. Browsers store these indexes, so both lists grow at the end only. */
export interface GeneratedName {
  mood: number;
  animal: number;
}

export function generateName(random: Random): GeneratedName {
  return { mood: randomInt(MOOD_COUNT, random), animal: randomInt(TILE_SETS.animals, random) };
}

/** The name in the language of `t`. */
export function nameIn(t: Translate, { mood, animal }: GeneratedName): string {
  return t("generatedName.pattern", {
    mood: t(`generatedName.moods.${mood + 1}`),
    animal: t(`tiles.animals.${animal + 1}`).replaceAll(/(^|[ -])\p{Ll}/gu, (start) => start.toUpperCase()),
  });
}

/** Whether it is one of the generated names, in the language of `t`. */
export function isGeneratedName(t: Translate, name: string): boolean {
  return range(MOOD_COUNT).some((mood) =>
    range(TILE_SETS.animals).some((animal) => nameIn(t, { mood, animal }) === name),
  );
}
