import { Name } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { namesOf } from "./names.ts";

const shown = (name, rules = {}, taken = [], seed = "seed") =>
  namesOf({ name, muted: false }, { language: "en", ...rules }, taken, seed).name;

test.each(["Ann", "ann", "ANN", "Ａｎｎ", "A n n", "An\u00ADn", "Ann\u200D"])("%j is the name Ann", (name) => {
  expect(shown(name, {}, ["Ann"])).toBe(`${name} 2`);
});

test("a number is the first that is free, and a name with one stays within the limit", () => {
  expect(shown("Ann", {}, ["Ann", "Ann 2", "ann3"])).toBe("Ann 4");
  for (const name of ["x".repeat(24), "👩‍👩‍👧".repeat(24), "明".repeat(24)]) {
    const second = shown(name, {}, [name]);
    expect([second.endsWith(" 2"), Name.safeParse(second).data]).toEqual([true, second]);
  }
});

test.each([
  "fuck",
  "FuCk you",
  "sh1t",
  "f u c k",
  "f.u.c.k",
  "ｆｕｃｋ",
  "fu\u200Dck",
  "BigAsshole",
  "fuckschool",
  "shitty",
  "shithead",
  "bullshit",
  "shit69",
  "wankers",
  "a$$",
  "xxslutxx",
  "shit你",
  "fellatio",
  "Mr Shit",
])("the filter hides %j", (name) => {
  expect(shown(name, { names: "filtered" })).toMatch(/^[A-Z][a-z]+( [A-Z][a-z]+)+$/);
  expect(shown(name)).toBe(name);
});

test.each([
  "Cassandra",
  "Jo Hancock",
  "Titus",
  "Scunthorpe",
  "Class 7",
  "A. S. Smith",
  "小明",
  "Zoë",
  "Harshit",
  "Cummings",
  "Harshita Shital",
  "Dickens",
  "Dickinson",
  "Fukuda",
  "Yamashita",
  "Matsushita",
  "Anusha",
  "Analía",
  "Assunta",
  "Assaf",
  "Pornthip",
  "Semenova",
  "Montenegro",
  "Cummins",
  "Akshit",
  "Arsen",
])("the filter keeps %j", (name) => expect(shown(name, { names: "filtered" })).toBe(name));

test("500 generated names are distinct, and in the room's language", () => {
  const taken = [];
  while (taken.length < 500)
    taken.push(shown("Ann", { names: "generated", language: "zh-Hant" }, taken, `${taken.length}`));
  expect(new Set(taken).size).toBe(500);
  expect(taken.filter((name) => !/^\p{Script=Han}+$/u.test(name))).toEqual([]);
});
