import { TILE_SETS } from "@tilerace/engine";
import { LANGUAGE_TAGS } from "@tilerace/locales";
import { readTexts } from "@tilerace/locales/read";
import { expect, test } from "vitest";
import { FACES } from "./sets.ts";

test.each(Object.entries(TILE_SETS))(
  "the %s set has %i faces, each with a name of its own in every language",
  (set, count) => {
    expect(FACES[set]).toHaveLength(count);
    expect(new Set(FACES[set]).size).toBe(count);
    for (const texts of LANGUAGE_TAGS.map(readTexts)) {
      const names = FACES[set].map((_, index) => texts[`tiles.${set}.${index + 1}`]);
      expect(new Set(names.filter(Boolean)).size).toBe(count);
    }
  },
);
