import { keyOfPair, type Pair } from "@tilerace/engine";
import type { Columns, DeckPreview, Doubt, Table } from "./deck-replies.ts";
import { importTable, widthOf } from "./deck-table.ts";

const MAX_EXAMPLES = 2;
/** How many rows are searched for an answer's examples. */
const EXAMPLE_ROWS = 30;

/** The user's answers. `table` is a table's key, and `header` an index into its `starts`. */
export interface ListChoices {
  encoding?: string;
  table?: string;
  header?: number;
  columns?: Columns;
  isSwapped?: boolean;
}

export interface ListAnswer {
  /** All the choices, once this answer is given. */
  choices: ListChoices;
  /** The preview's pairs follow this answer. */
  isCurrent: boolean;
  /** The user's own words under this answer: each is the two sides of a pair, or a word alone. */
  examples: string[][];
  /** The answer's labels: encodings, a table's name, or the names of two columns. */
  names: string[];
}

export interface ListQuestion {
  doubt: Doubt;
  /** `settled` means that the file is clear, though the user may still choose otherwise. */
  state: "open" | "answered" | "settled";
  answers: ListAnswer[];
}

/** Applies the user's choices to a preview. Returns the resulting table, and the questions to show about it. */
export function questionsAbout(preview: DeckPreview, given: ListChoices): { table: Table; questions: ListQuestion[] } {
  const { tables, samples = [] } = preview;
  const keys = tables.map(
    ({ name }, at) => `${tables.slice(0, at).filter((each) => each.name === name).length}${name}`,
  );
  const proposed = tables[keys.indexOf(given.table ?? "")] ?? tables[0]!;
  const choices = validChoices(given, keys, proposed);
  const table = withChoices(proposed, choices);
  const { encoding, isSwapped } = choices;

  function answer(choice: ListChoices): Omit<ListAnswer, "isCurrent" | "names"> {
    const next = withChoices(proposed, { ...choices, ...choice });
    const { pairs } = importTable({ ...next, rows: next.rows.slice(0, next.first + EXAMPLE_ROWS) });
    return { choices: { ...choices, ...choice }, examples: examplesOf(pairs) };
  }

  const differences = differencesBetween(tables);
  const answers: Record<Doubt, ListAnswer[]> = {
    encoding: samples.map(({ encodings, words }) => ({
      choices: { ...choices, encoding: encodings.find((each) => each === preview.encoding) ?? encodings[0] },
      isCurrent: encodings.includes(preview.encoding!),
      examples: words.map((word) => [word]),
      names: encodings,
    })),
    table: tables.map((each, at) => ({
      choices: { ...(each === proposed ? choices : { encoding, isSwapped }), table: keys[at] },
      isCurrent: each === proposed,
      examples: examplesOf(differences[at]!),
      names: [each.name],
    })),
    header: proposed.starts.map(({ first }, header) => ({
      ...answer({ header }),
      isCurrent: first === table.first,
      names: [],
    })),
    columns: pairingsOf(proposed).map((columns) => ({
      ...answer({ columns }),
      isCurrent: isSamePairing(columns, table.columns),
      names: [columns.a, columns.b].map((column) => table.rows[table.header ?? -1]?.cells[column] ?? ""),
    })),
  };

  const questions = (Object.keys(answers) as Doubt[]).map((doubt): ListQuestion => {
    const isOpen = proposed.doubts.includes(doubt);
    const state = choices[doubt] === undefined ? (isOpen ? "open" : "settled") : "answered";
    return { doubt, state, answers: answers[doubt] };
  });
  return { table, questions: questions.filter((each) => each.answers.length > 1) };
}

/** Drops the choices that an edit of the list has made impossible. */
function validChoices(choices: ListChoices, keys: string[], { starts, rows }: Table): ListChoices {
  const { table, header = 0, columns, encoding, isSwapped } = choices;
  if (table !== undefined && !keys.includes(table)) return { encoding, isSwapped };
  return {
    ...choices,
    ...(header >= starts.length && { header: undefined }),
    ...(columns && Math.max(columns.a, columns.b) >= widthOf(rows) && { columns: undefined }),
  };
}

function withChoices(table: Table, { header, columns = table.columns, isSwapped }: ListChoices): Table {
  const start = table.starts[header ?? -1] ?? table;
  return {
    ...table,
    first: start.first,
    header: start.header,
    title: start.title,
    columns: isSwapped ? { a: columns.b, b: columns.a } : columns,
  };
}

/** Every pairing of two candidate columns, with the proposed one first. */
function pairingsOf({ columns, candidates }: Table): Columns[] {
  const all = candidates.flatMap((a) => candidates.filter((b) => b > a).map((b) => ({ a, b })));
  return [columns, ...all.filter((each) => !isSamePairing(each, columns))];
}

function isSamePairing(x: Columns, y: Columns): boolean {
  return (x.a === y.a && x.b === y.b) || (x.a === y.b && x.b === y.a);
}

/** Each table's pairs, sorted so that those which best tell it from the other tables come first. */
function differencesBetween(tables: Table[]): Pair[][] {
  if (tables.length === 1) return [[]];
  const pairs = tables.map((table) => importTable(table).pairs);
  const counts = new Map<string, number>();
  for (const key of pairs.flat().map(keyOfPair)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return pairs.map((each) => each.toSorted((x, y) => counts.get(keyOfPair(x))! - counts.get(keyOfPair(y))!));
}

function examplesOf(pairs: Pair[]): string[][] {
  return pairs.slice(0, MAX_EXAMPLES).map(({ a, b }) => [a.text ?? "", b.text ?? ""]);
}
