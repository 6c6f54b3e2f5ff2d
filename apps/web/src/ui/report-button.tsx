import type { ReportRequest } from "@tilerace/protocol";
import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { Confirm } from "./dialog.tsx";
import { toast, toastFailure } from "./toasts.tsx";
import styles from "./report-button.module.css";

/** Tells whoever runs the site. `isTerse` leaves the words to a screen reader. */
export function ReportButton({ report, isTerse }: { report: ReportRequest; isTerse?: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const label = t(`report.${report.kind}`);
  const send = (): Promise<void> =>
    api()
      .call("POST reports", { body: report })
      .then(() => toast(t("report.thanks")), toastFailure);

  return (
    <>
      <button
        class={`text-link ${isTerse ? styles.terse : styles.button}`}
        aria-label={label}
        title={label}
        onClick={() => setAsking(true)}
      >
        <Flag aria-hidden />
        {!isTerse && label}
      </button>
      {isAsking && (
        <Confirm title={label} yes={t("report.send")} onYes={send} onClose={() => setAsking(false)}>
          <p>{t("report.text")}</p>
        </Confirm>
      )}
    </>
  );
}
