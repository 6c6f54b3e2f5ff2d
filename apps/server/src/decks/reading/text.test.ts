import { readFileSync } from "node:fs";
import { MAX_SIDE_LENGTH } from "@tilerace/protocol";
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
        const [first, second, ...others] = WORDS.map((pair, row) => lineOf(pair, row + 1, `see page ${9 * row}`));
        const lines = [
          ...title,
          ...(header ? [lineOf(header, "No.", "Notes")] : []),
          first,
          second,
          ...gap,
          ...others,
          ...gap,
        ];
        expect((await read(iconv.encode(lines.join(ending), encoding))).pairs).toEqual(CLEAN);
      },
    ),
    { numRuns: 300 },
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
  ["times of day", "7:30 half past seven\n9:00 nine o'clock", ["7:30=half past seven", "9:00=nine o'clock"]],
  [
    "several numbered pairs on a line",
    "1. apple 苹果 2. pear 梨  3. peach 桃\n4. grape 葡萄",
    ["apple=苹果", "pear=梨", "peach=桃", "grape=葡萄"],
  ],
  [
    "numbered meanings",
    "run - 1. correr 2. huir\nsee - 1. ver 2. mirar",
    ["run=1. correr 2. huir", "see=1. ver 2. mirar"],
  ],
  [
    "two spaces before phonetics",
    "go (went, gone)\u00A0\u00A0[gəʊ] 去\nsee[siː]看",
    ["go (went, gone)=[gəʊ] 去", "see=[siː]看"],
  ],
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
    "Anki's notes",
    '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nx1\tVerbs\t<b>run</b>[sound:a.mp3]\t"<div class=""x"">correr</div>huir&nbsp;&amp; 1 &lt; 2"\tunit1',
    ["run=correr huir & 1 < 2"],
  ],
  ["Anki's notes without HTML", "#separator:Semicolon\n#html:false\n<b>;bold", ["<b>=bold"]],
  ["Anki's notes from a spreadsheet", "#separator:Comma,\n#html:false,\ncat,gato", ["cat=gato"]],
  ["the same, with another separator", '"#separator:tab";\n#html:true;\n<i>a, b</i>;c - d', ["a, b=c - d"]],
  ["a comment above Anki's lines", "# my deck\n#separator:tab\n#guid column:1\nq7\tcat\tgato", ["cat=gato"]],
  ["Anki's column names", "#separator:Pipe\n#columns:Pinyin|Mine|Yours\nmāo|猫|cat", ["猫=cat"]],
  ["Excel's line that names the separator", "sep=;\na,b;c,d", ["a,b=c,d"]],
  ["a cloze that is the whole field", "#html:true\n{{c1::Paris}}\tcapital of France", ["Paris=capital of France"]],
  ["ids that do not count up", "3,cat,猫\n17,dog,犬\n42,cow,牛", ["cat=猫", "dog=犬", "cow=牛"]],
  ["repeated labels", "food,egg,huevo\nfood,ham,jamón\nfood,tea,té", ["egg=huevo", "ham=jamón", "tea=té"]],
  [
    "named columns that are nearly empty",
    "francais;sens2;allemand;sens2\nchien;;Hund;\nchat;matou;Katze;Kater\njour;;Tag;",
    ["chien=Hund", "chat=Katze", "jour=Tag"],
  ],
  ["languages in their own words, without accents", "turkce,ingilizce\nkedi,cat", ["kedi=cat"]],
  ["a dictionary's lines", "cat n.猫,猫科动物\nrun v.跑,经营", ["cat=n.猫,猫科动物", "run=v.跑,经营"]],
  [
    "the same, with phonetics",
    "cat [kæt] n. 猫;猫科\nlook after v.照顾",
    ["cat=[kæt] n. 猫;猫科", "look after=v.照顾"],
  ],
  [
    "the same, with a verb's forms",
    "go (went, gone) [gəʊ] 去\nsee[siː]看",
    ["go (went, gone)=[gəʊ] 去", "see=[siː]看"],
  ],
  [
    "columns lined up with spaces",
    "cat       el gato, la gata\nice cream  helado",
    ["cat=el gato, la gata", "ice cream=helado"],
  ],
  [
    "days, which are no line numbers",
    "1. Mai - Tag der Arbeit\n3. Oktober - Tag der Einheit",
    ["1. Mai=Tag der Arbeit", "3. Oktober=Tag der Einheit"],
  ],
  ["definitions of two lines", "go\twent\ngone\n\nsee\tsaw\nseen", ["go=went gone", "see=saw seen"]],
  ["Word's line break", "ice\vcream\thelado", ["ice cream=helado"]],
])("reads %s, and asks nothing", async (_, text, pairs) => {
  expect(await read(text)).toMatchObject({ pairs, doubts: [] });
});

test("each skipped row has its line in the file, and its reason", async () => {
  const long = "字".repeat(MAX_SIDE_LENGTH);
  const text = `Week 2\n\nWord,Meaning\ncat,"a\nb"\ndog,\n\ncat,a b\nx,${long}\ny,${long}!\n,cow`;
  expect(await read(text)).toMatchObject({
    pairs: ["cat=a b", `x=${long}`],
    skipped: ["1 title", "3 header", "6 missing-side", "8 repeated", "10 too-long", "11 missing-side"],
  });
});

// Each answer is shown by its first example. The proposed one has a star.
test.each([
  ["two separators", "a;b,c\nd;e,f", "table", ["*a=b,c", "a;b=c"]],
  ["subtraction in a CSV", "5 - 3,2\n9 - 4,5", "table", ["*5 - 3=2", "5=3,2"]],
  ["a decimal comma after =", "1/2 = 0,5", "table", ["*1/2=0,5", "1/2 = 0=5"]],
  ["a row with a cell more", "see,ver\nrun,correr,huir\ngo,ir", "table", ["*run=correr,huir", "run=correr"]],
  ["days in a row", "1. Mai - a\n24. Dez - b\n25. Dez - c", "table", ["*1. Mai=a", "Mai=a"]],
  ["alternate lines", "run\ncorrer, huir\nsee\nver, mirar", "table", ["*run=correr, huir", "correr=huir"]],
  ["alternate lines in two scripts", "Week 1\ncat\n猫\ndog\n狗", "table", ["*cat=猫", ""]],
  ["lines that may alternate", "cat\ngato\ndog\nperro", "table", ["*", "cat=gato"]],
  [
    "phrases on alternate lines",
    "ice cream\nhelado\nthank you\ngracias\nthe milk\nla leche",
    "table",
    ["*ice cream=helado", "ice=cream"],
  ],
  ["labelled lines", "Q: 2+2\nA: 4\nQ: 3+3\nA: 6", "table", ["*Q: 2+2=A: 4", "Q=2+2", "Q:=2+2"]],
  ["two words to a line", "el gato\nthe cat\nel perro\nthe dog", "table", ["*el=gato", "el gato=the cat"]],
  ["HTML that Anki has not marked", "10<sup>2</sup>\t100", "table", ["*10<sup>2</sup>=100", "10²=100"]],
  ["three columns", "cat,gato,chat\ndog,perro,chien", "columns", ["*cat=gato", "cat=chat", "gato=chat"]],
  ["three languages", "tagalog,spanish,english\npusa,gato,cat", "columns", ["*gato=cat", "pusa=gato", "pusa=cat"]],
  [
    "two meanings",
    ",Definition,French translation\nwarm,not cold,tiède",
    "columns",
    ["*not cold=tiède", "warm=not cold", "warm=tiède"],
  ],
  ["half a header", "Verb,Meaning\ngo,ir", "header", ["Verb=Meaning", "*go=ir"]],
  ["language codes", "en,es\ngo,ir", "header", ["en=es", "*go=ir"]],
  [
    "a header that nothing names",
    "Fruit,Its name\napple,苹果\npear,梨\npeach,桃\nplum,李子",
    "header",
    ["Fruit=Its name", "*apple=苹果"],
  ],
  ["words that could name a column", "English,英语\nname,名字", "header", ["*English=英语", "name=名字"]],
  ["opposites", "big - small\n\nquestion - answer\nup - down", "header", ["*big=small", "up=down"]],
  ["a title with a dash", "Food - La comida\n\negg - huevo\nham - jamón", "header", ["Food=La comida", "*egg=huevo"]],
])("asks about %s", async (_, text, doubt, examples) => {
  const { doubts, questions } = await read(text);
  const { answers } = questions.find((question) => question.doubt === doubt);
  expect(doubts).toEqual([doubt]);
  expect(answers.map((each) => (each.isCurrent ? "*" : "") + (each.examples[0]?.join("=") ?? ""))).toEqual(examples);
  for (const answer of answers) {
    const answered = await read(text, {}, answer.choices);
    expect(answered.doubts).toEqual([]);
    expect(answered.pairs).toEqual(expect.arrayContaining(answer.examples.map((sides) => sides.join("="))));
  }
});

test.each([
  ["a colon", "cat: gato\ncow: vaca\ndog:perro\nhen : gallina\npig: cerdo", "dog=perro"],
  ["a dash", "T-shirt - camiseta\ncow - vaca\ndog- perro\nhen -gallina\npig - cerdo", "dog=perro"],
  ["a dash that mostly has none", "cat-gato\ncow-vaca\nT-shirt - camiseta\nhen-gallina", "T-shirt=camiseta"],
  ["a semicolon", `${"cat; gato\n".repeat(9)}dog;perro`, "dog=perro"],
])("where the spaces around %s are uneven, one answer makes a pair of every line", async (_, text, pair) => {
  const { doubts, questions } = await read(text);
  expect(doubts).toEqual(["table"]);
  const answered = await Promise.all(questions[0].answers.map(({ choices }) => read(text, {}, choices)));
  const { pairs } = answered.find((each) => each.pairs.includes(pair));
  expect(pairs).toHaveLength(new Set(text.split("\n")).size);
});

test("a word with a hyphen is not cut unless the user says so", async () => {
  expect(await read("cat - gato\nT-shirt\ncow - vaca\npig - cerdo")).toMatchObject({
    skipped: ["2 missing-side"],
    doubts: ["table"],
  });
});

test("a meaning after several spellings is among the answers", async () => {
  const { questions } = await read("马\t馬\tma3\tmǎ\thorse\n鱼\t魚\tyu2\tyú\tfish");
  const { state, answers } = questions.find(({ doubt }) => doubt === "columns");
  expect(state).toBe("open");
  expect(answers.map(({ examples }) => examples[0])).toContainEqual(["马", "horse"]);
});

test("numbers that alone tell the sides apart are kept", async () => {
  expect(await read("1. Person - ich\n2. Person - du")).toMatchObject({
    pairs: ["1. Person=ich", "2. Person=du"],
    doubts: ["table"],
  });
});

test("a title is the deck's name, and a header is listed wherever it stands", async () => {
  expect((await read("Food - La comida\n\negg - huevo\nham - jamón")).imported.title).toBe("Food - La comida");
  expect(await read("question - answer\nup - down\nquestion - answer")).toMatchObject({
    pairs: ["up=down"],
    skipped: ["1 header", "3 header"],
  });
});

test("answers hold for an edited list, unless it lacks what they chose", async () => {
  const choices = { columns: { a: 0, b: 2 }, isSwapped: true };
  expect(await read("Pets\ncat,gato,chat", {}, choices)).toMatchObject({ pairs: ["chat=cat"], doubts: [] });
  expect((await read("cat,gato", {}, choices)).pairs).toEqual(["gato=cat"]);
});

test.each([
  ["10<sup>2</sup> m<SUP>-1</SUP>", "10² m⁻¹"],
  ["H<sub>2</sub>O, 1<sup><b>è</b>re</sup>", "H₂O, 1ᵉ\u0300ʳᵉ"],
  ["e<sup>i&pi;</sup> k<sub>B</sub>", "e^(iπ) k_(B)"],
  ['x<span style="vertical-align: super">n+1</span>', "xⁿ⁺¹"],
  ["<s>a</s>b", "a\u0336b"],
  ["<ruby>漢<rp>(</rp><rt>かん<rp>)</rp></ruby>字", "漢字"],
  ["a<br>b<ul><li>c<li>d</ul><!-- e --><style>p{}</style>", "a b c d"],
  ["&eacute;&#x732B;&nbsp;1 < 2", "é猫 1 < 2"],
])("Anki's %s is %s", async (html, text) => {
  expect((await read(`#html:true\n${html}\tx`)).pairs).toEqual([`${text}=x`]);
});

test("a cloze pairs with what fills it, and a side that is no text is skipped", async () => {
  const notes = [
    "{{c1::Paris}} is in {{c2::France::country}}\tmore",
    "cat\tgato",
    "<img src=a.png>\t[sound:a.mp3]",
    "<del>old</del>\tviejo",
    "{{c1::a {{c2::b}}}} c\t",
    "dog\t#N/A",
  ];
  expect(await read(["#html:true", ...notes].join("\n"))).toMatchObject({
    pairs: ["[…] is in [country]=Paris, France", "cat=gato"],
    skipped: ["4 unreadable", "5 struck", "6 unreadable", "7 error"],
    imported: { unused: [2] },
  });
});

test("a header's languages are the sides'", async () => {
  expect((await read("法语,English\nchat,cat")).imported.languages).toEqual({ a: "fr", b: "en" });
});

describe("Excel's encodings", () => {
  const SPANISH = "niño;boy\n¿Qué tal?;How are you?\naño;year";
  const POLISH = "cat;kot\nbed;łóżko\nhand;ręka";
  const pairsIn = (text) => text.replaceAll(";", "=").split("\n");

  test.each([
    ["gbk", [], "apple;苹果\nbook;书\ncat;猫\ndog;狗"],
    ["big5", [], "apple;蘋果\nbook;書\ncat;貓\ndog;狗"],
    ["shift_jis", [], "apple;りんご\nbook;本\ncat;猫\ndog;犬"],
    ["win1252", [], SPANISH],
    ["win1252", ["*", "zh-CN"], SPANISH],
    ["win1252", ["en"], "6 ÷ 2;3\n8 ÷ 4;2\n3 × 3;9"],
    ["win1252", ["de"], "cat;Katze\ndoor;Tür\nstreet;Straße\ngirl;Mädchen"],
    ["win1250", ["pl-PL", "en"], POLISH],
    ["win1254", ["tr", "en"], "milk;süt\nlight;ışık\ntree;ağaç"],
    ["win1251", ["en", "ru"], "cat;кошка\ndog;собака\nhouse;дом\nwater;вода"],
    ["win874", ["th"], "cat;แมว\ndog;สุนัข"],
  ])("%s is proposed to a user of %j, who is asked", async (encoding, languages, text) => {
    expect(await read(iconv.encode(text, encoding), { languages })).toMatchObject({
      pairs: pairsIn(text),
      doubts: ["encoding"],
    });
  });

  test("a Chinese file from a Chinese user needs no question", async () => {
    expect((await read(iconv.encode("apple;苹果\nbook;书", "gbk"), { languages: ["zh-CN"] })).doubts).toEqual([]);
  });

  test("each answer shows the same words, and the right one can be chosen", async () => {
    const file = iconv.encode(POLISH, "win1250");
    const { answers } = (await read(file)).questions[0];
    expect(answers[0].examples.flat()).toEqual(["³ó¿ko", "rêka"]);
    const { choices } = answers.find(({ examples }) => examples.join() === "łóżko,ręka");
    expect(await read(file, choices, choices)).toMatchObject({ pairs: pairsIn(POLISH), doubts: [] });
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
  expect(await read("a\tb\nc\nd\n\n".repeat(4000))).toBe("too-many-pairs");
  expect((await read(`#html:true\n${"<b>".repeat(1_000_000)}\tx`)).skipped).toEqual(["2 unreadable"]);
});

test.each([
  ["a dash may be a minus or a bullet", "- 5 + 3 = -2\n- 4 + 1 = -3", ["- 5 + 3", "-2"]],
  ["a side has the likeliest separator in it", "x + 2 = 5, x = 3\n2x = 8, x = 4", ["x + 2 = 5", "x = 3"]],
])("where %s, the user is asked, and can keep their sums", async (_, text, sum) => {
  const { doubts, questions } = await read(text);
  expect(doubts).toContain("table");
  expect(questions.find(({ doubt }) => doubt === "table").answers.flatMap(({ examples }) => examples)).toContainEqual(
    sum,
  );
});
