import { filledIn, type Row, type Table } from "@tilerace/protocol";
import { exportedTable, withoutApostrophes } from "../export.ts";
import { ankiRows } from "./anki.ts";
import { isHeader } from "./header-words.ts";
import { isRule, MOST_ROWS, tidyRows } from "./rows.ts";
import { rejoined, splitLines, splitQuoted } from "./split.ts";
import { tableOf } from "./table.ts";

interface Separator {
  mark: string;
  /** What a row that it cuts counts for. A sign that is common inside a side counts for less. */
  weight: number;
  /** For one that people type. Without it the mark itself cuts, and a cell can be in quotes. */
  pattern?: RegExp;
}

const CJK = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]`;

const SEPARATORS: Separator[] = [
  { mark: "\t", weight: 3 },
  { mark: ";", weight: 1 },
  { mark: ",", weight: 0.99 },
  { mark: "|", weight: 1.1, pattern: /\|/ },
  // Quizlet lets its user make one up.
  { mark: "→", weight: 0.97, pattern: /[-=]>|→|\/{2,}|#{2,}|:{2,}|@{2,}|~{2,}|%{2,}|\${2,}|-{2,}/ },
  { mark: "=", weight: 0.96, pattern: /=/ },
  { mark: "-", weight: 0.95, pattern: /[-–—](?=\s|$)(?<=\S\s+.)|——/ },
  { mark: "; ", weight: 0.86 },
  { mark: ", ", weight: 0.85 },
  { mark: "，", weight: 0.8 },
  { mark: "；", weight: 0.79 },
  { mark: ":", weight: 0.84, pattern: /:(?=\s)|：/ },
  // "ice cream 冰淇淋", "苹果 apple", and columns that are lined up with spaces.
  {
    mark: " ",
    weight: 0.82,
    pattern: new RegExp(
      String.raw`(?=\s)(?:(?<=^[\w .'’-]*[\w.])\s+(?=${CJK})|(?<=^${CJK}+)\s+(?=\p{Script=Latin})|(?<=\S) {2,}(?=\S))`,
      "u",
    ),
  },
  { mark: " ", weight: 0.5, pattern: /\s(?=\S+\s*$)(?<=^\s*\S+\s)/ },
];

/** A separator is judged on so many rows, of at most so many characters in all. */
const SAMPLE = { rows: 200, characters: 100_000 };
/** A separator that weighs less than this must cut most rows, or one phrase in a list of words would be a pair. */
const SURE_WEIGHT = 0.9;
/** A runner-up with this share of the best score is offered, and with the larger share it is asked about. */
const [OFFERED, IN_DOUBT] = [0.5, 0.85];
const MOST_TABLES = 3;
const LIST_MARK = /^[ \t]*(?:\d{1,4}(?:[.)][ \t]+|[、．）] *|\.(?=\p{L}))|[-*•][ \t]+)(?=\S)/gmu;

/** A text as a table, by each separator that may be meant, the likeliest first. */
export function tablesInText(raw: string): Table[] {
  const text = raw.replaceAll(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replaceAll("\uFEFF", "");
  const anki = ankiRows(text, MOST_ROWS + 1);
  if (anki) return [tableOf(anki.separator, tidyRows(anki.rows))];

  const rankings = formsOf(text).map((form) => ({ form, ranked: separatorsFor(form) }));
  const { form, ranked } = rankings.find((each) => each.ranked[0]!.score > 0) ?? rankings.at(-1)!;
  const best = ranked[0]!.score;

  return ranked
    .filter(({ score }, index) => index === 0 || (index < MOST_TABLES && score > OFFERED * best))
    .map(({ separator }) => {
      const name = separator.mark[0]!;
      const found = cut(form, separator, MOST_ROWS + 1);
      const rows = tidyRows(/[\s→]/.test(name) ? found : rejoined(found, separator.mark));
      const table =
        exportedTable(name, rows.map(withoutApostrophes)) ??
        tableOf(name, name === "|" ? rows.filter((row) => !isRule(row)) : rows);
      if (ranked[1]!.score > IN_DOUBT * best) table.doubts.push("table");
      return table;
    });
}

/** The plainer list that a text may be, with a card to a line or without its bullets or numbers, and then the text. */
function formsOf(text: string): string[] {
  const sample = text.slice(0, SAMPLE.characters);
  const lines = sample.match(/^.*\S/gm)?.length ?? 0;
  // Quizlet can put a semicolon between cards.
  if (lines === 1 && text.split(";", 2).filter((card) => /[\t,]| - /.test(card)).length === 2)
    return [text.replaceAll(";", "\n"), text];
  const isMarked = (sample.match(LIST_MARK)?.length ?? 0) > lines / 2;
  return isMarked ? [text.replaceAll(LIST_MARK, ""), text] : [text];
}

/** The best first, and of those with the same sign only the best. */
function separatorsFor(text: string): { separator: Separator; score: number }[] {
  const sample = text.slice(0, SAMPLE.characters);
  return SEPARATORS.map((separator) => ({ separator, score: scoreOf(cut(sample, separator, SAMPLE.rows), separator) }))
    .toSorted((a, b) => b.score - a.score)
    .filter(
      ({ separator }, index, all) => all.findIndex((each) => each.separator.mark[0] === separator.mark[0]) === index,
    );
}

function cut(text: string, { mark, pattern }: Separator, most: number): Row[] {
  return pattern ? splitLines(text, pattern, most) : splitQuoted(text, mark, most);
}

function scoreOf(rows: Row[], { weight, pattern }: Separator): number {
  const cutRows = rows.filter(({ cells }) => cells.length > 1);
  const pairs = tidyRows(cutRows).filter((row) => filledIn(row) > 1);
  if (pairs.length <= (weight < SURE_WEIGHT ? rows.length / 2 : cutRows.length / 4)) return 0;

  // A comma with a space after it is as likely to be prose, and a quote after that space was not read as one.
  const shareOf = ({ cells }: Row): number =>
    pattern ? 1 : cells.some((cell) => /^ +"/.test(cell)) ? 0.5 : cells[1]!.startsWith(" ") ? 0.9 : 1;
  const score = weight * cutRows.reduce((sum, row) => sum + shareOf(row), 0);
  return pairs.slice(0, 3).some(isHeader) ? 2 * score : score;
}
