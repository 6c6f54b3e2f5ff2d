import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "./encoding.ts";

const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string(), fc.constantFrom("é", "ñ", "猫", "~{a~}", "+AGE-"));

test.each([
  ["UTF-8", "", "utf8"],
  ["UTF-8 with its mark", "\uFEFF", "utf8"],
  ["UTF-16", "\uFEFF", "utf16le"],
])("however short, %s is never taken for a code page", async (_, mark, encoding) => {
  await fc.assert(
    fc.property(text, (value) => {
      const line = `NAME=${value}`;
      expect(decode(Buffer.from(mark + line, encoding))).toEqual({ text: line, legacy: undefined });
    }),
  );
});
