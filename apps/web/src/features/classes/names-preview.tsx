import {
  MAX_PUPIL_NAME_LENGTH,
  MAX_PUPILS,
  type NamesDoubt,
  type NamesPreview,
  type NamesQuestion,
} from "@tilerace/protocol";
import { Check, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { IconButton } from "../../ui/button.tsx";
import { Fold } from "../../ui/fields.tsx";
import { TextInput } from "../../ui/form.tsx";
import type { NameRow } from "./name-rows.ts";
import type { NameList } from "./use-name-list.ts";
import questionStyles from "../../ui/question.module.css";
import styles from "./names-preview.module.css";

/** Up to this many skipped rows are shown expanded. */
const MAX_ROWS_EXPANDED = 8;
/** A whole school's list would freeze a phone. One that can be saved is shorter than this. */
const MAX_ROWS_SHOWN = 2 * MAX_PUPILS;

interface PreviewProps {
  list: NameList;
  preview: NamesPreview;
  rows: NameRow[];
}

/** The reader's questions, the names as they will be saved, and what was skipped. */
export function NamesPreviewPanel({ list, preview: { questions, skipped, unused }, rows }: PreviewProps): JSX.Element {
  const show = (question: NamesQuestion): JSX.Element => <Question key={question.doubt} {...question} list={list} />;
  const settled = questions.filter(({ state, answers }) => state === "settled" && answers.length > 1);
  const present = rows.filter(({ warning, isKept }) => warning === "in-class" && !isKept).length;
  const correct = (key: string, text: string | null): void =>
    list.change({ corrections: { ...list.draft.corrections, [key]: text } });

  return (
    <section class="stack" aria-label={t("lists.preview")} aria-busy={list.isReading}>
      {questions.filter(({ state }) => state !== "settled").map(show)}
      {rows.length > 0 && (
        <div>
          <h3>{t("classes.list.found", { count: rows.length })}</h3>
          <p class="quiet small">{t("classes.list.correct")}</p>
          {present > 0 && <p class="highlight">{t("classes.list.present", { count: present })}</p>}
        </div>
      )}
      <ol class={`columns ${styles.names}`}>
        {rows.slice(0, MAX_ROWS_SHOWN).map(({ key, text, isKept, warning }, index) => (
          <li key={key}>
            <TextInput
              aria-label={t("classes.list.name", { number: index + 1 })}
              aria-invalid={warning === "invalid"}
              autocomplete="off"
              spellcheck={false}
              disabled={!isKept}
              value={text}
              onText={(typed) => correct(key, typed)}
            />
            <IconButton
              icon={isKept ? X : Plus}
              label={t(isKept ? "classes.list.leaveOut" : "classes.list.putBack", { name: text })}
              onClick={() => correct(key, isKept ? null : text)}
            />
            {warning && (
              <small class="highlight">
                {warning === "invalid" ? t("refusal.bad-pupil-name") : t(`classes.list.warnings.${warning}`)}
              </small>
            )}
          </li>
        ))}
      </ol>
      {unused.length > 0 && (
        <p class="quiet small">
          {`${t("lists.unused", { count: unused.length })}: `}
          {unused.map((column, index) => [index > 0 && " · ", <bdi key={index}>{column}</bdi>])}
        </p>
      )}
      {skipped.length > 0 && (
        <Fold title={t("lists.skipped", { count: skipped.length })} open={skipped.length <= MAX_ROWS_EXPANDED}>
          <ul class={`small ${styles.skipped}`}>
            {skipped.slice(0, MAX_ROWS_SHOWN).map(({ line, text, reason }, index) => (
              <li key={index} class="row wrap">
                <b>{t("lists.line", { line })}</b>
                <span>{t(`classes.list.reasons.${reason}`, { most: MAX_PUPIL_NAME_LENGTH })}</span>
                <bdi class="quiet ellipsis">{text}</bdi>
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {settled.length > 0 && <Fold title={t("lists.change")}>{settled.map(show)}</Fold>}
    </section>
  );
}

function Question({ doubt, state, answers, list }: NamesQuestion & { list: NameList }): JSX.Element {
  return (
    <fieldset class={questionStyles.question} data-open={state === "open"}>
      <legend>{t(`classes.list.questions.${doubt}`)}</legend>
      <div>
        {answers.map(({ choices, isCurrent, label, examples }, index) => (
          <button key={index} aria-pressed={isCurrent && state !== "open"} onClick={() => list.choose(choices)}>
            <small>
              {isCurrent && state !== "open" && <Check aria-hidden />}
              <bdi>{captionOf(doubt, label)}</bdi>
            </small>
            {examples.map((name, at) => (
              <span key={at} dir="auto">
                {name}
              </span>
            ))}
            {examples.length === 0 && <span>{t("classes.list.found", { count: 0 })}</span>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function captionOf(doubt: NamesDoubt, label: string): string {
  // A code page's name tells a teacher nothing.
  if (doubt === "encoding") return "";
  if (doubt === "group") return label || t("classes.list.everyone");
  return doubt === "table" && /^\p{P}$/u.test(label) ? t("lists.separators.sign", { sign: label }) : label;
}
