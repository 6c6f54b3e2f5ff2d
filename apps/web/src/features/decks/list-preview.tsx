import { MAX_SIDE_LENGTH, type SkippedRow, type Table } from "@tilerace/protocol";
import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { columnText, ListQuestions } from "./list-questions.tsx";
import { PairList, usePage } from "./pagination.tsx";
import type { ListImport } from "./use-list-import.ts";
import editorStyles from "./editor.module.css";
import styles from "./list-preview.module.css";

/** Up to this many skipped rows or unused columns are shown expanded. */
const MAX_ROWS_EXPANDED = 8;

/** Previews an import: the open questions, the pairs found, and what was skipped. */
export function ListPreview({ list }: { list: ListImport }): JSX.Element | null {
  const { error, table, imported, isReading, choices } = list;
  if (error && !isReading) {
    return (
      <>
        <Problem>{failureText(error)}</Problem>
        <Button label={t("action.retry")} onClick={list.retry} />
      </>
    );
  }
  if (!table || !imported) return isReading ? <p class="quiet">{t("lists.reading")}</p> : null;

  const { pairs, unused, skipped } = imported;
  return (
    <section class="panel stack" aria-label={t("lists.preview")} aria-busy={isReading}>
      <div class="row spread wrap">
        <h2>{t("lists.found", { count: pairs.length })}</h2>
        <SwapButton onSwap={() => list.choose({ ...choices, isSwapped: !choices.isSwapped })} />
      </div>
      {pairs.length === 0 && !list.isAsking && <p class={editorStyles.warning}>{t("refusal.no-pairs")}</p>}
      <ListQuestions list={list} table={table} />
      {unused.length > 0 && (
        <details open={unused.length <= MAX_ROWS_EXPANDED}>
          <summary>{t("lists.unused", { count: unused.length })}</summary>
          <ul class={`quiet small ${styles.unusedColumns}`}>
            {unused.map((column) => (
              <li key={column}>{columnText(table, column)}</li>
            ))}
          </ul>
        </details>
      )}
      {skipped.length > 0 && <Skipped table={table} skipped={skipped} />}
      <PairList pairs={pairs} />
    </section>
  );
}

export function SwapButton({ onSwap }: { onSwap: () => void }): JSX.Element {
  return <Button icon={ArrowLeftRight} label={t("decks.swap")} onClick={onSwap} />;
}

function Skipped({ table, skipped }: { table: Table; skipped: SkippedRow[] }): JSX.Element {
  const { start, end, chooser } = usePage(skipped.length);
  const cellsAt = new Map(table.rows.map(({ line, cells }) => [line, cells]));
  return (
    <details open={skipped.length <= MAX_ROWS_EXPANDED}>
      <summary>{t("lists.skipped", { count: skipped.length })}</summary>
      {chooser}
      <ul class={`small ${styles.skipped}`} data-part="skipped">
        {skipped.slice(start, end).map(({ line, reason }) => (
          <li key={line}>
            <b>{t("lists.line", { line })}</b>
            <span>{t(`lists.reasons.${reason}`, { most: MAX_SIDE_LENGTH })}</span>
            <bdi class="quiet ellipsis">{cellsAt.get(line)!.filter(Boolean).join(" · ")}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}
