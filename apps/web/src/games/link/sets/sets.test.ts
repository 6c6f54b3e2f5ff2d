import { TILE_SETS } from "@tilerace/engine";
import { expect, test } from "vitest";
import { FACES } from "./index.ts";

test.each(Object.entries(TILE_SETS))(
  "the %s set has %i faces, each with a name of its own in every language",
  async (set, count) => {
    const faces = await FACES[set]();
    expect(faces).toHaveLength(count);
    for (const key of ["code", "en", "zh-Hans", "zh-Hant"])
      expect(new Set(faces.map((face) => face[key])).size).toBe(count);
    expect(faces.filter((face) => !/^\p{Script=Han}+$/u.test(face["zh-Hans"] + face["zh-Hant"]))).toEqual([]);
  },
);
