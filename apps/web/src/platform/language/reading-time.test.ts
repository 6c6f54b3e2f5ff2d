import { TRANSLATORS } from "@tilerace/locales/read";
import { expect, test } from "vitest";
import { readingTime } from "./reading-time.ts";

test("a tip stays at least as long in Chinese as in English", () => {
  const timeIn = (language) => readingTime(TRANSLATORS[language]("game.linkRule"));
  expect(timeIn("zh-Hans")).toBeGreaterThanOrEqual(timeIn("en"));
});
