import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import styles from "./notice.module.css";

/** A whole page that is on its way. It shows after a moment, so that a quick one does not flicker. */
export function Loading(): JSX.Element {
  return (
    <main class={`quiet center ${styles.notice} ${styles.loading}`}>
      <p role="status">{t("action.loading")}</p>
    </main>
  );
}
