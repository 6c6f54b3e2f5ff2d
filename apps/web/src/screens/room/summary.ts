import type { RoomSettings } from "@tilerace/protocol";
import { KITS } from "../../boards/kits.ts";
import { t } from "../../language/index.ts";

/** A race's settings in a few words each. What is usual goes unsaid. */
export function summaryOf({
  game,
  board,
  rules,
  series,
  seed,
}: Pick<RoomSettings, "game" | "board" | "rules"> & Partial<RoomSettings>): string[] {
  return [
    t(`game.${game}`),
    ...KITS[game].describe(board),
    rules.mode !== "race" && t(`mode.${rules.mode}`),
    rules.teams && t("settings.teams"),
    rules.items && t("settings.items"),
    rules.hints > 0 && t("settings.hintCount", { count: rules.hints }),
    rules.shuffles > 0 && t("settings.shuffleCount", { count: rules.shuffles }),
    series && t("settings.firstTo", { count: series }),
    seed && t("results.seed", { seed }),
  ].filter((words): words is string => Boolean(words));
}
