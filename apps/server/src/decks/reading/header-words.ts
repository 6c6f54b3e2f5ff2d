import { DECK_LANGUAGES, MAX_SIDE_LENGTH, type Row } from "@tilerace/protocol";

/** What a column holds. A `side` may be the front or the back. A `detail` is used only if no better column exists. */
export type Role = "front" | "back" | "side" | "detail" | "note" | "number";

/** Dictionary abbreviations. */
export const PARTS_OF_SPEECH = "n|v|vt|vi|adj|adv|a|ad|prep|pron|conj|num|art|int|aux";
/** Digits, Latin letters, and other letters. */
export const KINDS_OF_TEXT = [/\d/, /\p{sc=Latin}/u, /[^\p{sc=Latin}\P{L}]/u];

/** Each line is one meaning, in English and Chinese and here and there in other languages. */
const WORDS: Record<Role, string[]> = {
  front: [
    "word words term terms vocabulary vocab phrase expression 单词 單詞 單字 单字 词语 詞語 語詞 词汇 詞彙 字彙 生词 生詞 生字 词 詞 术语 術語 短语 片語 词组 単語 wort begriff vokabel mot terme palabra término palavra parola woord słowo slovo kelime слово 단어 ことば",
    "question questions prompt clue problem 问题 問題 题目 題目 题 frage pregunta",
    "sum sums equation 算式 口算",
    "front side-a 正面 前面 vorderseite recto",
  ],
  back: [
    "meaning meanings definition definitions translation translations 意思 释义 釋義 翻译 翻譯 解释 解釋 含义 含義 定义 定義 词义 詞義 字義 译文 譯文 意义 意義 意味 訳 bedeutung übersetzung traduction définition sens significado traducción definición tradução traduzione vertaling betekenis tłumaczenie znaczenie překlad anlam anlamı çeviri перевод значение 뜻 의미",
    "answer answers result solution 答案 回答 结果 結果 得数 答え antwort réponse respuesta",
    "back side-b 背面 反面 后面 後面 rückseite verso",
  ],
  side: [
    "country 国家 國家 land pays país",
    "capital 首都 hauptstadt capitale",
    "element 元素",
    "symbol 符号 符號",
    "name 名称 名稱 名字",
    "animal 动物 動物",
    "hanzi kanji character characters simplified traditional 汉字 漢字 简体 簡體 繁体 繁體",
  ],
  detail: [
    "pinyin 拼音 zhuyin 注音",
    "pronunciation phonetic phonetics ipa reading kana romaji 音标 音標 读音 讀音 发音 發音 読み 読み方",
    "example examples sentence 例句 例子 句子 beispiel exemple ejemplo",
  ],
  note: [
    "note notes remark remarks comment comments hint 备注 備註 注释 註釋 笔记 筆記 说明 說明 提示 notiz bemerkung",
    "tag tags category type topic 标签 標籤 类别 類別 分类 分類",
    "unit lesson chapter level page 单元 單元 课 課 等级 等級",
    "pos part-of-speech 词性 詞性 品詞",
  ],
  number: ["# no nr id number index guid 序号 序號 编号 編號 番号"],
};

interface Meaning {
  role: Role;
  language?: string;
}

const MEANINGS = new Map<string, Meaning>();
function addWords(words: string[], meaning: Meaning): void {
  for (const word of words.map(normalizeHeading)) if (!MEANINGS.has(word)) MEANINGS.set(word, meaning);
}

for (const [role, lines] of Object.entries(WORDS)) {
  for (const line of lines) addWords(line.split(" "), { role: role as Role });
}
// The name of each language, in each of them.
const DISPLAY_NAMES = DECK_LANGUAGES.map((reader) => new Intl.DisplayNames(reader, { type: "language" }));
for (const language of DECK_LANGUAGES) {
  const names = DISPLAY_NAMES.map((namer) => namer.of(language.slice(0, 2))!);
  // 英语, 英語 and 英文 are all usual.
  const forms = names.flatMap((name) => ["$&", "语", "語", "文"].map((ending) => name.replace(/[语語文]$/, ending)));
  if (language === "zh-CN") forms.push("mandarin", "汉语", "漢語", "華語", "國語");
  addWords(forms, { role: "side", language });
}

const KNOWN_WORD = new RegExp(
  [...MEANINGS.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((word) => (/^[a-z]/.test(word) ? `(?<![a-z])${word}(?![a-z])` : word))
    .join("|"),
  "g",
);

/** People leave accents out of a column's name: "francais", "turkce". */
function normalizeHeading(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F]/g, "")
    .replaceAll(/[_()-]/g, " ");
}

/** The meanings of a cell that has only known words, such as "English word" or "释义（中文）". */
function meaningsIn(cell: string): Meaning[] {
  const text = normalizeHeading(cell.slice(0, MAX_SIDE_LENGTH));
  const isKnown = /^[\s\p{P}]*\d?$/u.test(text.replaceAll(KNOWN_WORD, ""));
  return isKnown ? Array.from(text.matchAll(KNOWN_WORD), ([word]) => MEANINGS.get(word)!) : [];
}

/** A column's role and language, from its name. In "English example", "example" decides the role. */
export function headingOf(cell: string): Partial<Meaning> {
  const meanings = meaningsIn(cell);
  const { role } = meanings.findLast((meaning) => meaning.role !== "side") ?? meanings[0] ?? {};
  return { role, language: meanings.find(({ language }) => language)?.language };
}

/** A header has two column names with different meanings. So "word, 单词" is a pair, not a header. */
export function isHeader({ cells }: Row): boolean {
  const [first, ...others] = cells.map(meaningsIn).filter((meanings) => meanings.length > 0);
  return others.some(
    (meanings) => meanings.length !== first!.length || meanings.some((each) => !first!.includes(each)),
  );
}
