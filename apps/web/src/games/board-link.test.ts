import { expect, test } from "vitest";
import { linkTo, settingsFrom } from "./board-link.ts";

const read = (query) => settingsFrom("link", new URLSearchParams(query));

test.each(["size=8X5", "size=8+×+5", "size=８ｘ５", "size=8*5&fbclid=abc", "size=8x5&gravity=None"])(
  "reads %s as the clean form",
  (query) => expect(read(query)).toMatchObject({ ok: true, value: { width: 8, height: 5, gravity: "none" } }),
);

test.each([
  ["size=big", "bad-size"],
  ["size=4x4x4", "bad-size"],
  ["size=4x4.5", "bad-size"],
  ["size=3x3", "bad-size"],
  ["size=4x4&faces=9", "too-many-faces"],
])("refuses %s as %s", (query, reason) => expect(read(query)).toEqual({ ok: false, reason }));

test.each([
  ["link", "gravity=sideways", "gravity"],
  ["link", "shape=heart&faces=99", "faces"],
  ["slide", "seed=fine&picture=../../secret", "picture"],
  ["slide", "picture=猫", "picture"],
])("in %s, %s is refused for its %s", (game, query, setting) => {
  expect(settingsFrom(game, new URLSearchParams(query))).toEqual({ ok: false, reason: "bad-settings", setting });
});

test("a link leads back to its settings and its seed", () => {
  const { value } = read("shape=heart&gravity=down&faces=7");
  const { searchParams } = new URL(linkTo("link", value, "a&b c"), "http://game.test");
  expect([read(searchParams).value, searchParams.get("seed")]).toEqual([value, "a&b c"]);
});
