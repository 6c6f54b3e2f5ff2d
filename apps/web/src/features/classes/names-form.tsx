import { MAX_PUPILS } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ListBox } from "../../ui/list-box.tsx";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { rowsOf } from "./name-rows.ts";
import { NamesPreviewPanel } from "./names-preview.tsx";
import type { NameList } from "./use-name-list.ts";
import { useSubmit } from "./use-submit.tsx";

interface NamesFormProps {
  list: NameList;
  /** The names of the class's pupils. A new class has no such list, and may be saved with no names. */
  inClass?: string[];
  label: (count: number) => string;
  save: (names: string[]) => Promise<void>;
}

/** Takes a list of names, shows how it was read, and saves it. */
export function NamesForm({ list, inClass, label, save }: NamesFormProps): JSX.Element {
  const { draft, change, file, setFile, preview, error, isReading } = list;
  const rows = rowsOf(preview?.names ?? [], draft.corrections, inClass ?? []);
  const kept = rows.filter(({ isKept }) => isKept);
  const { submit, isBusy, problem } = useSubmit(() => save(kept.map(({ text }) => text)));

  function findObstacle(): string | undefined {
    if (!preview) return undefined;
    if (preview.questions.some(({ state }) => state === "open")) return t("lists.answerFirst");
    if (rows.length === 0) return t("refusal.no-names");
    if (kept.length + (inClass?.length ?? 0) > MAX_PUPILS) return t("refusal.too-many-pupils");
    return kept.some(({ warning }) => warning === "invalid") ? t("refusal.bad-pupil-name") : undefined;
  }
  const obstacle = findObstacle();
  const isReady = !isReading && error === undefined && !obstacle && (kept.length > 0 || !inClass);

  return (
    <>
      <ListBox
        placeholder={t("classes.list.placeholder")}
        hint={t("classes.list.hint")}
        pasted={draft.pasted}
        onPaste={(pasted) => change({ pasted })}
        file={file}
        onFile={setFile}
      />
      {preview && <NamesPreviewPanel list={list} preview={preview} rows={rows} />}
      {!preview && isReading && <p class="quiet">{t("lists.reading")}</p>}
      {error !== undefined && !isReading && (
        <>
          <Problem>{failureText(error)}</Problem>
          <Button label={t("action.retry")} onClick={list.retry} />
        </>
      )}
      {obstacle ? <Problem>{obstacle}</Problem> : problem}
      <Button primary large label={label(kept.length)} disabled={!isReady} aria-busy={isBusy} onClick={submit} />
    </>
  );
}
