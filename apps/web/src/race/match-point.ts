import type { RaceCard } from "@tilerace/protocol";
import { t } from "../platform/language/index.ts";
import { nameOf } from "../ui/racer-name.tsx";

/** "Match point" or "Decider", if a win in this race would end its series. */
export function matchPointText({ stakes, entrants }: RaceCard): string | undefined {
  const { score = [], needed = 0 } = stakes ?? {};
  const close = entrants.filter((_, seat) => needed > 1 && score[seat] === needed - 1);
  if (close.length === 0) return undefined;
  if (close.length === entrants.length) return t("picture.decider");
  return close.length === 1 ? t("picture.matchPointFor", { name: nameOf(close[0]!) }) : t("picture.matchPoint");
}
