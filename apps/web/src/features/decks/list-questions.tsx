import { range, SIDES } from "@tilerace/engine";
import { LEGACY_ENCODINGS, widthOf, type Doubt, type ListQuestion, type Table } from "@tilerace/protocol";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { Fold, Select } from "../../ui/fields.tsx";
import { language, t } from "../../platform/language/index.ts";
import type { ListImport } from "./use-list-import.ts";
import styles from "../../ui/question.module.css";
import editorStyles from "./editor.module.css";

const MAX_COLUMN_TEXT = 60;
const MAX_NAMES = 3;
const BLANKS = { "\t": "tab", " ": "space", "\n": "lines", "": "none" } as const;

/** The questions about an ambiguous list, and below them, collapsed, the choices that were clear. */
export function ListQuestions({ list, table }: { list: ListImport; table: Table }): JSX.Element {
  const { questions, choices, choose } = list;
  // Choosing an encoding removes its doubt, but its question must stay in the same place.
  const isAsked = ({ doubt }: ListQuestion): boolean => doubt === "encoding" || table.doubts.includes(doubt);
  const show = (question: ListQuestion): JSX.Element => <Question key={question.doubt} {...question} list={list} />;
  const columns = range(widthOf(table.rows)).map((value) => ({ value, label: columnText(table, value) }));

  return (
    <>
      {questions.filter((question) => isAsked(question) && question.state !== "settled").map(show)}
      <Fold title={t("lists.change")} class={editorStyles.choices}>
        <div class={editorStyles.questions}>
          {SIDES.map((side) => (
            <Select
              key={side}
              label={t(`decks.sides.${side}`)}
              value={table.columns[side]}
              options={columns}
              onChange={(column) => {
                const { a, b } = table.columns;
                const next = column === a || column === b ? { a: b, b: a } : { a, b, [side]: column };
                choose({ ...choices, columns: next, isSwapped: false });
              }}
            />
          ))}
        </div>
        {questions.filter((each) => each.doubt !== "columns" && (!isAsked(each) || each.state === "settled")).map(show)}
      </Fold>
    </>
  );
}

function Question({ doubt, state, answers, list }: ListQuestion & { list: ListImport }): JSX.Element {
  return (
    <fieldset class={styles.question} data-open={state === "open"}>
      <legend>{t(`lists.questions.${doubt}`)}</legend>
      <div>
        {answers.map(({ choices, isCurrent, names, examples }, index) => (
          <button key={index} aria-pressed={isCurrent && state !== "open"} onClick={() => list.choose(choices)}>
            <small>
              {isCurrent && state !== "open" && <Check aria-hidden />}
              {doubt === "header" ? t(index === 0 ? "lists.keepRow" : "lists.skipRow") : captionOf(doubt, names)}
            </small>
            {examples.map((sides, at) => (
              <span key={at}>{sides.map((side, place) => [place > 0 && " = ", <bdi key={place}>{side}</bdi>])}</span>
            ))}
            {examples.length === 0 && <span>{t("lists.found", { count: 0 })}</span>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function captionOf(doubt: Doubt, names: string[]): string {
  if (doubt === "columns") return names.filter(Boolean).join(" · ");
  if (doubt === "encoding") {
    const namer = new Intl.DisplayNames(language.value, { type: "language" });
    return LEGACY_ENCODINGS[names[0]!]!.slice(0, MAX_NAMES)
      .map((tag) => namer.of(tag))
      .join(", ");
  }
  const name = names[0]!;
  if (Object.hasOwn(BLANKS, name)) return t(`lists.separators.${BLANKS[name as keyof typeof BLANKS]}`);
  return /^[^\p{L}\p{N}]$/u.test(name) ? t("lists.separators.sign", { sign: name }) : name;
}

/** Describes a column by its number, its name and its first words. */
export function columnText({ rows, first, header }: Table, column: number): string {
  const name = rows[header ?? -1]?.cells[column];
  const words = rows.slice(first).flatMap(({ cells }) => cells[column] || []);
  const text = `${column + 1}. ${name ? `${name}: ` : ""}${words.slice(0, MAX_COLUMN_TEXT).join(" · ")}`;
  return text.length > MAX_COLUMN_TEXT ? `${Array.from(text).slice(0, MAX_COLUMN_TEXT).join("")}…` : text;
}
