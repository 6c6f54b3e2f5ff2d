import { readFileSync } from "node:fs";
import { LONGEST_SIDE } from "@tilerace/protocol";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { read } from "../../testing/lists.ts";

const WORDS = [
  ["apple", "苹果"],
  ["ice cream", "冰淇淋"],
  ["T-shirt", "T恤"],
  ["word", "单词"],
  ["book", "书"],
];
const CLEAN = WORDS.map((pair) => pair.join("="));

test("a list gives the same pairs however it was saved", async () => {
  const saved = fc.record({
    separator: fc.constantFrom(",", ", ", ";", "; ", "\t", " - ", " – ", " | ", " = ", "，"),
    header: fc.constantFrom(
      undefined,
      ["Word", "Meaning"],
      ["ENGLISH", "chinese"],
      ["单词", "释义"],
      ["英文單字", "中文意思"],
      ["Term (English)", "Definition"],
    ),
    title: fc.constantFrom([], ["Unit 3"], ["第三单元", ""], ["", "# Exported: 1 May, 10:00"]),
    isNumbered: fc.boolean(),
    hasNotes: fc.boolean(),
    gap: fc.constantFrom([], [""], ["  "]),
    padding: fc.constantFrom("", " ", "\u00A0"),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom("utf8", "utf16"),
  });
  await fc.assert(
    fc.asyncProperty(
      saved,
      async ({ separator, header, title, isNumbered, hasNotes, gap, padding, ending, encoding }) => {
        const lineOf = (cells, number, note) =>
          [...(isNumbered ? [number] : []), ...cells, ...(hasNotes ? [note] : [])].join(padding + separator) + padding;
        const [first, ...others] = WORDS.map((pair, row) => lineOf(pair, row + 1, `see page ${9 * row}`));
        const lines = [...title, ...(header ? [lineOf(header, "No.", "Notes")] : []), first, ...gap, ...others, ...gap];
        expect((await read(iconv.encode(lines.join(ending), encoding))).pairs).toEqual(CLEAN);
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  ["numbered lines", "1. apple - 苹果\n2. book - 书\n3) cat - 猫", ["apple=苹果", "book=书", "cat=猫"]],
  ["a numbered list from Word", "1.\tapple - Apfel\n2.\tbook - Buch", ["apple=Apfel", "book=Buch"]],
  ["ordinals, which are no list marks", "1.\terste\n2.\tzweite", ["1.=erste", "2.=zweite"]],
  ["bullets", "• cat: gato\n• dog: perro", ["cat=gato", "dog=perro"]],
  [
    "only a space before the Chinese",
    "apple 苹果\nice cream 冰淇淋，雪糕\n书 book",
    ["apple=苹果", "ice cream=冰淇淋，雪糕", "书=book"],
  ],
  ["a Markdown table", "| Word | Meaning |\n|---|:---|\n| cat | gato, gata |", ["cat=gato, gata"]],
  ["subtraction in a CSV", "5 - 3,2\n9 - 4,5", ["5 - 3=2", "9 - 4=5"]],
  ["sums", "5 - 3 = 2\n2 × 6 = 12", ["5 - 3=2", "2 × 6=12"]],
  ["decimal commas", "1/2;0,5\n1/4;0,25", ["1/2=0,5", "1/4=0,25"]],
  ["numbers that are a side", "1,one\n2,two\n3,three", ["1=one", "2=two", "3=three"]],
  ["commas inside dashed meanings", "run - correr, huir\nsee - ver, mirar", ["run=correr, huir", "see=ver, mirar"]],
  ["quotes after a space", 'run, "correr, huir"\nsee, ver', ["run=correr, huir", "see=ver"]],
  ["a line break in quotes", 'a,"one\ntwo"\nb,"say ""hi"""', ["a=one two", 'b=say "hi"']],
  [
    "Quizlet's quotes, which quote no cell",
    '"Hi" he said\thola\n5"\tinches\n"open\tabierto\ncat\tgato',
    ['"Hi" he said=hola', '5"=inches', '"open=abierto', "cat=gato"],
  ],
  [
    "Quizlet's commas, unquoted",
    "run,correr, huir\nsee,ver\nto go, to leave,ir",
    ["run=correr, huir", "see=ver", "to go, to leave=ir"],
  ],
  ["Quizlet's semicolons between cards", "cat\tgato;dog\tperro;cow\tvaca;", ["cat=gato", "dog=perro", "cow=vaca"]],
  ["a separator made up in Quizlet", "cat/////gato, gata\ndog/////perro", ["cat=gato, gata", "dog=perro"]],
  ["one pair", "cat;gato", ["cat=gato"]],
  [
    "text that only looks like more",
    "007,Bond\n1/2,half\n=sum,'=x\n<b>,&amp;\nTRUE,1e3",
    ["007=Bond", "1/2=half", "=sum='=x", "<b>=&amp;", "TRUE=1e3"],
  ],
  [
    "phonetics and parts of speech",
    "1,able,['eɪbl],adj.,能\n1,act,美 [ækt],v,做\n2,add,/æd/,v.,加",
    ["able=能", "act=做", "add=加"],
  ],
  ["named columns in any order", "备注,释义1,拼音,单词\n,猫,māo,cat", ["cat=猫"]],
  [
    "a header that nothing names",
    "Fruit,Its name\napple,苹果\npear,梨\npeach,桃\nplum,李子",
    ["apple=苹果", "pear=梨", "peach=桃", "plum=李子"],
  ],
  [
    "words that could name a column",
    "English,英语\nquestion,问题\nname,名字",
    ["English=英语", "question=问题", "name=名字"],
  ],
  [
    "Anki's notes",
    '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nx1\tVerbs\t<b>run</b>[sound:a.mp3]\t"<div class=""x"">correr</div>huir&nbsp;&amp; 1 &lt; 2"\tunit1',
    ["run=correr huir & 1 < 2"],
  ],
  ["Anki's notes without HTML", "#separator:Semicolon\n#html:false\n<b>;bold", ["<b>=bold"]],
])("reads %s", async (_, text, pairs) => {
  expect((await read(text)).pairs).toEqual(pairs);
});

test("each skipped row has its line in the file, and its reason", async () => {
  const long = "字".repeat(LONGEST_SIDE);
  const text = `Week 2\n\nWord,Meaning\ncat,"a\nb"\ndog,\n\ncat,a b\nx,${long}\ny,${long}!\n,cow`;
  expect(await read(text)).toMatchObject({
    pairs: ["cat=a b", `x=${long}`],
    skipped: ["1 title", "6 missing-side", "8 repeated", "10 too-long", "11 missing-side"],
  });
});

test.each([
  ["a clean list", "Word,Meaning\ncat,gato", []],
  ["two separators that both fit", "a;b,c\nd;e,f", ["table"]],
  ["three columns alike", "cat,gato,chat\ndog,perro,chien", ["columns"]],
  ["a first row that may be a header", "Verb,Meaning\ngo,ir", ["header"]],
])("of %s, the preview asks %j", async (_, text, doubts) => {
  expect((await read(text)).doubts).toEqual(doubts);
});

test("a header's languages are the sides'", async () => {
  expect((await read("法语,English\nchat,cat")).imported.languages).toEqual({ a: "fr", b: "en" });
});

describe("Excel's encodings", () => {
  test.each([
    ["gbk", "apple,苹果\nbook,书\ncat,猫\ndog,狗"],
    ["big5", "apple,蘋果\nbook,書\ncat,貓\ndog,狗"],
    ["shift_jis", "apple,りんご\nbook,本\ncat,猫\ndog,犬"],
    ["win1252", "cat,Katze\ndoor,Tür\nstreet,Straße\ngirl,Mädchen"],
    [
      "win1252",
      "coffee,café\nschool,école\nboy,garçon\nwindow,fenêtre\npupil,élève\nmother,mère\nsummer,été\ncake,gâteau",
    ],
    ["win1250", "cat,kočka\nriver,řeka\nwoman,žena\nsix,šest"],
    ["win1251", "cat,кошка\ndog,собака\nhouse,дом\nwater,вода"],
  ])("%s is told from the bytes", async (encoding, text) => {
    const { pairs, encoding: told } = await read(iconv.encode(text, encoding));
    expect(pairs).toEqual(text.replaceAll(",", "=").split("\n"));
    expect(told).toBeDefined();
  });

  test("one that a short list cannot prove can be chosen", async () => {
    expect((await read(iconv.encode("niño,boy", "win1252"), "windows-1252")).pairs).toEqual(["niño=boy"]);
  });

  test("an accent far down a plain list is still UTF-8", async () => {
    const rows = Array.from({ length: 4000 }, (_, row) => `${"plain ".repeat(12)}${row},x${row}`);
    expect((await read([...rows, "café,coffee"].join("\n"))).pairs.at(-1)).toBe("café=coffee");
  });
});

test("what is no list has no pairs, or is refused", async () => {
  expect((await read("")).pairs).toEqual([]);
  expect((await read("apple\nice cream\nbook\ncat")).pairs).toEqual([]);
  expect(await read(readFileSync(new URL("../../../../../docs/pictures/race.webp", import.meta.url)))).toBe(
    "not-a-list",
  );
  expect(await read("a,b\n".repeat(2_000_000))).toBe("too-many-pairs");
});
