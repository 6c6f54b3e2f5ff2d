import { Download, FolderOpen, Sheet } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../platform/download.ts";
import { runInSlices } from "../../platform/time-slices.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Problem } from "../../ui/notice.tsx";
import { toast } from "../../ui/toasts.tsx";
import { useDroppedFile } from "../../ui/use-dropped-file.ts";
import { t } from "../../platform/language/index.ts";
import { keyOf, type Category } from "../../practice/category.ts";
import type { Solve } from "../../practice/solve.ts";
import { MAX_FILE_BYTES, parseSolves, serializeSolves } from "../../practice/solves-file.ts";
import { importSolves, allLists, solvesIn, withReplays } from "../../practice/store.ts";
import { session } from "../../practice/use-solves.ts";
import { Button } from "../../ui/button.tsx";

interface ImportExportProps {
  /** The solves that are shown. */
  solves: Solve[];
  category: Category;
  onImported: () => void;
}

/** The CSV has the list that is shown. The file has every session, and is the one that imports again. */
export function ImportExport({ solves, category, onImported }: ImportExportProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function run(job: () => Promise<void>): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    try {
      await job();
    } catch (error) {
      console.warn(error);
      setProblem(t("practice.failed", { cause: (error as Error).name }));
    }
    setBusy(false);
  }

  async function saveCsv(): Promise<void> {
    const { solvesCsv } = await import("../../practice/solves-csv.ts");
    const csv = await runInSlices(solvesCsv(await withReplays(solves), session.value, category));
    const name = keyOf(category).replace("size=", "").replaceAll(/\W/g, "-");
    download(new File([csv], `tilerace-${name}.csv`, { type: "text/csv" }));
  }

  async function saveFile(): Promise<void> {
    const all = await Promise.all((await allLists()).map(solvesIn));
    const parts = await runInSlices(serializeSolves(await withReplays(all.flat())));
    download(new File(parts, "tilerace-solves.json", { type: "application/json" }));
  }

  async function load(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES)
      return setProblem(t("practice.faults.too-large", { megabytes: MAX_FILE_BYTES / 1e6 }));
    const read = await runInSlices(parseSolves(await file.text()));
    if (!read.ok) return setProblem(t(`practice.faults.${read.reason}`, { number: read.number }));
    const count = await importSolves(read.value);
    toast(t("practice.imported", { count, known: read.value.length - count }));
    onImported();
  }

  useDroppedFile((file) => run(() => load(file)));
  return (
    <>
      <div class="row wrap" aria-busy={isBusy}>
        <Button
          small
          icon={Sheet}
          label={t("practice.csv")}
          disabled={isBusy || solves.length === 0}
          onClick={() => run(saveCsv)}
        />
        <Button small icon={Download} label={t("practice.export")} disabled={isBusy} onClick={() => run(saveFile)} />
        <FileButton
          class="button small"
          icon={FolderOpen}
          label={t("practice.import")}
          accept=".json,application/json"
          onFile={(file) => run(() => load(file))}
        />
      </div>
      {isBusy && <p class="quiet">{t("action.loading")}</p>}
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}
