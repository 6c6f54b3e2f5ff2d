import type { BoardSettings, Game, Rules, Seconds } from "@tilerace/engine";
import { uiOf } from "../games/games.ts";
import { clockTime } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";

interface DescribedSettings {
  game: Game;
  board: BoardSettings;
  rules: Rules;
  series?: number;
  seed?: string;
  timeLimit?: Seconds;
}

/** A race's settings in a few words each. Defaults are left out. */
export function describeSettings({ game, board, rules, series, seed, timeLimit }: DescribedSettings): string[] {
  return [
    t(`game.${game}`),
    ...uiOf(game).describe(board),
    rules.mode !== "race" && t(`mode.${rules.mode}`),
    rules.teams && t("settings.teams"),
    rules.items && t(rules.items === true ? "settings.itemKinds.classic" : "settings.itemKinds.catch-up"),
    rules.hints > 0 && t("settings.hintCount", { count: rules.hints }),
    rules.shuffles > 0 && t("settings.shuffleCount", { count: rules.shuffles }),
    series && t("settings.firstTo", { count: series }),
    timeLimit && t("hosting.limitOf", { time: clockTime(timeLimit * 1000) }),
    seed && t("results.seed", { seed }),
  ].filter((words): words is string => Boolean(words));
}
