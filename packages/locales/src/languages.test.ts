import { expect, test } from "vitest";
import { preferredLanguage } from "./languages.ts";

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW", "en"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["zh-Latn"], "zh-Hans"],
  [["yue"], "zh-Hant"],
  [["yue-CN"], "zh-Hans"],
  [["tlh", "zh-SG", "en"], "zh-Hans"],
  [["en-US", "zh-CN"], "en"],
  [["en-US@posix", "zh-CN"], "en"],
  [["*", "zh-", "", "zh-TW-x-old"], "zh-Hant"],
  [["tlh"], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
