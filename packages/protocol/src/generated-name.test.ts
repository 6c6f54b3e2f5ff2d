import { seeded } from "@tilerace/engine";
import { LANGUAGE_TAGS } from "@tilerace/locales";
import { TRANSLATORS } from "@tilerace/locales/read";
import { expect, test } from "vitest";
import { generateName, nameIn } from "./generated-name.ts";
import { Name } from "./text-schemas.ts";

test("a stored name reads the same in each language", () => {
  const names = ["en", "zh-Hans", "zh-Hant"].map((language) => nameIn(TRANSLATORS[language], { mood: 1, animal: 4 }));
  expect(names).toEqual(["Bright Penguin", "聪明的企鹅", "聰明的企鵝"]);
});

test.each(LANGUAGE_TAGS)("the server takes a name generated in %s as it is", (language) => {
  const random = seeded("names");
  const names = Array.from({ length: 10_000 }, () => nameIn(TRANSLATORS[language], generateName(random)));
  expect(names.filter((name) => Name.safeParse(name).data !== name)).toEqual([]);
});
