import { expect, test } from "vitest";
import { slide } from "./index.ts";

test("fills in a 4 × 4 board and leaves the picture open", () => {
  expect(slide.parseSettings({}, "race")).toEqual({ ok: true, value: { width: 4, height: 4, picture: "auto" } });
});

test.each([
  ["solo", { width: 2, height: 20, picture: "coral-reef_2" }],
  ["race", { width: 10, height: 3, picture: "x".repeat(40) }],
] as const)("takes the limits of %s play", (use, value) => {
  expect(slide.parseSettings(value, use)).toEqual({ ok: true, value });
});

test.each([
  ["solo", { width: 1 }, "bad-size"],
  ["solo", { height: 21 }, "bad-size"],
  ["race", { width: 2 }, "bad-size"],
  ["race", { height: 11 }, "bad-size"],
  ["solo", { width: 4.5 }, "bad-size"],
  ["solo", { width: NaN }, "bad-size"],
  ["solo", { width: "4" }, "bad-size"],
  ["solo", { gravity: "down" }, "bad-settings"],
  ["solo", { picture: "" }, "bad-settings"],
  ["solo", { picture: "../cat" }, "bad-settings"],
  ["solo", { picture: "x".repeat(41) }, "bad-settings"],
  ["solo", null, "bad-settings"],
  ["solo", [], "bad-settings"],
] as const)("in %s play refuses %j as %s", (use, input, reason) => {
  expect(slide.parseSettings(input, use)).toEqual({ ok: false, reason });
});
