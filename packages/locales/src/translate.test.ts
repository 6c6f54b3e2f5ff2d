import { expect, test } from "vitest";
import { flatten, translator } from "./translate.ts";

test.each([
  ["pairs.left", { count: 1 }, "1 pair"],
  ["pairs.left", { count: 0 }, "0 pairs"],
  ["pairs.otherOnly", { count: 1 }, "1 left"],
  ["greeting", { name: "$& {{name}} <b>" }, "Hello, $& {{name}} <b>"],
  ["pairs", {}, "pairs"],
  ["greeting.length.unknown", {}, "greeting.length.unknown"],
])("the key %s with %j reads %j", (key, placeholders, text) => {
  const pairs = { left_one: "{{count}} pair", left_other: "{{count}} pairs", otherOnly_other: "{{count}} left" };
  expect(translator("en", flatten({ pairs, greeting: "Hello, {{name}}" }))(key, placeholders)).toBe(text);
});

test.each([
  ["ru", { 0: "many", 1: "one", 2: "few", 5: "many", 11: "many", 21: "one", 22: "few", 1.5: "other" }],
  ["ar", { 0: "zero", 1: "one", 2: "two", 3: "few", 11: "many", 100: "other" }],
  ["zh-Hans", { 0: "other", 1: "other" }],
])("a count chooses among the plural forms of %s", (language, forms) => {
  const texts = ["zero", "one", "two", "few", "many", "other"].map((form) => [`pairs_${form}`, form]);
  const t = translator(language, Object.fromEntries(texts));
  for (const [count, form] of Object.entries(forms)) expect(t("pairs", { count: Number(count) }), count).toBe(form);
});
