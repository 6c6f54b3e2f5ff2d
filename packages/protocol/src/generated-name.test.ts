import { seeded } from "@tilerace/engine";
import { expect, test } from "vitest";
import { generateName, isNameInAnyLanguage, nameIn } from "./generated-name.ts";
import { Name } from "./text.ts";

test("a stored name reads the same in each language", () => {
  const stored = { mood: 1, animal: 4 };
  const names = ["en", "zh-Hans", "zh-Hant"].map((language) => nameIn(language, stored));
  expect(names).toEqual(["Bright Penguin", "聪明的企鹅", "聰明的企鵝"]);
  for (const name of names) expect(isNameInAnyLanguage(name, stored)).toBe(true);
  expect(isNameInAnyLanguage("Brave Penguin", stored)).toBe(false);
});

test("the server takes a generated name as it is", () => {
  const random = seeded("names");
  const names = Array.from({ length: 2000 }, () => nameIn("en", generateName(random)));
  expect(names.filter((name) => Name.safeParse(name).data !== name)).toEqual([]);
});
