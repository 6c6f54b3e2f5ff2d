import type { Millis } from "@tilerace/engine";
import type { Instant, TournamentView } from "@tilerace/protocol";
import { clockTime, dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";

const HOUR: Millis = 60 * 60_000;

export function titleOf({ title, format }: Pick<TournamentView, "title" | "format">): string {
  return title || t(`tournament.formats.${format}.name`);
}

/** The tournament's stage, in a few words. */
export function stageText(tournament: TournamentView): string {
  const { format, phase, rounds, played, heats, timeLeft, deadline, isPaused } = tournament;
  if (phase === "over") return t("tournament.final");
  if (isPaused) return deadline ? `${t("solo.paused")} · ${dueText(deadline)}` : t("solo.paused");
  if (phase === "waiting" || (format === "rounds" && played + heats === 0))
    return t(`tournament.formats.${format}.name`);
  if (format === "rounds")
    return t(heats > 0 ? "tournament.roundOf" : "tournament.afterRound", { round: played + Math.sign(heats), rounds });
  if (timeLeft === undefined)
    return rounds > 1 ? t("tournament.bestOf", { races: rounds }) : t("tournament.formats.knockout.name");
  if (timeLeft === 0) return t("tournament.lastRaces");
  return deadline && timeLeft >= HOUR ? dueText(deadline) : t("race.timeLeft", { time: clockTime(timeLeft + 999) });
}

export function dueText(deadline: Instant): string {
  return t("tournament.due", { date: dateText(deadline, language.value) });
}

/** What an entrant, or someone who is looking on, is waiting for. */
export function statusText(tournament: TournamentView): string {
  const { format, phase, me, heats, played, rounds, timeLeft, isPaused, role } = tournament;
  if (phase === "over") return "";
  if (!me) return role ? "" : t("tournament.watching");
  if (me.hasLeft) return t("tournament.youLeft");
  if (phase === "waiting") return t("tournament.youAreIn");
  if (me.isOut) return t("tournament.youAreOut");
  if (isPaused) return t(format === "challenge" ? "tournament.homeworkPaused" : "hosting.pausedText");
  switch (format) {
    case "rounds":
      return t(
        heats === 0
          ? "tournament.awaitRound"
          : played + 1 < rounds
            ? "tournament.roundIsOn"
            : "tournament.lastRoundIsOn",
      );
    case "knockout":
      return t("tournament.awaitRival");
    case "arena":
      return t(timeLeft === 0 ? "tournament.lastRaces" : "quick.searching");
    case "challenge":
      return t(me.races >= rounds ? "tournament.allPlayed" : "tournament.oneTry");
  }
}
