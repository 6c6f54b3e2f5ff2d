import { preferredLanguage } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { en } from "./en/index.ts";
import { translate } from "./translation.ts";
import { zhHans } from "./zh-Hans/index.ts";
import { zhHant } from "./zh-Hant/index.ts";

function flat(texts, prefix = "") {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
}

const blanksIn = (text) => [...new Set(text.match(/{{\w+}}/g))].map(String).toSorted();

// The English refusals are held to the protocol's codes by their type, so this covers the server's too.
const english = flat(en).filter(([key]) => !key.endsWith("_one"));

describe.each([
  ["Simplified Chinese", zhHans],
  ["Traditional Chinese", zhHant],
])("%s", (_, texts) => {
  const translated = new Map(flat(texts));

  test("has every text, with the same blanks to fill", () => {
    const shape = (entries) => Object.fromEntries(entries.map(([key, text]) => [key, blanksIn(text)]));
    expect(shape([...translated])).toEqual(shape(english));
  });

  test("leaves nothing in English", () => {
    expect([...translated].filter(([, text]) => !/\p{Script=Han}/u.test(text))).toEqual([]);
  });
});

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW", "en"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["fr", "zh-SG", "en"], "zh-Hans"],
  [["en-US", "zh-CN"], "en"],
  [["de"], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test.each([
  ["pairs.left", { count: 1 }, "1 pair"],
  ["pairs.left", { count: 0 }, "0 pairs"],
  ["pairs.plain", { count: 1 }, "1 对"],
  ["greeting", { name: "$& {{name}} <b>" }, "Hello, $& {{name}} <b>"],
  ["pairs", {}, "pairs"],
  ["greeting.length.unknown", {}, "greeting.length.unknown"],
])("the key %s with %j reads %j", (key, blanks, text) => {
  const pairs = { left_one: "{{count}} pair", left_other: "{{count}} pairs", plain_other: "{{count}} 对" };
  expect(translate({ pairs, greeting: "Hello, {{name}}" }, key, blanks)).toBe(text);
});
