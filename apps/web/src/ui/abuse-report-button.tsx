import type { ReportRequest } from "@tilerace/protocol";
import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { Confirm } from "./dialog.tsx";
import { toast, toastFailure } from "./toasts.tsx";
import styles from "./abuse-report-button.module.css";

interface AbuseReportButtonProps {
  report: ReportRequest;
  isIconOnly?: boolean;
  /** The reported racer's name, where several racers each have a button. */
  racer?: string;
}

/** Sends an abuse report to the site's operator, after asking. */
export function AbuseReportButton({ report, isIconOnly, racer }: AbuseReportButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const label = t(`report.${report.kind}`);
  const title = racer === undefined ? label : t("report.racer", { name: racer });
  const send = (): Promise<void> =>
    api()
      .call("POST reports", { body: report })
      .then(() => toast(t("report.thanks")), toastFailure);

  return (
    <>
      <button
        class={`text-link ${styles.button} ${isIconOnly ? styles.iconOnly : ""}`}
        aria-label={title}
        title={title}
        onClick={() => setAsking(true)}
      >
        <Flag aria-hidden />
        {!isIconOnly && label}
      </button>
      {isAsking && (
        <Confirm title={title} yes={t("report.send")} onYes={send} onClose={() => setAsking(false)}>
          {report.kind === "race" && <p>{t("report.raceText")}</p>}
          <p>{t("report.text")}</p>
        </Confirm>
      )}
    </>
  );
}
