import type { Amount } from "@tilerace/engine";
import { t } from "../platform/language/index.ts";

/** "3 pairs", "5 steps", "200 points" or "1.4 s". */
export function amountText({ by, unit }: Amount): string {
  if (unit === "time") return t("award.seconds", { seconds: (by / 1000).toFixed(by < 10 ? 3 : by < 1000 ? 2 : 1) });
  return t(`picture.units.${unit}`, { count: by });
}
