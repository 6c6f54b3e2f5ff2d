import { range, refuse, type Parsed } from "@tilerace/engine";
import {
  ClassName,
  MAX_PUPILS,
  widthOf,
  type NamesChoices,
  type NamesDoubt,
  type NamesPreview,
  type NamesQuestion,
} from "@tilerace/protocol";
import type { ListRefusal } from "../../decks/jobs.ts";
import { parseFile } from "../../decks/reading/file.ts";
import { MAX_LIST_ROWS, normalizeRows, type Sheet } from "../../decks/reading/sheet.ts";
import { proposeLayouts, type Columns, type Layout } from "./columns.ts";
import { entriesOf, type Entry } from "./entries.ts";
import { headingsAt } from "./headings.ts";
import { splitNames } from "./split.ts";
import { proposeStarts, textOf, titleOf, type Start } from "./start.ts";

const MAX_EXAMPLES = 3;
/** An answer's examples come from so many rows. */
const EXAMPLE_ROWS = 20;
/** PDF, RTF, XML, HTML and JSON are text, but not lists. Some registers save HTML as `.xls`. */
const DOCUMENT = /^(?:\xEF\xBB\xBF)?\s*(?:%PDF|\{\\rtf|<[?!]|<(?:html|table|meta|head)\b|\[?\s*\{\s*")/i;
const UNNAMED_SHEET =
  /^(?:sheet|hoja|planilha|folha|feuil|feuille|tabelle|лист|ورقة|工作表|シート|시트|trang.tính) ?\d*$/i;
/** Each question's answer decides what the later ones are about. */
const ORDER: NamesDoubt[] = ["encoding", "table", "header", "columns", "group"];

interface Option<Value> {
  key: string;
  value: Value;
  label: string;
  examples: string[];
}

/** Asks questions in `ORDER`, and keeps them. */
class Interview {
  readonly questions: NamesQuestion[] = [];
  readonly #choices: NamesChoices;

  constructor(choices: NamesChoices) {
    this.#choices = choices;
  }

  /** The option that the user chose, or else `proposed`. */
  ask<Value>(doubt: NamesDoubt, options: Option<Value>[], isSure: boolean, proposed = options[0]): Value | undefined {
    const chosen = options.find(({ key }) => key === this.#choices[doubt]);
    const current = chosen ?? proposed;
    const earlier = ORDER.slice(0, ORDER.indexOf(doubt)).flatMap((each) =>
      this.#choices[each] === undefined ? [] : [[each, this.#choices[each]]],
    );
    const answers = options.map((option) => ({
      choices: { ...(option === current ? this.#choices : Object.fromEntries(earlier)), [doubt]: option.key },
      isCurrent: option === current,
      label: option.label,
      examples: option.examples.slice(0, MAX_EXAMPLES),
    }));
    if (options.length > 1)
      this.questions.push({ doubt, state: chosen ? "answered" : isSure ? "settled" : "open", answers });
    return current?.value;
  }
}

/** Reads pupils' names from a file. Every row that is not empty gives a name, or is listed as skipped. */
export async function readNames(
  bytes: Buffer,
  choices: NamesChoices = {},
  languages: string[] = [],
): Promise<Parsed<NamesPreview, ListRefusal | "too-many-pupils">> {
  if (DOCUMENT.test(bytes.toString("latin1", 0, 100))) return refuse("not-a-list");
  const file = await parseFile(bytes, { encoding: choices.encoding, languages }, splitNames);
  if (!file.ok) return file;
  const { encoding, samples = [], isEncodingGuessed } = file.value;
  const interview = new Interview(choices);

  const encodings = samples.map(({ encodings: names, words }) => {
    const key = names.find((name) => name === encoding) ?? names[0]!;
    return { key, value: key, label: key, examples: words };
  });
  interview.ask(
    "encoding",
    encodings,
    !isEncodingGuessed,
    encodings.find(({ key }) => key === encoding),
  );

  const sheets = file.value.sheets.map((sheet) => ({ ...sheet, rows: normalizeRows(sheet.rows) }));
  const sheet = chooseSheet(sheets, interview);
  if (sheet.rows.length > MAX_LIST_ROWS) return refuse("too-many-pupils");
  return { ok: true, value: { ...readSheet(sheet, interview), questions: interview.questions } };
}

function chooseSheet(sheets: Sheet[], interview: Interview): Sheet {
  const all = sheets.map((sheet, at) => {
    const { names } = readSheet({ ...sheet, rows: sheet.rows.slice(0, MAX_PUPILS) }, new Interview({}));
    return { key: String(at), value: sheet, label: sheet.name, examples: names };
  });
  // A workbook's sheet is a likely list of pairs only if it has two columns, but names need just one.
  const isLikely = ({ value }: Option<Sheet>): boolean =>
    value.isHidden === undefined ? value.isLikely : !value.isHidden;
  const options = distinct(all.toSorted((x, y) => Number(isLikely(y)) - Number(isLikely(x))));
  const offered = options.some(isLikely) || sheets[0]!.isHidden !== undefined ? options : [];
  const isSure = offered.filter(isLikely).length === 1;
  return interview.ask("table", offered, isSure) ?? sheets[0]!;
}

function readSheet(sheet: Sheet, interview: Interview): Omit<NamesPreview, "questions"> {
  const { rows } = sheet;
  const { starts, isSure } = proposeStarts(rows);
  const startOptions = starts.map((start) => {
    const columns = columnsFrom(sheet, start);
    return {
      key: String(start.first),
      value: start,
      label: "",
      examples: examplesOf(columns, proposeLayouts(columns).layouts[0]),
    };
  });
  const start = interview.ask("header", distinct(startOptions), isSure) ?? starts[0]!;

  const columns = columnsFrom(sheet, start);
  const proposal = proposeLayouts(columns);
  const layoutOptions = proposal.layouts.map((layout) => ({
    key: layout
      .map(({ given, family, isAsWritten }) => `${given.join(".")}${isAsWritten ? "=" : "-"}${family.join(".")}`)
      .join("_"),
    value: layout,
    label: columnsIn(layout)
      .flatMap((column) => columns.labels[column] || [])
      .join(" + "),
    examples: examplesOf(columns, layout),
  }));
  const layout = interview.ask("columns", distinct(layoutOptions), proposal.isSure) ?? [];

  const { entries, group } = chooseGroup(entriesOf(columns, layout), columns, interview);
  const above = rows
    .slice(0, start.first)
    .map((row, at): Entry => ({ row, text: textOf(row), reason: at === start.header ? "header" : "title" }));
  const sheetName = sheet.isHidden === undefined || UNNAMED_SHEET.test(sheet.name) ? undefined : sheet.name;
  const title = titleOf(rows.slice(0, start.header ?? start.first));
  const taken = entries.filter(({ reason }) => !reason);

  return {
    names: taken.map(({ text }) => text),
    title: [entries.some(({ reason }) => reason === "other-group") ? group : title, group, sheetName].find(
      (text) => ClassName.safeParse(text).success,
    ),
    skipped: [...above, ...entries]
      .flatMap(({ row: { line }, text, reason }) => (reason ? { line, text, reason } : []))
      .toSorted((x, y) => x.line - y.line),
    unused: range(widthOf(columns.body)).flatMap((column) => {
      const cell = taken.find(({ row }) => row.cells[column])?.row.cells[column];
      return cell && !columnsIn(layout).includes(column) ? columns.labels[column] || cell : [];
    }),
  };
}

/** A set may draw on several forms, so they are all taken, unless that is more than a class can have. */
function chooseGroup(
  entries: Entry[],
  { headings }: Columns,
  interview: Interview,
): { entries: Entry[]; group?: string } {
  const taken = entries.filter(({ reason }) => !reason);
  const groupOf = ({ row }: Entry): string => row.cells[headings.indexOf("group")] ?? "";
  const groups = new Map(taken.map((entry): [string, Entry[]] => [groupOf(entry), []]));
  for (const entry of taken) groups.get(groupOf(entry))!.push(entry);
  if (groups.size < 2 || groups.size > MAX_PUPILS)
    return { entries, group: groups.size === 1 ? groupOf(taken[0]!) : undefined };

  const named = [...groups].filter(([name]) => name);
  const options = [["", taken] as const, ...named].map(([name, members], at) => ({
    key: String(at),
    value: name,
    label: name,
    examples: members.map(({ text }) => text),
  }));
  const group = interview.ask("group", options, taken.length <= MAX_PUPILS);
  const isOutside = (entry: Entry): boolean => !!group && !entry.reason && groupOf(entry) !== group;
  return { entries: entries.map((entry) => (isOutside(entry) ? { ...entry, reason: "other-group" } : entry)), group };
}

function columnsFrom({ rows, excludedColumns = [] }: Sheet, { first, header }: Start): Columns {
  const [labels, headings] = header === undefined ? [[], []] : [rows[header]!.cells, headingsAt(rows, header)];
  return { body: rows.slice(first), labels, headings, hidden: excludedColumns };
}

function columnsIn(layout: Layout): number[] {
  return layout.flatMap(({ given, family }) => [...given, ...family]);
}

function examplesOf(columns: Columns, layout: Layout = []): string[] {
  const entries = entriesOf({ ...columns, body: columns.body.slice(0, EXAMPLE_ROWS) }, layout);
  return entries.flatMap(({ text, reason }) => (reason ? [] : text));
}

/** Leaves out the options that give no names, or the same as an earlier one. */
function distinct<Value>(options: Option<Value>[]): Option<Value>[] {
  const prints = options.map(({ examples }) => examples.join("\n"));
  return options.filter((_, at) => prints[at] && prints.indexOf(prints[at]) === at);
}
