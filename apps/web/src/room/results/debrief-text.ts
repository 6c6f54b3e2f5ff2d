import type { RaceView } from "@tilerace/client";
import type { Debrief } from "@tilerace/engine";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { amountText } from "../../race/amount.ts";
import { nameOf } from "../../ui/racer-name.tsx";

export const QUARTER_NAMES = ["first", "second", "third", "last"] as const;

/** The sentence is about the loser, who reads it as "you". */
export function debriefText(
  verdict: NonNullable<Debrief["verdict"]>,
  { card, seat }: Pick<RaceView, "card" | "seat">,
): string {
  if (!("loser" in verdict)) return t(`debrief.${verdict.kind}`);
  const words: Record<string, string> = { name: nameOf(card.entrants[verdict.loser]!), at: clockTime(verdict.at) };
  if ("margin" in verdict) words.margin = amountText(verdict.margin);
  if ("left" in verdict) words.left = amountText(verdict.left);
  if ("amount" in verdict) words.amount = amountText(verdict.amount);
  if (verdict.kind === "quarter") {
    words.quarter = t(`debrief.quarters.${QUARTER_NAMES[verdict.quarter]!}`);
    if (verdict.isAtLeast) words.amount = t("debrief.atLeast", { amount: words.amount! });
  }
  return t(`debrief.${verdict.kind}.${verdict.loser === seat ? "you" : "other"}`, words);
}
