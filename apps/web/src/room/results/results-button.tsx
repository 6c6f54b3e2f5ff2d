import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from "@tilerace/protocol";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { download } from "../../platform/download.ts";
import { api } from "../../platform/guest.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

const LABELS = { csv: "contests.download", xlsx: "standings.downloadXlsx" } as const;

interface ResultsButtonProps {
  of: "contests" | "tournaments";
  id: string;
  title: string;
}

/** Downloads a report, in either kind of file. A plain link could not carry the owner's token. */
export function ResultsButton({ of, id, title }: ResultsButtonProps): JSX.Element {
  const save = (format: SpreadsheetFormat): Promise<void> =>
    (of === "contests"
      ? api().call("GET contests/:id/results.:format", { id, format })
      : api().call("GET tournaments/:code/results.:format", { code: id, format })
    ).then((file) => download(new File([file], `${title}.${format}`, { type: file.type })), toastFailure);
  return (
    <>
      {SPREADSHEET_FORMATS.map((format) => (
        <Button key={format} grow icon={Download} label={t(LABELS[format])} onClick={() => save(format)} />
      ))}
    </>
  );
}
