import { t } from "../../platform/language/index.ts";

/** The name of a knockout's round that has this many matches. */
export function stageName(matches: number): string {
  const name = ({ 1: "final", 2: "semi", 4: "quarter" } as const)[matches];
  return name ? t(`tournament.stages.${name}`) : t("tournament.stages.last", { all: 2 * matches });
}
