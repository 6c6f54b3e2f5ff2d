import { Parser } from "htmlparser2";
import { cellOf, type Run } from "./rich-text.ts";
import { cellsOf, withCells, type Cell, type Sheet } from "./sheet.ts";

/** A header line of Anki's, such as `#html:true`, or Excel's `sep=;`. */
export const DIRECTIVE = /^"?(#(?:separator|html|tags|columns|notetype|deck|if matches|\w+ column):|sep=)(.*)/i;
/** Directives are looked for in this many lines at the top. */
export const HEAD_LINES = 30;

/** A longer field is not parsed: it cannot be a side, and parsing takes time quadratic in the depth of tags. */
const MAX_FIELD_LENGTH = 20_000;
const BREAKS = new Set("br div p li tr td th hr h1 h2 h3 h4 h5 h6 dt dd blockquote".split(" "));
const SOUND = /\[(?:sound:|\/?anki:)[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::((?:(?!\{\{|\}\}|::).)*)(?:::((?:(?!\{\{|\}\}).)*))?\}\}/gs;

/** Each style with the tags and the CSS that set it. Ruby annotations are hidden, as they are in a workbook. */
const STYLES: [RegExp, RegExp, Style][] = [
  [/^sup$/, /vertical-align:\s*super/, { vertAlign: "superscript" }],
  [/^sub$/, /vertical-align:\s*sub/, { vertAlign: "subscript" }],
  [/^(s|del|strike)$/, /line-through/, { strikethrough: true }],
  [/^(style|script|rt|rp)$/, /display:\s*none/, { isHidden: true }],
];

type Style = Omit<Run, "text"> & { isHidden?: boolean };

/** Follows Anki's directives and reads its clozes. It works on cells, as a spreadsheet may have saved the export again. */
export function withAnkiSyntax(sheet: Sheet): Sheet {
  const head = sheet.rows.slice(0, HEAD_LINES).map(({ cells }) => DIRECTIVE.exec(cells.join(sheet.separator)));
  const valuesOf = (key: RegExp): string[] => head.flatMap((found) => (found && key.test(found[1]!) ? found[2]! : []));
  const isHtml = sheet.isHtml || valuesOf(/html/i).some((value) => /true/i.test(value));
  const header = head.findIndex((found) => found?.[1]!.toLowerCase() === "#columns:");
  const end = head.findLastIndex(Boolean);

  const rows = sheet.rows.flatMap((row, index) => {
    if (index === header) return { ...row, cells: row.cells.with(0, row.cells[0]!.replace(DIRECTIVE, "$2")) };
    if (index <= end) return head[index] ? [] : { ...row, skip: "title" as const };
    const fields = cellsOf(row).map((cell) => (cell.fault ? cell : fieldOf(cell.text, isHtml)));
    return withCells(row, withoutClozes(fields));
  });
  const excludedColumns = valuesOf(/ column:/i).map((column) => Number.parseInt(column, 10) - 1);
  return {
    ...sheet,
    rows,
    headerLine: sheet.rows[header]?.line,
    excludedColumns: [...(sheet.excludedColumns ?? []), ...excludedColumns],
  };
}

/** A field with nothing but a picture or a sound keeps its source, so that the preview can show what was skipped. */
function fieldOf(source: string, isHtml: boolean): Cell {
  if (isHtml && source.length > MAX_FIELD_LENGTH) return { text: source, fault: "unreadable" };
  const silent = source.replaceAll(SOUND, "");
  const cell = isHtml ? cellOf(runsIn(silent)) : { text: silent };
  const hasMedia = silent !== source || (isHtml && /<(?:img|audio|video|svg)\b/i.test(source));
  return hasMedia && !cell.text.trim() ? { text: source, fault: "unreadable" } : cell;
}

function runsIn(html: string): Run[] {
  const [runs, styles]: [Run[], Style[]] = [[], [{}]];
  const breakAt = (tag: string): unknown => BREAKS.has(tag) && runs.push({ text: " " });
  new Parser({
    onopentag(tag, { style: css = "" }) {
      const own = STYLES.filter(([tags, rule]) => tags.test(tag) || rule.test(css)).map((each) => each[2]);
      styles.push(Object.assign({}, styles.at(-1), ...own) as Style);
      breakAt(tag);
    },
    onclosetag(tag) {
      styles.pop();
      breakAt(tag);
    },
    ontext(text) {
      const [style, last] = [styles.at(-1), runs.at(-1)];
      if (style?.isHidden) return;
      // The parser emits each entity separately, so text in the same style is joined.
      if (last && last.vertAlign === style?.vertAlign && last.strikethrough === style?.strikethrough) last.text += text;
      else runs.push({ ...style, text });
    },
  }).end(html);
  return runs;
}

/** Turns a cloze into two cells: the sentence with gaps, and its answers. The next field moves to the row's end. */
function withoutClozes(cells: Cell[]): Cell[] {
  const column = cells.findIndex(
    ({ text, fault }) => !fault && text.length <= MAX_FIELD_LENGTH && text.search(CLOZE) >= 0,
  );
  if (column < 0) return cells;
  const { text } = cells[column]!;
  const answer = { text: Array.from(text.matchAll(CLOZE), (gap) => gap[1]).join(", ") };
  if (!text.replaceAll(CLOZE, "").trim()) return cells.with(column, answer);

  const question = text.replaceAll(CLOZE, (_, __, hint?: string) => `[${hint || "…"}]`);
  if (question.search(CLOZE) >= 0) return cells.with(column, { text, fault: "unreadable" });
  return [...cells.toSpliced(column, 2, { text: question }, answer), ...cells.slice(column + 1, column + 2)];
}
