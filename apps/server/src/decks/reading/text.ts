import type { Row } from "@tilerace/protocol";
import { EXPORT_HEADER, unescapeRow } from "../export.ts";
import { DIRECTIVE, HEAD_LINES } from "./anki.ts";
import { alternateLines, withContinuations, withOverflow, withoutListMarks, withUnevenSpaces } from "./layouts.ts";
import { splitRows, scoreOf, SEPARATORS, signOf, type Separator } from "./separators.ts";
import { MAX_LIST_ROWS, withCells, type Cell, type Sheet } from "./sheet.ts";

/** How much of the text is used to score separators. */
const SAMPLE = { rows: 200, characters: 100_000 };
/** Shares of the best score. Above the first, another separator is offered. Above the second, the user is asked. */
const [OFFER_RATIO, ASK_RATIO] = [0.5, 0.8];
const MAX_SEPARATORS = 3;
const MAX_SHEETS = 6;
const SEPARATOR_NAMES: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  space: " ",
  pipe: "|",
  colon: ":",
};
/** A separator that the file declares outweighs any that is guessed. */
const DECLARED_WEIGHT = 100;
const CARD_NUMBER = /(?:^|(?<=\S[ \t]{0,20})[ \t])\d{1,4}[.)、．] ?(?=\p{L})/gmu;
const MARKUP = /<\/[a-z]+>|<br ?\/?>|&nbsp;/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!)$/;
/** Markdown draws one under a table's header. */
const MARKDOWN_RULE = /^\|? *:?-{3,}:? *\|[ :|-]*$/gm;

/** Each way to cut a text that may be meant, the likeliest first. */
export function parseText(text: string): Sheet[] {
  const exported = EXPORT_HEADER.exec(text)?.[1];
  if (exported) {
    const rows = splitRows(text, { mark: exported, weight: DECLARED_WEIGHT }, MAX_LIST_ROWS + 2).map(unescapeRow);
    return [{ name: exported, separator: exported, rows, isLikely: true }];
  }

  const directives = text.split("\n", HEAD_LINES).filter((line) => DIRECTIVE.test(line));
  const sheets =
    directives.length > 0
      ? splitBySeparators(text, directives)
      : withoutListMarks(oneCardPerLine(text).replaceAll(MARKDOWN_RULE, ""), (list) => {
          const cuts = splitBySeparators(list, []).flatMap((sheet) => withUnevenSpaces(list, sheet));
          return alternateLines(list, cuts.map(withContinuations)).flatMap(withOverflow);
        });

  // Anki's older exports are HTML, and do not say so.
  const mayBeHtml = !directives.some((line) => /#html:/i.test(line)) && MARKUP.test(text);
  return sheets
    .flatMap((sheet) => (mayBeHtml && sheet.name === "\t" ? [sheet, { ...sheet, name: "HTML", isHtml: true }] : sheet))
    .slice(0, MAX_SHEETS)
    .map((sheet) => ({ ...sheet, rows: sheet.rows.map(withErrors) }));
}

/** Quizlet can put a semicolon between cards, and a worksheet has several numbered ones on a line. */
function oneCardPerLine(text: string): string {
  const numbers = Array.from(text.slice(0, SAMPLE.characters).matchAll(CARD_NUMBER), ([mark]) => Number.parseInt(mark));
  if (numbers.length > 2 && numbers.every((number, index) => number === index + 1))
    return text.replaceAll(CARD_NUMBER, (mark) => mark.replace(/^[ \t]/, "\n"));

  const isCards =
    !text.trim().includes("\n") && text.split(";", 2).filter((card) => /[\t,:]| - /.test(card)).length > 1;
  return isCards ? text.replaceAll(";", "\n") : text;
}

function splitBySeparators(text: string, directives: string[]): Sheet[] {
  const sample = directives.reduce((rest, line) => rest.replace(line, ""), text.slice(0, SAMPLE.characters));
  const ranked = [...directives.flatMap(declaredSeparators), ...SEPARATORS]
    .map((separator) => ({ separator, score: scoreOf(splitRows(sample, separator, SAMPLE.rows), separator) }))
    .toSorted((x, y) => y.score - x.score)
    .filter((one, index, all) => all.findIndex((each) => signOf(each.separator) === signOf(one.separator)) === index);

  const best = ranked[0]!.score;
  if (best === 0)
    return [{ name: "", separator: " ", rows: splitRows(text, undefined, MAX_LIST_ROWS + 1), isLikely: true }];
  const offered = ranked
    .slice(0, MAX_SEPARATORS)
    .filter(({ score }) => score > OFFER_RATIO * best)
    .map((each) => ({ ...each, rows: splitRows(text, each.separator, MAX_LIST_ROWS + 1 + directives.length) }));
  // In "x + 2 = 5, x = 3" the likeliest typed sign cuts too often, and the next one just once.
  const splitsTooOften = offered[0]!.separator.pattern && offered[0]!.rows.every(({ cells }) => cells.length > 2);
  return offered.map(({ separator, score, rows }) => ({
    name: signOf(separator),
    separator: separator.mark,
    rows,
    isLikely: score > ASK_RATIO * best || (splitsTooOften === true && rows.every(({ cells }) => cells.length === 2)),
  }));
}

/** A spreadsheet that saves the file again pads this line with its own separator, which then is the true one. */
export function declaredSeparators(directive: string): Separator[] {
  const [, name, padding] = /^"?(?:#separator:|sep=) *([a-z]+|[^"])"?([,;\t]?)/i.exec(directive) ?? [];
  return name ? [{ mark: padding || (SEPARATOR_NAMES[name.toLowerCase()] ?? name), weight: DECLARED_WEIGHT }] : [];
}

function withErrors(row: Row): Row {
  const cells = row.cells.map((text): Cell => ({ text, fault: SPREADSHEET_ERROR.test(text) ? "error" : null }));
  return withCells(row, cells);
}
