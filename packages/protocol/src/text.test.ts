import { expect, test } from "vitest";
import { Name, parseRoomCode } from "./index.ts";

test.each(["小波", "Zoë", "محمد", "अनुष्का", "👩‍👩‍👧‍👦".repeat(24), "<b>Ann</b>", "'; drop table --"])(
  "keeps the name %s as it is",
  (name) => {
    expect(Name.parse(name)).toBe(name);
  },
);

test.each([
  ["  Ann \t Lee\r\n", "Ann Lee"],
  ["Zoe\u0308", "Zoë"],
  ["\uFEFFAnn\u202E", "Ann"],
  ["小\u3000波", "小 波"],
])("tidies the name %j", (typed, name) => {
  expect(Name.parse(typed)).toBe(name);
});

test.each(["", "   ", "\u3164", "\u200D", "x".repeat(25), `e${"\u0301".repeat(400)}`])(
  "refuses the name %#",
  (name) => {
    expect(Name.safeParse(name).success).toBe(false);
  },
);

test.each([
  "BC34DF",
  "bc34df",
  " bc3 4df\n",
  "BC3-4DF",
  "ＢＣ３４ＤＦ",
  "http://192.0.2.7:2567/r/BC34DF",
  "Join me! https://example.org/game/r/bc34df/watch?from=chat.",
])("reads the room code in %j", (typed) => {
  expect(parseRoomCode(typed)).toBe("BC34DF");
});

test.each(["", "BC34D", "BC34DFG", "BC34DO", "https://example.org/"])("finds no room code in %j", (typed) => {
  expect(parseRoomCode(typed)).toBeUndefined();
});
