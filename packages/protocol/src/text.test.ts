import { expect, test } from "vitest";
import { ChatText, guessRoomCode, Name, parseRoomCode, Replay } from "./index.ts";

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
  ["Korean", "남궁민수".repeat(6)],
  ["Korean, as a Mac's file names spell it", "남궁민수".repeat(6).normalize("NFD")],
  ["old Korean", "\u1112\u119E\u11AB글"],
  ["Vietnamese", "Nguyễn Thị Phương Thảo"],
  ["Yoruba", "Ọláyínká Ọ̀ṣúntókun"],
  ["Greek", "Ἀλέξανδρος ᾯ"],
  ["Hebrew", "שִׁמְשׁוֹן בֶּן־מָנוֹחַ"],
  ["Arabic", "مُحَمَّد عَبْدُ الرَّحْمٰن"],
  ["Persian", "علی\u200Cرضا"],
  ["Hindi", "श्रीनिवास रामानुजन अय्यंगार"],
  ["Sanskrit", "कार्त्स्न्यं"],
  ["Bengali", "রবীন্দ্রনাথ ঠাকুর"],
  ["Tamil", "சுப்பிரமணிய பாரதியார்"],
  ["Telugu", "లక్ష్మీ నారాయణ శాస్త్రి"],
  ["Sinhala", "ශ්\u200Dරියානි"],
  ["Thai", "น้ำทิพย์ ศรีสวัสดิ์"],
  ["Khmer", "ស្រីពេជ្រ"],
  ["Burmese", "ဒေါ်ခင်မျိုးချစ် မြှို့"],
  ["Tibetan", "བསྟན་འཛིན་ལྷུན་གྲུབ་སྒྲོལ་མ"],
  ["emoji", "👩🏽‍❤️‍💋‍👨🏿🏴󠁧󠁢󠁳󠁣󠁴󠁿1️⃣🇳🇿🏳️‍🌈"],
])("takes a name in %s", (_, name) => {
  expect(Name.parse(name)).toBe(name.normalize("NFC"));
});

const OVERGROWN = [
  ["288 Hangul jamo", "\u1100".repeat(288)],
  ["the same in 24 runs", ("\u1100".repeat(11) + "\u1161").repeat(24)],
  ["a run of jamo vowels", `가${"\u1161".repeat(100)}`],
  ["a tower of accents", `Ann${"\u0301".repeat(30)}`],
  ["a tower on every letter", "a\u0300\u0301\u0302\u0303\u0304\u0306".repeat(24)],
  ["a tower with joiners in it", `x${"\u0301\u0302\u200D".repeat(3)}`],
  ["a Thai tower", `ก${"\u0E49".repeat(8)}`],
  ["nested circles", `a${"\u20DD".repeat(8)}`],
  ["rows of vowel signs", `क${"\u093E".repeat(11)}`.repeat(24)],
  ["chains of consonants", `${"क्".repeat(5)}क`.repeat(24)],
  ["rows of skin tones", `👍${"🏽".repeat(5)}`.repeat(24)],
  ["one endless emoji", `${"🐼\u200D".repeat(90)}🐼`],
];

test.each(OVERGROWN)("refuses a name of %s, and still reads it in a replay", (_, name) => {
  expect(Name.safeParse(name).success).toBe(false);
  expect(Replay.shape.seats.def.element.shape.name.parse(name)).toBe(name.normalize("NFC"));
});

test("a line of chat has the same limits", () => {
  const lines = ["Ünïcödé ".repeat(25), `hi${"\u0301".repeat(30)}`, "\u1100".repeat(2400)];
  expect(lines.map((line) => ChatText.safeParse(line).success)).toEqual([true, false, false]);
});

test.each([
  "BC34DF",
  "“BC34DF”.",
  "（BC34DF）。",
  "https://example.org/r/BC3\u200B4DF).",
  "https://filter.example/?url=https%3A%2F%2Fexample.org%2Fr%2FBC34DF&id=1",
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

test.each(["JT4QVK", "JT4OVK", "jt40vk", "IT4QUK", "1T4 OVK", "https://example.org/r/JT4OVK."])(
  "takes %s for the code that it looks like",
  (typed) => {
    expect(guessRoomCode(typed)).toBe("JT4QVK");
  },
);

test.each(["JT4SVK", "JT4OV", "HELLO!"])("makes no guess at %s", (typed) => {
  expect(guessRoomCode(typed)).toBeUndefined();
});
