import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { download } from "../../browser/download.ts";
import { api } from "../../browser/guest.ts";
import { toastFailure } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";

/** A plain link could not carry the owner's token. */
export function ResultsButton({
  of,
  id,
  title,
}: {
  of: "contests" | "tournaments";
  id: string;
  title: string;
}): JSX.Element {
  const save = (): Promise<void> =>
    api()
      .results(of, id)
      .then((file) => download(new File([file], `${title}.csv`, { type: "text/csv" })), toastFailure);
  return (
    <button class="button grow" onClick={save}>
      <Download aria-hidden />
      {t("contests.download")}
    </button>
  );
}
