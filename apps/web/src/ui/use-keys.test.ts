import { expect, test } from "vitest";
import { keyLabelOf } from "./use-keys.ts";

test.each([
  ["American", "z", "KeyZ", "Z"],
  ["American, with Caps Lock", "Z", "KeyZ", "Z"],
  ["German", "z", "KeyY", "Z"],
  ["German", "y", "KeyZ", "Y"],
  ["French", "z", "KeyW", "Z"],
  ["French", "&", "Digit1", "1"],
  ["French", "é", "Digit2", "2"],
  ["Dvorak", "h", "KeyJ", "H"],
  ["Dvorak", ";", "KeyZ", undefined],
  ["Turkish F", "ı", "KeyR", undefined],
  ["Bépo", "Dead", "KeyY", undefined],
  ["Russian", "я", "KeyZ", "Z"],
  ["Greek", "η", "KeyH", "H"],
  ["Hebrew", "מ", "KeyN", "N"],
  ["Thai", "\u0E49", "KeyH", "H"],
  ["Korean", "ㅋ", "KeyZ", "Z"],
  ["Pinyin", "Process", "KeyP", "P"],
  ["numeric", "3", "Numpad3", "3"],
  ["numeric", "PageDown", "Numpad3", undefined],
])("on a %s keyboard, %s at %s is the shortcut %s", (_, key, code, sign) => {
  expect(keyLabelOf({ key, code })).toBe(sign);
});
