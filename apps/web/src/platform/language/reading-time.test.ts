import { expect, test } from "vitest";
import { en } from "./en/index.ts";
import { zhHans } from "./zh-Hans/index.ts";
import { readingTime } from "./reading-time.ts";

test("a tip stays at least as long in Chinese as in English", () => {
  expect(readingTime(zhHans.game.linkRule)).toBeGreaterThanOrEqual(readingTime(en.game.linkRule));
});
