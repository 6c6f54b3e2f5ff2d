import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import { language, t } from "../platform/language/index.ts";
import styles from "./audience.module.css";

/** How many are watching, if anyone is. */
export function Audience({ count = 0 }: { count?: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class={styles.audience} role="img" aria-label={t("room.spectatorCount", { count })}>
      <Eye aria-hidden />
      {count.toLocaleString(language.value)}
    </span>
  );
}
