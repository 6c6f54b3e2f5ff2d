import type { LiveRace } from "@tilerace/client";
import type { Scoreboard } from "@tilerace/protocol";
import { t } from "../../platform/language/index.ts";
import { outcomeOf } from "../../race/results/outcome.ts";
import type { Poster } from "../../race/results/share-picture.ts";
import { describeSettings } from "../describe-settings.ts";

type Result = Pick<LiveRace, "race" | "card"> & Partial<Pick<LiveRace, "saved">>;

/** What the picture of a result says. */
export function posterOf(contest: Scoreboard | undefined, { race, card, saved }: Result): Poster {
  // Whoever sees the picture is not "you".
  const { verdict, medallists } = outcomeOf(contest, { race, card, seat: undefined });
  const { game, rules } = race.setup;
  const ended = contest?.phase === "over" ? contest : undefined;
  const daily = saved?.daily;
  const words = [
    ...(ended?.format === "party"
      ? [t("party.title")]
      : describeSettings({ game, board: card.board, rules, series: ended?.format === "series" ? ended.rounds : 0 })),
    ...(daily ? [t("kind.daily"), daily.day] : []),
    ...(daily?.streak ? [t("daily.streak", { count: daily.streak })] : []),
  ];
  return { title: verdict, subtitle: words.join(" · "), medallists };
}
