import { range, SIDES } from "@tilerace/engine";
import { LEGACY_ENCODINGS, LONGEST_SIDE, topOf, type SkippedRow, type Table } from "@tilerace/protocol";
import { ArrowLeftRight, FileUp, X } from "lucide-preact";
import type { JSX } from "preact";
import { Select, Switch } from "../../controls/fields.tsx";
import { FileButton } from "../../controls/file-button.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { Problem } from "../../controls/notice.tsx";
import { failureText } from "../../controls/toasts.tsx";
import { useDroppedFile } from "../../controls/use-dropped-file.ts";
import { language, t } from "../../language/index.ts";
import { PairList, usePage } from "./pages.tsx";
import type { List } from "./use-list.ts";

const EXAMPLE = "apple - 苹果\nlibrary - 图书馆\n3 × 4 - 12";
const LONGEST_LABEL = 30;
/** So few skipped rows are shown without being asked for. */
const FEW_SKIPPED = 8;

/** Where a list is pasted, or its file is chosen or dropped. */
export function ListBox({
  list,
  pasted,
  onPaste,
}: {
  list: List;
  pasted: string;
  onPaste: (text: string) => void;
}): JSX.Element {
  useDroppedFile(list.setFile);
  if (list.file) {
    return (
      <div class="row spread">
        <b dir="auto">{list.file.name}</b>
        <IconButton icon={X} label={t("decks.removeFile")} onClick={() => list.setFile(undefined)} />
      </div>
    );
  }
  return (
    <>
      <textarea
        class="list-text"
        aria-label={t("decks.paste")}
        placeholder={`${t("decks.pasteHint")}\n\n${EXAMPLE}`}
        spellcheck={false}
        autocapitalize="off"
        value={pasted}
        onInput={(event) => onPaste(event.currentTarget.value)}
      />
      <div class="row wrap">
        <FileButton
          class="button"
          icon={FileUp}
          label={t("action.chooseFile")}
          accept=".csv,.tsv,.txt,.xlsx,text/*"
          onFile={list.setFile}
        />
        <small class="quiet">{t("decks.fileHint")}</small>
      </div>
    </>
  );
}

/** The pairs that a list gives, the choices that led to them, and the rows that gave none. */
export function ListPreview({ list }: { list: List }): JSX.Element | null {
  const { error, table, imported, isReading } = list;
  if (error && !isReading) {
    return <Problem>{failureText(error)}</Problem>;
  }
  if (!table || !imported) return isReading ? <p class="quiet">{t("decks.reading")}</p> : null;

  const { a, b } = table.columns;
  return (
    <section class="panel stack" aria-label={t("decks.preview")} aria-busy={isReading}>
      <div class="row spread wrap">
        <h2>{t("decks.found", { count: imported.pairs.length })}</h2>
        <SwapButton onSwap={() => list.setTable({ ...table, columns: { a: b, b: a } })} />
      </div>
      {imported.pairs.length === 0 && <p class="doubt">{t("refusal.no-pairs")}</p>}
      {[...table.doubts, ...(list.preview!.encoding ? ["encoding" as const] : [])].map((doubt) => (
        <p key={doubt} class="doubt">
          {t(`decks.doubts.${doubt}`)}
        </p>
      ))}
      <Questions list={list} table={table} />
      {imported.skipped.length > 0 && <Skipped table={table} skipped={imported.skipped} />}
      <PairList pairs={imported.pairs} />
    </section>
  );
}

export function SwapButton({ onSwap }: { onSwap: () => void }): JSX.Element {
  return (
    <button class="button" onClick={onSwap}>
      <ArrowLeftRight aria-hidden />
      {t("decks.swap")}
    </button>
  );
}

function Questions({ list, table }: { list: List; table: Table }): JSX.Element {
  const { tables, encoding } = list.preview!;
  const { rows, header, columns } = table;
  const guess = tables.find((each) => each.rows === rows)!;
  const first = rows[header ?? topOf(rows)]?.cells ?? [];
  const options = range(Math.max(2, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1))).map((value) => ({
    value,
    label: `${value + 1}. ${first[value]?.slice(0, LONGEST_LABEL) ?? ""}`,
  }));
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  const blanks: Record<string, string> = { "\t": t("decks.tab"), " ": t("decks.space") };

  return (
    <div class="list-questions">
      {SIDES.map((side) => (
        <Select
          key={side}
          label={t(`decks.sides.${side}`)}
          value={columns[side]}
          options={options}
          onChange={(column) => list.setTable({ ...table, columns: { ...columns, [side]: column } })}
        />
      ))}
      <Switch
        label={t("decks.hasHeader")}
        value={header !== undefined}
        onChange={(has) => list.setTable({ ...table, header: has ? (guess.header ?? topOf(rows)) : undefined })}
      />
      {tables.length > 1 && (
        <Select
          label={t("decks.table")}
          value={tables.indexOf(guess)}
          options={tables.map(({ name }, value) => ({
            value,
            label: Object.hasOwn(blanks, name) ? blanks[name]! : name,
          }))}
          onChange={(index) => list.setTable(tables[index]!)}
        />
      )}
      {encoding && (
        <Select
          label={t("decks.encoding")}
          value={encoding}
          options={Object.entries(LEGACY_ENCODINGS).map(([value, tags]) => ({
            value,
            label: tags.map((tag) => names.of(tag)).join(", "),
          }))}
          onChange={list.setEncoding}
        />
      )}
    </div>
  );
}

function Skipped({ table, skipped }: { table: Table; skipped: SkippedRow[] }): JSX.Element {
  const { start, end, chooser } = usePage(skipped.length);
  const cellsAt = new Map(table.rows.map(({ line, cells }) => [line, cells]));
  return (
    <details open={skipped.length <= FEW_SKIPPED}>
      <summary>{t("decks.skipped", { count: skipped.length })}</summary>
      {chooser}
      <ul class="skipped">
        {skipped.slice(start, end).map(({ line, reason }) => (
          <li key={line}>
            <b>{t("decks.line", { line })}</b>
            <span>{t(`decks.reasons.${reason}`, { most: LONGEST_SIDE })}</span>
            <bdi class="quiet">{cellsAt.get(line)!.filter(Boolean).join(" · ")}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}
