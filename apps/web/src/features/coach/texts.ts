import type { Millis } from "@tilerace/engine";
import { t } from "../../platform/language/index.ts";

export function secondsText(time: Millis): string {
  return t("coach.seconds", { seconds: (time / 1000).toFixed(1) });
}
