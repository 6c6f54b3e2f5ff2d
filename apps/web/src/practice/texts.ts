import { splitsOf, timeAt, type Leg, type Millis, type Split } from "@tilerace/engine";
import { slideUi } from "../games/slide/ui.ts";
import { clockTime } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import { DNF } from "./averages.ts";
import type { Category } from "./category.ts";

/** To the millisecond, as speed-solvers give it. */
export function timeText(time: number): string {
  return clockTime(Math.round(time), 3);
}

export function resultText(result: number, { isFewest }: Pick<Category, "isFewest">): string {
  if (result === DNF) return "DNF";
  return isFewest ? String(Number(result.toFixed(2))) : timeText(result);
}

export function categoryText({ settings, isFewest }: Category): string {
  return [...slideUi.describe(settings), ...(isFewest ? [t("mode.fewest")] : [])].join(" · ");
}

export function sessionText(name: string): string {
  return name || t("practice.firstSession");
}

export function splitText({ line, corner }: Split): string {
  return t(`review.splits.${line}`, { number: (line === "row" ? corner.y : corner.x) + 1 });
}

/** In seconds, as many splits stand side by side. */
export function splitTimeText(time: Millis): string {
  return (time / 1000).toFixed(3);
}

/** One board splits by its rows and columns, and a relay or a marathon by its boards. */
export function namedSplits(legs: Leg[], { settings: { relay, marathon } }: Category): [name: string, time: Millis][] {
  if (relay || marathon) return legs.map((leg, index) => [t("review.board", { number: index + 1 }), timeAt(leg)]);
  return legs.flatMap(splitsOf).map((split) => [splitText(split), split.time]);
}
